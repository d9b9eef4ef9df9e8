/** A sign on eight chained modules, which shows a text for each card. It shares its bus with the reader. */
import concentrationPins from "../../hardware/boards/concentration.js";
import { defineGame } from "../../modules/machine/definition.js";
import { TICK } from "../../modules/matrix/marks.js";
import { frame } from "../../modules/matrix/screen.js";

export const pinMap = { ...concentrationPins, matrix: { select: 4, chips: 8 } };

/** By the last byte of a card's UID. The first two fit, and the others do not. */
export const TEXTS = ["42", "Zoë ♥ Åsa", "Where does the fox sleep?", "Pr\u030cíliš žluťoučký kůň"];

export const game = defineGame({
  name: "sign",
  title: "Sign",
  howToPlay: ["Tap a card."],
  parts: ["reader", "matrix"],
  create({ reader, matrix }) {
    reader.onSample = () => {
      const sample = reader.sample();
      if (!sample?.present) return;
      const number = parseInt(sample.uidHex.slice(-2), 16);
      if (number % 2) matrix.say("Wait");
      else matrix.play([frame(TICK, 300)]);
      matrix.rest(TEXTS[number] ?? "?");
    };
    return { snapshot: () => ({}), tableView: () => ({ prompt: "" }) };
  },
});

export const CARD_LINES = TEXTS.map((_, number) => `card c${number} classic uid=0102030${number}`);
