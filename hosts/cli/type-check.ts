/** Type-checks a user's game. Nothing else does: `cardware` and the SDK's build only strip the types. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { readIfThere } from "../node/files.js";
import { emptyCellsIn } from "./own-games/cards/source.js";

const FORMAT: ts.FormatDiagnosticsHost = {
  getCanonicalFileName: (file): string => file,
  getCurrentDirectory: (): string => process.cwd(),
  getNewLine: (): string => "\n",
};

/** What `tsc` would print for the folder's `tsconfig.json`. It is empty if all is well. */
export function typeErrors(folder: string): string {
  const configFile = join(folder, "tsconfig.json");
  if (!existsSync(configFile)) return `${configFile} is missing. A new folder from \`cardware new\` has one to copy.`;
  const file = ts.readJsonConfigFile(configFile, (path) => ts.sys.readFile(path));
  const config = ts.parseJsonSourceFileConfigFileContent(file, ts.sys, folder, undefined, configFile);
  const program = ts.createProgram({
    rootNames: config.fileNames,
    options: config.options,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
  });
  const errors = ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), FORMAT).trim();
  // The compiler points to the game's source, though the cause may be a cell that was left empty.
  const causes = errors.includes("undefined") ? emptyCellsIn(readIfThere(folder, "cards.ts") ?? "") : [];
  return [errors, ...causes].join("\n");
}
