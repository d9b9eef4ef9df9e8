// Builds that Cardware's command line has no hand in, so the SDK runs `tsc` itself.
import { expect, jest, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configureCommand, linkCommand, workFolder, type Job } from "../../hosts/cli/sdk/command-lines.js";
import { tsconfigIn } from "../../hosts/cli/sdk/module-list.js";
import { linkerComplaints } from "../../hosts/cli/sdk/output.js";
import { run } from "../../hosts/cli/sdk/run.js";
import { findSdk } from "../../hosts/cli/sdk/sdk.js";
import { BUILDS } from "../../hosts/games/builds.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { SHIPPED_PARTS } from "../../modules/index.js";
import { scratchFolder } from "../support/cli.js";
import { describeWithSdk } from "../support/programs.js";
import { BUILD_MS, copyLuckyDip, resultsOf, TARGETS, writeFiles } from "./builds.js";

jest.setTimeout(BUILD_MS);
const scratch = scratchFolder();
const [TARGET] = TARGETS;

function jobFor(game: string, more: Partial<Job> = {}): Job {
  const output = join(scratch, `out-${game}`);
  mkdirSync(output, { recursive: true });
  return { sdk: findSdk(), game, project: PACKAGE_ROOT, output, ...more };
}

async function configure(job: Job, target = TARGET) {
  expect(await run(job.sdk, configureCommand(job, target), "capture")).toMatchObject({ succeeded: true });
}

async function link(job: Job) {
  await configure(job);
  const { succeeded, output } = await run(job.sdk, linkCommand(job, TARGET, availableParallelism()), "capture");
  return { succeeded, complaints: linkerComplaints(output) };
}

/** Someone else's Moddable project, which includes one of Cardware's manifests. */
function strangersProject(name: string, manifest: string, main: string) {
  const project = join(scratch, name);
  const include = [join(PACKAGE_ROOT, "modules", manifest)];
  writeFiles(project, { "manifest.json": JSON.stringify({ include, modules: { "*": "./main" } }), "main.ts": main });
  return jobFor(name, { project, name });
}

describeWithSdk()("plain mcconfig (needs MODDABLE)", () => {
  test.each(BUILDS.flatMap(({ game }) => TARGETS.map((target) => ({ game, target }))))(
    "gives $game.name on $target Cardware's options, and the watchdog only with a pump",
    async ({ game, target }) => {
      const job = jobFor(game.name);
      await configure(job, target);
      expect(resultsOf(job, target).sdkconfig()).toContain("CONFIG_ESP_SYSTEM_PANIC_SILENT_REBOOT=y");
      expect(resultsOf(job, target).hasWatchdog()).toBe(game.parts.includes("pump"));
    },
  );

  test("links the game that GAME names", async () => {
    const job = jobFor("balloon");
    expect(await link(job)).toEqual({ succeeded: true, complaints: [] });
    expect(resultsOf(job, TARGET).linkedParts()).toEqual(["buzzer", "matrix", "pump", "slot"]);
  });

  test("links a game of the first release, with every driver and the watchdog as it had then", async () => {
    const ownFolder = copyLuckyDip(join(scratch, "lucky-dip"));
    const pinMap = JSON.parse(readFileSync(join(ownFolder, "pins.json"), "utf8"));
    writeFiles(scratch, { "pins.json": JSON.stringify({ config: { pinMap } }) });
    const job = jobFor("lucky-dip", { ownFolder, pinManifest: join(scratch, "pins.json") });
    expect(await link(job)).toEqual({ succeeded: true, complaints: [] });
    expect(resultsOf(job, TARGET).linkedParts()).toEqual(SHIPPED_PARTS.map(({ name }) => name).sort());
    expect(resultsOf(job, TARGET).hasWatchdog()).toBe(true);
  });

  test("builds a stranger's project that uses a driver, and refuses it once a type is wrong", async () => {
    const main = (type: string) => `import { MFRC522 } from "modules/rfid/mfrc522";
      export const hasCard = (reader: MFRC522): ${type} | undefined => reader.sample()?.present;
      trace(MFRC522.name);`;
    expect(await link(strangersProject("stranger", "rfid/manifest.json", main("boolean")))).toEqual({
      succeeded: true,
      complaints: [],
    });
    expect(await link(strangersProject("stranger", "rfid/manifest.json", main("number")))).toEqual({
      succeeded: false,
      complaints: [expect.stringMatching(/main\.ts.*TS2322/)],
    });
  });

  test("finds nothing wrong with the types of any driver, by the SDK's own settings", async () => {
    const job = strangersProject("every-driver", "machine/manifest.json", "");
    await configure(job);
    const files = readdirSync(join(PACKAGE_ROOT, "modules"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => join(PACKAGE_ROOT, "modules", file));
    const base = tsconfigIn(workFolder(job, TARGET));
    expect(JSON.parse(readFileSync(base, "utf8")).compilerOptions).not.toHaveProperty("noCheck");

    // One run of tsc checks what the makefile would check in a hundred.
    writeFiles(job.project, { "tsconfig.json": JSON.stringify({ extends: base, files }) });
    const tsc = join(PACKAGE_ROOT, "node_modules", "typescript", "bin", "tsc");
    const checked = spawnSync(process.execPath, [tsc, "--noEmit", "-p", job.project], { encoding: "utf8" });
    expect({ status: checked.status, stdout: checked.stdout }).toEqual({ status: 0, stdout: "" });
  });
});
