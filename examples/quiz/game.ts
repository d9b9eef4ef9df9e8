import { tune } from "modules/buzzer/tune.js";
import { defineCardGame } from "modules/cards/game.js";
import { CROSS, TICK } from "modules/matrix/marks.js";
import { frame } from "modules/matrix/screen.js";
import cards, { type Card } from "./cards.js";

const QUESTIONS_IN_A_ROUND = 5;
const RIGHT = tune("E5:80 B5:120");
const WRONG = tune("C4:300");
const FANFARE = tune("G5:120 C6:120 E6:120 G6:400");

export default defineCardGame({
  name: "animal-quiz",
  title: "Animal Quiz",
  tagline: "Read the question, and tap the card that answers it. A miss brings a hint.",
  howToPlay: ["Tap the card that answers each question. A miss brings a hint, but only a first try scores."],
  parts: ["reader", "matrix", "leds", "buzzer"],
  cards,

  create({ deck, matrix, leds, buzzer }, { records }) {
    const bestStreak = records.number("best-streak"); // It outlasts a power cut.
    let round: Card[] = [];
    let answered = 0;
    let misses = 0;
    let score = 0;
    let streak = 0;

    function prompt(): string {
      if (round.length === 0) return "Tap any card to start";
      const card = round[answered];
      if (!card) return `You scored ${score} of ${round.length}! Best streak: ${bestStreak.value}. Tap to play again`;
      if (misses === 0) return card.question;
      return misses === 1 && card.hint ? `${card.question} ${card.hint}` : `The answer is: ${card.name}`;
    }

    function startRound(): void {
      // The first round keeps the spreadsheet's order. A card with no question is a decoy.
      const pile = round.length === 0 ? deck.cards : deck.shuffled();
      round = pile.filter((card) => card.question !== "").slice(0, QUESTIONS_IN_A_ROUND);
      answered = 0;
      score = 0;
    }

    function answer(isRight: boolean): void {
      const scores = isRight && misses === 0;
      if (scores) score++;
      if (isRight) answered++;
      misses = isRight ? 0 : misses + 1;
      streak = scores ? streak + 1 : 0;
      matrix.play([frame(isRight ? TICK : CROSS, 700)]);
      leds.play(isRight ? { green: "on" } : { red: "on" }, 700);
      if (answered === round.length) buzzer.play(FANFARE);
      else buzzer.play(isRight ? RIGHT : WRONG);
      bestStreak.keepHighest(streak);
    }

    deck.onReady = () => matrix.rest(prompt());
    deck.onUnknown = () => matrix.say("Not a quiz card");
    deck.onCard = (card) => {
      if (answered === round.length) startRound();
      else answer(card === round[answered]);
      matrix.rest(prompt());
    };

    return {
      snapshot: () => ({ score, bestStreak: bestStreak.value }),
      tableView: () => ({ prompt: prompt(), finished: answered > 0 && answered === round.length }),
    };
  },
});
