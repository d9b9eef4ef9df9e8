import type { Command } from "commander";
import type { Build } from "../../bench/extension/build.js";
import { GAME_NAMES, gameReader } from "../game-argument.js";
import { forceOption } from "../../node/options.js";
import type { ForceOption } from "../../node/outputs.js";
import type { OwnBuild } from "../own-games/own-build.js";
import { addPinMapOptions, choosePinMap, type PinMapOptions } from "../pin-maps.js";
import { buildSheets } from "../sheets/sheets.js";
import { writeSheets } from "../sheets/write-sheets.js";

async function wiring(build: Build, options: PinMapOptions & ForceOption & { out?: string }): Promise<void> {
  const { game, hardware } = build;
  const sheets = buildSheets(game.name, await choosePinMap(build, options), hardware, game.cards?.length);
  if (options.out !== undefined) return writeSheets(sheets, options.out, options);
  console.log(`${sheets["pins.md"]}\n${sheets["parts.md"]}`);
  console.log("Add --out FOLDER to get these as files, with the wiring diagram and the pin map as JSON.");
}

export function addWiringCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  const command = program
    .command("wiring")
    .description("print a machine's pin table and parts list, or write them with its wiring diagram")
    .argument("<game>", GAME_NAMES, gameReader(ownGames))
    .option("--out <folder>", "write the diagram, the table, the list and the pin map as files")
    .addOption(forceOption());
  addPinMapOptions(command);
  command.action(wiring);
}
