/** The pages as a browser gets them. A package comes with them built, and a checkout builds each when it is needed. */

import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { InlineConfig, Plugin } from "vite";
import { PACKAGE_ROOT } from "./paths.js";

/** A page is named by the folder of its source. */
export const TABLE_PAGE = "hosts/web";
export const GALLERY_PAGE = "hosts/web/gallery";
/** It stands in for a table whose files have had a mistake from the start. */
export const WAITING_PAGE = "hosts/web/live";
export const INSTALL_PAGE = "hosts/install";

/** The install page is one classic script, because a page that is opened from a disk may load no module. */
const INSTALL_CONFIG: InlineConfig = {
  resolve: {
    alias: [{ find: /^esptool-js$/, replacement: join(PACKAGE_ROOT, INSTALL_PAGE, "checked-esptool.ts") }],
    // ESP Web Tools 10.4 imports files that Material Web 2.5 no longer has, so it must get Cardware's copy.
    dedupe: ["@material/web"],
  },
  build: {
    lib: { entry: "main.ts", formats: ["iife"], name: "install", fileName: () => "install.js", cssFileName: "install" },
  },
};

/** Has Vite build a page into a folder. */
export async function buildPage(page: string, outDir: string, plugins: Plugin[] = []): Promise<void> {
  // Loaded late, because it is slow to load and seldom needed.
  const vite = await import("vite");
  const config: InlineConfig = {
    configFile: false,
    root: join(PACKAGE_ROOT, page),
    base: "./",
    logLevel: "silent",
    plugins,
    // A user's own table finds Lit here.
    resolve: { dedupe: ["lit"] },
    build: { outDir, emptyOutDir: false, modulePreload: false, license: { fileName: "licences.md" } },
  };
  await vite.build(page === INSTALL_PAGE ? vite.mergeConfig(config, INSTALL_CONFIG) : config);
}

/** The folder that holds a page, built. */
export async function builtPage(page: string, plugins: Plugin[] = []): Promise<string> {
  const folder = join(PACKAGE_ROOT, "dist", "pages", page.replaceAll("/", "-"));
  if (existsSync(folder)) return folder;

  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    // One folder down, because only its owner may read a temporary folder.
    const built = join(draft, "page");
    await buildPage(page, built, plugins);
    // Another command may have built the same page meanwhile.
    if (!existsSync(folder)) renameSync(built, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
