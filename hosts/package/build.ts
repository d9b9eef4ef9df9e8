/** Builds `dist`. With `--pages` it builds every page too, as a package needs. */

import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import { builtPage, INSTALL_PAGE, TABLE_PAGE } from "../node/built-pages.js";
import { PACKAGE_ROOT } from "../node/paths.js";
import { bundleCommands } from "./bundle-commands.js";
import { isFresh, markFresh, sourceStamp } from "./freshness.js";

const DIST = join(PACKAGE_ROOT, "dist");

function everyPage(): string[] {
  const files = readdirSync(join(PACKAGE_ROOT, "hosts"), { recursive: true, encoding: "utf8" });
  const folders = files.filter((file) => file.endsWith("index.html")).map((file) => dirname(join("hosts", file)));
  return [...folders.map((folder) => folder.replaceAll("\\", "/")), INSTALL_PAGE];
}

mkdirSync(DIST, { recursive: true });
// Several commands may start at once in a checkout that has changed. One builds, and the others wait for it.
const unlock = await lock(DIST, {
  lockfilePath: join(DIST, ".lock"),
  retries: { retries: 600, factor: 1, minTimeout: 200 },
});
try {
  if (!isFresh()) {
    const stamp = sourceStamp();
    for (const folder of ["cli", "pages"]) rmSync(join(DIST, folder), { recursive: true, force: true });
    await bundleCommands(join(DIST, "cli"));
    markFresh(stamp);
  }
} finally {
  await unlock();
}

if (process.argv.includes("--pages")) {
  const { ownGamesPlugin } = await import("../cli/own-games/page-plugin.js");
  for (const page of everyPage()) await builtPage(page, page === TABLE_PAGE ? [ownGamesPlugin([])] : []);
}
