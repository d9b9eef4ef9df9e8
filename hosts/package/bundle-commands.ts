import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { PACKAGE_ROOT, PUBLIC_FOLDERS } from "../node/paths.js";

/**
 * These files, with all that they import, are what it takes to play a scenario. They go into one file, because Node
 * loads one large file much faster than many small ones.
 */
const FOR_PLAYING = ["program.ts", "own-games/find.ts", "commands/play.ts"].map((file) =>
  join(PACKAGE_ROOT, "hosts", "cli", file),
);

/** The files that Node is started on, each with its name in `dist`. */
const PROGRAMS: [string, string][] = [
  ["main", join(PACKAGE_ROOT, "hosts", "cli", "main.ts")],
  ["draft-process", join(PACKAGE_ROOT, "hosts", "cli", "table", "draft-process.ts")],
  ["test-process", join(PACKAGE_ROOT, "hosts", "cli", "game-tests", "test-process.ts")],
];

/** By its ID, each file that a user's game can import. */
function publicModules(): [string, string][] {
  const files = PUBLIC_FOLDERS.flatMap((folder) =>
    readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  return files
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [file.replaceAll("\\", "/").replace(/\.ts$/, ""), join(PACKAGE_ROOT, file)]);
}

/**
 * Bundles the command line as `main.js`. Each public module gets a small file under its own ID, which exports from the
 * same bundle. So a user's game shares its classes with the command that runs it.
 */
export async function bundleCommands(outDir: string): Promise<void> {
  await build({
    input: Object.fromEntries([...PROGRAMS, ...publicModules()]),
    cwd: PACKAGE_ROOT,
    platform: "node",
    tsconfig: join(PACKAGE_ROOT, "tsconfig.json"),
    // Packages stay where npm put them.
    external: /^(@|[a-z][\w-]+($|[:/]))/,
    preserveEntrySignatures: "allow-extension",
    logLevel: "silent",
    output: {
      dir: outDir,
      // `PACKAGE_ROOT` is found from a file two folders down, which these are.
      chunkFileNames: "[name]-[hash].js",
      // Node reads all this at each start, and short ASCII is quickest. Names stay, because errors quote them.
      charset: "ascii",
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
      codeSplitting: { groups: [{ name: "kit", test: (id): boolean => FOR_PLAYING.includes(id) }] },
    },
  });
}
