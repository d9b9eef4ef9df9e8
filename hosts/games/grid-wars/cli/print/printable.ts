import { cardView } from "../../../../../games/grid-wars/station/card-view.js";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import type { CardFile } from "../card-file/card-file.js";
import { hasIcon } from "../../../../print/art.js";
import { drawBack, drawFront, GRID_WARS_CARD } from "./card-face.js";
import { openImages } from "../../../../print/images.js";
import type { Pdf } from "../../../../print/pdf.js";
import type { Printable } from "../../../../print/printable.js";
import { RULEBOOK } from "../../rulebook.js";
import { missingCharacters } from "../../../../print/text.js";

function iconNamed(name: string): string | undefined {
  return hasIcon(name) ? name : undefined;
}

export function gridWars(pdf: Pdf, { cards, images: files }: CardFile, warn: (message: string) => void): Printable {
  const images = openImages(pdf, files);

  function copiesOf(card: Card): Printable["cards"] {
    const { name, deck = "", art = "", count } = card;
    const missing = missingCharacters(pdf, name + deck);
    if (missing.length > 0) warn(`${name}: the font lacks ${missing.join(" ")}, so a box is printed for each.`);
    const picture = images.get(art) ?? iconNamed(art);
    if (art && !picture) warn(`${name}: there is no icon or image called '${art}', so it has the usual picture.`);
    const front = (page: Pdf): void => {
      if (!drawFront(page, cardView(card), picture)) warn(`${name}: its text is too long to fit, and is cut short.`);
    };
    return Array.from({ length: count }, () => ({ front, back: drawBack }));
  }

  return {
    rules: RULEBOOK,
    size: GRID_WARS_CARD,
    cards: cards.flatMap(copiesOf),
    duplex: true,
    advice: "Use both sides, flipping on the long edge.",
  };
}
