import type { Command } from "commander";
import type { Build } from "../../bench/bench.js";
import { cardsOption, GAME_NAMES, gameReader, portOption } from "../arguments.js";
import { loadCardFile } from "../deck/card-file.js";
import { Failure, reasonFor } from "../failure.js";
import { requireUnusedFolder } from "../files.js";
import type { OwnBuild } from "../own-games.js";
import { buildPage, servePage, TABLE_PAGE } from "../pages.js";
import { fromUsersFolder } from "../paths.js";

const DEFAULT_PORT = 4200;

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

async function table(
  ownGames: readonly OwnBuild[],
  first: Build | undefined,
  { port, out, cards }: { port?: number; out?: string; cards?: string },
): Promise<void> {
  const cardFile = cards === undefined ? undefined : await loadCardFile(cards);
  const extras = { opening: first?.game.name ?? (cardFile && "grid-wars"), games: ownGames, cardFile };
  if (out === undefined) {
    const { address } = await servePage(TABLE_PAGE, extras, {
      port: port ?? DEFAULT_PORT,
      strictPort: port !== undefined,
    });
    return console.log(
      `The virtual table is at ${address}${first ? `?game=${first.game.name}` : ""} (Ctrl+C stops it)`,
    );
  }
  const folder = fromUsersFolder(out);
  try {
    requireUnusedFolder(folder);
    await buildPage(TABLE_PAGE, extras, folder);
  } catch (error) {
    throw new Failure(`cannot write the table to ${out}: ${reasonFor(error)}`);
  }
  console.log(`The virtual table is in ${folder}. Any web server can serve it.`);
}
