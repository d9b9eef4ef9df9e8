// `npm run mutants [-- WORD…]`: makes each mistake in a copy of the project, and fails if the tests let one pass.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { MUTANTS, type Mutant } from "./mutants.js";

const SKIPPED = ["node_modules", ".git", "build"];
/** By its folder, where a mistake is most likely to show, to save time. The rest follow only if it passes these. */
const NEAREST: Record<string, string[]> = {
  rfid: ["modules/rfid-", "pn532/cards", "field-reports/(reader|cards)"],
  pn532: ["pn532/driver", "pn532/"],
  readers: ["modules/readers"],
  cards: ["cards/(deck|enrolment)"],
  outputs: ["modules/(outputs|switched-output)", "balloon/pump"],
  "punched-card": ["balloon/ghost-cards"],
  pump: ["balloon/pump"],
  machine: ["field-reports", "modules/(restarts|pump-pins)", "balloon/"],
  "ir-grid": ["grid-wars/hub", "modules/ir-grid"],
  button: ["grid-wars/hub"],
  link: ["grid-wars/link"],
};
const QUICK = "modules/(io|outputs|record|console|rfid-)";
const THE_REST = [
  "field-reports",
  "modules/",
  "parsers/(link|console|stored)",
  "concentration/(enrolment|play)",
  "balloon/",
  "grid-wars/(hub|link)",
  "campaign/",
];

const copy = mkdtempSync(join(tmpdir(), "cardware-mutants-"));
process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
for (const name of readdirSync(PACKAGE_ROOT).filter((name) => !SKIPPED.includes(name))) {
  cpSync(join(PACKAGE_ROOT, name), join(copy, name), { recursive: true });
}
symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(copy, "node_modules"), "junction");

/** The first test that fails. A file that does not even load is the mutant's fault, and proves nothing. */
function firstFailure(pattern: string) {
  const jest = join(PACKAGE_ROOT, "node_modules", "jest", "bin", "jest.js");
  const words = [jest, "--runInBand", "--bail", "--colors=false", `tests/${pattern}`];
  const { status, stderr } = spawnSync(process.execPath, words, { cwd: copy, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status === 0) return undefined;
  const name = /● (.*)/.exec(stderr)?.[1];
  if (!name || name === "Test suite failed to run") throw new Error(stderr.slice(0, 2000));
  return name;
}

const passing = new Set<string>();

function catcherOf({ file, from, to }: Mutant) {
  const source = readFileSync(join(copy, file), "utf8");
  const mutated = source.replace(from, () => to);
  for (const pattern of new Set([...(NEAREST[basename(dirname(file))] ?? [QUICK]), ...THE_REST])) {
    const failsAnyway = passing.has(pattern) ? undefined : firstFailure(pattern);
    if (failsAnyway) throw new Error(`This test fails with no mistake made: ${failsAnyway}`);
    passing.add(pattern);
    writeFileSync(join(copy, file), mutated);
    const catcher = firstFailure(pattern);
    writeFileSync(join(copy, file), source);
    if (catcher) return catcher;
  }
}

const words = process.argv.slice(2);
const chosen = MUTANTS.filter(({ mistake }) => words.length === 0 || words.some((word) => mistake.includes(word)));
let caught = 0;
for (const mutant of chosen) {
  const catcher = catcherOf(mutant);
  if (catcher) caught++;
  console.log(catcher ? `caught    ${mutant.mistake}\n          by: ${catcher}` : `SURVIVED  ${mutant.mistake}`);
}
console.log(`\n${caught} of ${chosen.length} mistakes were caught.`);
process.exitCode = caught === chosen.length && caught > 0 ? 0 : 1;
