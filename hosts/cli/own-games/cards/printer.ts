import { hueOfRow } from "../../../bench/card-hue.js";
import { Failure } from "../../../node/failure.js";
import { namedCardsPrinter, type CardFace } from "../../../print/named-cards.js";
import type { Printer } from "../../../print/printable.js";
import type { Rulebook } from "../../../print/rulebook.js";
import type { OwnBuild } from "../own-build.js";

const PREPARATION: Rulebook["preparation"] = [
  ["Make the cards", "Cut them out. Stick each on a blank RFID card, or on card with an NFC sticker behind it."],
  [
    "Enrol them",
    "Switch the machine on. It asks for each card by name, in the order of their numbers. Tap each in turn. " +
      "It remembers them when it is switched off.",
  ],
];

/** For `cardware deck print`, with a game of the user's own. */
export function ownGamePrinter({ game, cards }: OwnBuild): Printer {
  if (!game.cards)
    throw new Failure(`${game.name} has no cards to print. docs/own-cards.md shows how to give it some.`);
  const faces = game.cards.map((card, row): CardFace => {
    const { name, caption = "" } = card as { name: string; caption?: string | number | boolean };
    return { name, caption: String(caption), picture: cards?.pictures.get(name), hue: hueOfRow(row) };
  });
  const isNumbered = game.howToPlay.length > 1;
  const rules: Rulebook = {
    title: game.title,
    summary: game.tagline ?? "",
    icon: faces.map(({ picture }) => picture).find((picture) => typeof picture === "string") ?? "card-pick",
    hue: hueOfRow(0),
    preparation: PREPARATION,
    sections: { "How to play": game.howToPlay.map((text, index) => [isNumbered ? `${index + 1}` : "", text]) },
  };
  return namedCardsPrinter(rules, faces);
}
