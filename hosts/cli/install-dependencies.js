// Lets `npm start` and `npm test` be the first command in a fresh clone. It is JavaScript because it runs
// before anything that could read TypeScript has been installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);
const stamp = new URL("node_modules/.cardware-installed", root);
const wanted = createHash("sha256")
  .update(readFileSync(new URL("package-lock.json", root)))
  .digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
  console.error("Installing Cardware's dependencies. This happens once.");
  // Everything goes to standard error, because standard output may be a scenario's JSON.
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, "install", "--include=dev", "--no-save"], {
    cwd: fileURLToPath(root),
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("The installation failed. Check the network, and run `npm install` to see why.");
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
