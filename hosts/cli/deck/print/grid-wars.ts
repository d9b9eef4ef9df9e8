import { cardView } from "../../../../games/grid-wars/station/card-view.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { Failure } from "../../failure.js";
import type { CardFile } from "../card-file.js";
import { hasIcon } from "./art.js";
import { drawBack, drawFront, GRID_WARS_CARD } from "./grid-wars-card.js";
import { openImages } from "./images.js";
import type { Pdf } from "./pdf.js";
import type { Printable } from "./printable.js";
import { GRID_WARS_RULES } from "./rules.js";
import { missingCharacters } from "./text.js";

/** More is a slip in the count column, and would fill the memory. */
const MOST_COPIES = 5000;

export function gridWars(pdf: Pdf, { cards, images: files }: CardFile, warn: (message: string) => void): Printable {
  const copies = cards.reduce((sum, { count }) => sum + count, 0);
  if (copies === 0) throw new Failure("the set has no copies of any card to print.");
  if (copies > MOST_COPIES) {
    throw new Failure(`the counts add up to ${copies} cards, and one PDF holds at most ${MOST_COPIES}.`);
  }
  const images = openImages(pdf, files);

  function copiesOf(card: Card): Printable["cards"] {
    const { name, deck = "", art = "", count } = card;
    const missing = missingCharacters(pdf, name + deck);
    if (missing.length > 0) warn(`${name}: the font lacks ${missing.join(" ")}, so a box is printed for each.`);
    const picture = images.get(art) ?? (hasIcon(art) ? art : undefined);
    if (art && !picture) warn(`${name}: there is no icon or image called '${art}', so it has the usual picture.`);
    const front = (page: Pdf): void => {
      if (!drawFront(page, cardView(card), picture)) warn(`${name}: its text is too long to fit, and is cut short.`);
    };
    return Array.from({ length: count }, () => ({ front, back: drawBack }));
  }

  return {
    rules: GRID_WARS_RULES,
    size: GRID_WARS_CARD,
    cards: cards.flatMap(copiesOf),
    duplex: true,
    advice: "Use both sides, flipping on the long edge.",
  };
}
