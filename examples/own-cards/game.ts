import { tune } from "modules/buzzer/tune.js";
import { defineCardGame } from "modules/cards/game.js";
import cards from "./cards.js";

const PROMPT = "Find the key";
const BEEP = tune("A5:60");
const FANFARE = tune("G5:120 C6:120 E6:120 G6:400");

export default defineCardGame({
  name: "my-game",
  title: "My Game",
  howToPlay: ["Each card has something to say, and one of them wins."],
  // Each of these has an entry in pins.json.
  parts: ["matrix", "leds", "buzzer"],
  named: { readers: ["left", "right"], buttons: ["go"], outputs: ["lock"] },
  cards,

  create({ deck, matrix, leds, buzzer, buttons, outputs }) {
    let wins = 0;
    let prompt = PROMPT;

    function win(): void {
      wins++;
      leds.play({ green: "on" }, 2000);
      buzzer.play(FANFARE);
      outputs.lock.on(5000);
    }

    deck.onReady = () => matrix.rest(PROMPT);
    deck.onUnknown = () => matrix.say("Not my card");
    // `card` is a row of cards.csv, and `reader` is the name of the reader that it is on.
    deck.onCard = (card, reader) => {
      prompt = `${card.name} on ${reader}: ${card.message}`;
      matrix.say(card.message);
      if (card.wins) win();
      else buzzer.play(BEEP);
    };
    buttons.go.onAction = () => matrix.say("Button go");

    return {
      snapshot: () => ({ wins }), // What a scenario can `expect`.
      tableView: () => ({ prompt, finished: false }), // What the simulators say above the cards.
    };
  },
});
