import { cardView } from "../../../../../games/grid-wars/station/card-view.js";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import type { CardView } from "../../../../../games/grid-wars/station/view.js";
import type { CardFile } from "../card-file/card-file.js";
import { hasIcon } from "../../../../print/art.js";
import { drawBack, drawFront, GRID_WARS_CARD } from "./card-face.js";
import { openImages } from "../../../../print/images.js";
import type { Pdf } from "../../../../print/pdf.js";
import type { Printable, Warn } from "../../../../print/printable.js";
import { rulebookFor } from "./glossary.js";
import { missingCharacters } from "../../../../print/text.js";

function iconNamed(name: string): string | undefined {
  return hasIcon(name) ? name : undefined;
}

/** The columns that hold the designer's own words, and the type that each falls back on. */
const FREE_TEXT = [
  ["name", "bold"],
  ["deck", "bold"],
  ["rarity", "bold"],
  ["flavour", "plain"],
] as const;

/** All that a card says but its name. */
function spokenText({ type, cost, attack, health, text, rarity, flavour }: CardView): string {
  const figures = type === "creature" ? `, attack ${attack}, health ${health}` : "";
  return [`A ${type}, cost ${cost}${figures}.`, text, rarity && `${rarity}.`, flavour].filter(Boolean).join(" ");
}

export function gridWars(pdf: Pdf, { cards, images: files, places }: CardFile, warn: Warn): Printable {
  const images = openImages(pdf, files);

  function copiesOf(card: Card): Printable["cards"] {
    const { name, art = "", count } = card;
    const view = cardView(card);
    const picture = images.get(art) ?? iconNamed(art);
    const warnOf = (column: string, cause: string): void => warn(`${name}: ${cause}`, `${places.get(name)}, ${column}`);
    const front = (page: Pdf): void => {
      for (const [column, face] of FREE_TEXT) {
        const missing = missingCharacters(page, card[column] ?? "", face);
        if (missing.length > 0) warnOf(column, `the font lacks ${missing.join(" ")}, so a box is printed for each.`);
      }
      if (art && !picture) warnOf("art", `there is no icon or image called '${art}', so it has the usual picture.`);
      for (const column of drawFront(page, view, picture)) {
        warnOf(column, `the text of its ${column} is too long to fit, and is cut short.`);
      }
    };
    return Array.from({ length: count }, () => ({ front, back: drawBack, name, text: spokenText(view) }));
  }

  return {
    rules: rulebookFor(cards),
    size: GRID_WARS_CARD,
    cards: cards.flatMap(copiesOf),
    duplex: true,
    advice: "Use both sides, flipping on the long edge.",
  };
}
