import { tune } from "modules/buzzer/tune.js";
import { defineCardGame } from "modules/cards/game.js";
import cards, { type Card } from "./cards.js";

const PEDESTALS = Object.freeze(["left", "middle", "right"] as const);
const UNLOCK_MS = 5000;
const PLACED = tune("A5:60");
const WRONG = tune("Eb4:200 C4:400");
const OPEN = tune("D5:120 F5:120 A5:120 D6:500");

/** The object that the spreadsheet puts on a pedestal. The others are decoys. */
function objectFor(pedestal: string): Card {
  const [object, another] = cards.filter((card) => card.pedestal.toLowerCase() === pedestal);
  if (!object || another) throw new Error(`Exactly one row of the spreadsheet must have the pedestal "${pedestal}"`);
  return object;
}

export default defineCardGame({
  name: "wizards-vault",
  title: "Wizard's Vault",
  tagline: "An escape-room lock, with three riddles and three pedestals.",
  howToPlay: [
    "Each pedestal has a riddle. Lay the object that answers it there. When all three are right, the lock opens.",
    "The master key is the game master's. It opens the lock from any pedestal. Clear them all for the next team.",
  ],
  parts: ["matrix", "leds", "buzzer"],
  named: { readers: PEDESTALS, outputs: ["lock"] },
  cards,
  replaceByHand: false, // Otherwise a player could make a key.

  create({ deck, matrix, leds, buzzer, outputs }) {
    const solution = PEDESTALS.map(objectFor);
    const laid = () => PEDESTALS.map((pedestal) => deck.cardOn(pedestal));
    const countRight = () => laid().filter((card, index) => card === solution[index]).length;
    let solved = false;

    function prompt(): string {
      if (solved) return "The vault is open!";
      const empty = PEDESTALS.find((pedestal) => !deck.cardOn(pedestal));
      if (empty) return `The ${empty} pedestal: ${objectFor(empty).riddle}`;
      return `${countRight()} of ${PEDESTALS.length} right. Lift one to see its riddle`;
    }

    function show(): void {
      matrix.rest(prompt());
      if (solved) leds.rest({ green: "on" });
      else leds.rest(laid().includes(undefined) ? { yellow: "on" } : { red: "on" });
    }

    deck.onReady = show;
    deck.onUnknown = () => matrix.say("That has no magic");
    deck.onCard = (card) => {
      const opens = card.master || countRight() === PEDESTALS.length;
      if (opens) {
        solved = true;
        outputs.lock.on(UNLOCK_MS);
        buzzer.play(OPEN);
      } else if (!solved) {
        buzzer.play(laid().includes(undefined) ? PLACED : WRONG);
      }
      show();
    };
    deck.onLift = () => {
      if (!deck.cardOn()) solved = false; // Every pedestal is clear, for the next team.
      show();
    };

    return { snapshot: () => ({ solved }), tableView: () => ({ prompt: prompt(), finished: solved }) };
  },
});
