/** A quiz with as many cards as a game can have, for measuring. */

import { MAX_CARDS } from "../../modules/cards/card.js";
import { defineCardGame } from "../../modules/cards/game.js";

export default defineCardGame({
  name: "big-quiz",
  title: "Big Quiz",
  howToPlay: [],
  parts: ["reader", "matrix", "leds", "buzzer"],
  cards: Array.from({ length: MAX_CARDS }, (_, row) => ({
    name: `animal ${row}`,
    clue: `Which animal has the number ${row}?`,
    legs: row % 9,
  })),
  create({ deck, matrix, leds }, { records }) {
    const best = records.number("best");
    let questions = deck.cards.slice(0, 0);
    let score = 0;
    deck.onReady = () => (questions = deck.shuffled());
    deck.onCard = (card) => {
      best.keepHighest(++score);
      leds.play(card === questions.shift() ? { green: "on" } : { red: "on" }, 500);
      matrix.say(questions[0]?.clue ?? "");
    };
    return { snapshot: () => ({ score }) };
  },
});
