import type { Command } from "commander";
import type { OwnBuild } from "../own-games/own-build.js";
import { addPinMapOptions, type PinMapOptions } from "../pin-maps.js";
import { runScenarioFile } from "../scenario-file.js";

export function addPlayCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  addPinMapOptions(program.command("play"))
    .description("run a scenario on the virtual board, and print each show and dump as a line of JSON")
    .argument("<file>", "the scenario file, or - for standard input")
    .action((file: string, pins: PinMapOptions) =>
      runScenarioFile(file, ownGames, (json) => process.stdout.write(`${json}\n`), pins),
    );
}
