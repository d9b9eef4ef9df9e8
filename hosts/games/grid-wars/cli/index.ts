import type { Printer } from "../../../print/printable.js";
import type { CardSet, CliGame } from "../../cli-game.js";
import { SHIPPED_SETS } from "../bench/shipped-sets.js";
import { type CardFile, forPage, loadCardFile, STARTER_FILE } from "./card-file/card-file.js";
import { cardsOption } from "./cards-option.js";
import { addDeckBalanceCommand } from "./commands/deck-balance.js";
import { addDeckCheckCommand } from "./commands/deck-check.js";
import { addStationCommand } from "./commands/station.js";

async function printerOf(cardFile: CardFile): Promise<Printer> {
  const { gridWars } = await import("./print/printable.js");
  return (pdf, warn) => gridWars(pdf, cardFile, warn);
}

const gridWars: CliGame = {
  name: "grid-wars",
  printer: async () => printerOf(await loadCardFile(STARTER_FILE)),

  serialCommands: ["station"],
  addCommands(program, deck): void {
    addStationCommand(program);
    addDeckCheckCommand(deck);
    addDeckBalanceCommand(deck);
  },

  cardSets: {
    option: cardsOption,
    shipped: SHIPPED_SETS.map(({ name }) => name),
    async read(file): Promise<CardSet> {
      const cardFile = await loadCardFile(file);
      return { forPage: () => forPage(cardFile), printer: () => printerOf(cardFile) };
    },
  },
};

export default gridWars;
