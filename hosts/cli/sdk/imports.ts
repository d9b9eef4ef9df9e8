/** Follows the imports of a user's source files. Imports of types do not count, because they are stripped. */

import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import ts from "typescript";

export interface ImportGraph {
  /** The files that were asked for, and all that they reach. */
  readonly files: readonly string[];
  /** The IDs of the other modules that they import, such as `modules/matrix/picture`. */
  readonly ids: readonly string[];
}

export function withoutExtension(path: string): string {
  return path.replace(/\.(ts|m?js|json)$/, "");
}

/** The source file of a path that has no extension. */
export function sourceFileAt(stem: string): string | undefined {
  return [".ts", ".js", ".mjs", ".json"].map((extension) => stem + extension).find(existsSync);
}

function specifierOf(statement: ts.Statement): ts.Expression | undefined {
  if (ts.isExportDeclaration(statement) && !statement.isTypeOnly) return statement.moduleSpecifier;
  if (!ts.isImportDeclaration(statement)) return undefined;
  const isTypeOnly = statement.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
  return isTypeOnly ? undefined : statement.moduleSpecifier;
}

function importsOf(file: string): string[] {
  const { statements } = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  return statements
    .flatMap((statement) => specifierOf(statement) ?? [])
    .filter(ts.isStringLiteral)
    .map(({ text }) => withoutExtension(text));
}

export function followImports(startFiles: readonly string[]): ImportGraph {
  const files = new Set(startFiles);
  const ids = new Set<string>();
  // A set's iterator also visits what is added on the way.
  for (const importer of files) {
    for (const specifier of importsOf(importer)) {
      if (!specifier.startsWith(".")) {
        ids.add(specifier);
        continue;
      }
      const file = sourceFileAt(resolve(dirname(importer), specifier));
      if (file !== undefined) files.add(file);
    }
  }
  return { files: [...files], ids: [...ids] };
}
