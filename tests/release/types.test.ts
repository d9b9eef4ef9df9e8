/** Checks today's modules against the declarations of the names that the first release offered. */

import { beforeAll, expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { FIRST_RELEASE } from "./first-release.js";

/** The types whose values a program makes, and gives to Cardware. It is given the values of all the others. */
const MADE_BY_PROGRAMS =
  /Options$|Connection$|^(Machine|GameDefinition|TableView|Punched(Card|View)|Json|Snapshot|Platform|Wiring|Clock|Command|Setting|Bytes|Picture|Frame|Note|Tune|LedState|LedPattern|LedColour|PartName|KeyName|ValueChange|KeyValueStore|(Digital|SPI|PWM|Analog|Serial)(Class)?)$/;

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};

const TYPES = join(FIRST_RELEASE, "types");
const released = new Map(
  readdirSync(TYPES, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(join(TYPES, file), "utf8")]),
);
const offered = [...released].filter(([, text]) => !text.startsWith("// Internal"));
const today = new Map<string, string>();

/** Private members make a class unlike any other, so they are taken out: only its shape is compared. */
beforeAll(() => {
  const sources = offered.map(([file]) => join(PACKAGE_ROOT, file.replace(".d.ts", ".ts")));
  const options = { ...OPTIONS, declaration: true, emitDeclarationOnly: true, rootDir: PACKAGE_ROOT, outDir: "/out" };
  ts.createProgram(sources, options).emit(undefined, (file, text) => {
    today.set(file.replace(/^.*?\/out\//, ""), text.replace(/^\s*(#private|private \w+);$/gm, ""));
  });
});

/** A line for each exported name, which compiles only if today's can stand in for the released one. */
function checksFor(file: string, text: string) {
  const path = file.replace(".d.ts", ".js");
  const [before, now] = [`import("./released/${path}")`, `import("./today/${path}")`];
  const fits = (from: string, to: string) => `(value: ${from}): ${to} => value;`;
  return ts.createSourceFile(file, text, ts.ScriptTarget.ES2022).statements.flatMap((statement) => {
    const { name, typeParameters } = ts.isVariableStatement(statement)
      ? (statement.declarationList.declarations[0] as never)
      : (statement as ts.ClassDeclaration);
    if (!name || !text.slice(statement.pos, statement.end).trim().startsWith("export")) return [];
    const type = name.text + (typeParameters ? `<${typeParameters.map(() => "never").join()}>` : "");
    const onlyAType = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
    if (!onlyAType && !text.slice(statement.pos, statement.end).includes("private constructor")) {
      return [fits(`typeof ${now}.${name.text}`, `typeof ${before}.${name.text}`)];
    }
    const [from, to] = MADE_BY_PROGRAMS.test(name.text) ? [before, now] : [now, before];
    return [fits(`${from}.${type}`, `${to}.${type}`)];
  });
}

/** A program's callback gets today's driver as its `this`, with whatever that has gained since. */
function withTodaysThis(file: string, text: string) {
  return text.replaceAll("(this: ", `(this: import("/today/${file.replace(".d.ts", ".js")}").`);
}

function mismatches(declarations: Map<string, string>) {
  const checks = offered.flatMap(([file, text]) => checksFor(file, text));
  const files = new Map([
    ["/checks.ts", checks.join("\n")],
    ...[...released].map(([file, text]) => [posix.join("/released", file), withTodaysThis(file, text)] as const),
    ...[...declarations].map(([file, text]) => [posix.join("/today", file), text] as const),
  ]);
  const disk = ts.createCompilerHost(OPTIONS);
  const host: ts.CompilerHost = {
    ...disk,
    directoryExists: () => true,
    fileExists: (file) => files.has(file),
    getSourceFile: (file, target) =>
      files.has(file) ? ts.createSourceFile(file, files.get(file)!, target) : disk.getSourceFile(file, target),
  };
  const program = ts.createProgram(["/checks.ts"], OPTIONS, host);
  const ours = program.getSourceFiles().filter(({ fileName }) => files.has(fileName));
  const problems = ours.flatMap((file) => program.getSemanticDiagnostics(file));
  return problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

test("every name that the first release offered is at its path, with a type that its programs can still use", () => {
  expect(mismatches(today)).toEqual([]);
});

test.each([
  ["a function that has gone", "buzzer/tune", "function tune", "function melody"],
  ["a method that needs one more argument", "matrix/screen", /rest\(.*?(?=\))/, "$&, ms: 1"],
  ["a part that has lost a property", "rfid/polling-reader", "get crowded", "get busy"],
  ["a new method that every game must have", "machine/definition", "snapshot(): Snapshot;", "$& stop(): void;"],
  ["a new member that every platform must have", "machine/platform", "boardStorage?", "boardStorage"],
])("the check finds %s", (_, module, from, to) => {
  const file = `modules/${module}.d.ts`;
  expect(mismatches(new Map([...today, [file, today.get(file)!.replace(from, to)]]))).not.toEqual([]);
});
