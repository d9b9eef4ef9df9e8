import type { Build } from "../bench/bench.js";
import { loadCardFile } from "./deck/card-file.js";
import { Failure, reasonFor } from "./failure.js";
import { requireUnusedFolder } from "./files.js";
import type { OwnBuild } from "./own-games.js";
import { buildPage, servePage, TABLE_PAGE } from "./pages.js";
import { fromUsersFolder } from "./paths.js";

export const DEFAULT_PORT = 4200;

export async function table(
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
