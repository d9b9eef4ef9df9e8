import type { Command } from "commander";
import { cardsOption, GAME_NAMES, gameReader, portOption } from "../arguments.js";
import type { OwnBuild } from "../own-games.js";
import { DEFAULT_PORT, table } from "../table.js";

export function addTableCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  program
    .command("table")
    .description("serve the virtual table on this computer, to play in a browser")
    .argument("[game]", `the game to open: ${GAME_NAMES}, or the folder of your own`, gameReader(ownGames))
    .addOption(cardsOption())
    .addOption(portOption(`the port (default: ${DEFAULT_PORT}, or the next free one)`))
    .option("--out <folder>", "write the table as static files, and do not serve it")
    .action(table.bind(undefined, ownGames));
}
