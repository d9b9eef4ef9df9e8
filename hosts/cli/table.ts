import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { InlineConfig } from "vite";
import { Failure, reasonFor } from "./failure.js";
import { fromUsersFolder, PACKAGE_ROOT } from "./paths.js";

export const DEFAULT_PORT = 4200;

function viteConfig(outDir: string): InlineConfig {
  return {
    configFile: false,
    root: join(PACKAGE_ROOT, "hosts", "web"),
    base: "./",
    logLevel: "silent",
    build: { outDir, emptyOutDir: false, modulePreload: false, license: { fileName: "licences.md" } },
  };
}

export async function table({ port, out }: { port?: number; out?: string }): Promise<void> {
  // Loaded late, so that the other commands start quickly.
  const vite = await import("vite");
  if (out !== undefined) {
    const folder = fromUsersFolder(out);
    try {
      if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty; name a new folder");
      await vite.build(viteConfig(folder));
    } catch (error) {
      throw new Failure(`cannot write the table to ${out}: ${reasonFor(error)}`);
    }
    console.log(`The virtual table is in ${folder}. Any web server can serve it.`);
    return;
  }

  const folder = mkdtempSync(join(tmpdir(), "cardware-table-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  process.on("SIGINT", () => process.exit(0));
  await vite.build(viteConfig(folder));
  try {
    const preview = { host: "127.0.0.1", port: port ?? DEFAULT_PORT, strictPort: port !== undefined };
    const server = await vite.preview({ ...viteConfig(folder), preview });
    console.log(`The virtual table is at ${server.resolvedUrls?.local[0] ?? ""} (Ctrl+C stops it)`);
  } catch (error) {
    throw new Failure(`cannot serve the table: ${reasonFor(error)}. Choose another port with --port.`);
  }
}
