/** A sign on eight chained modules, which shows a text for each card. It shares its bus with the reader. */
import concentrationPins from "../../hardware/boards/concentration.js";
import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { defineGame } from "../../modules/machine/definition.js";
import { TICK } from "../../modules/matrix/marks.js";
import { frame } from "../../modules/matrix/screen.js";
import type { Plan } from "./plan.js";
import { watchSettings } from "./stored.js";
import { liftAll } from "./taps.js";

/** By the last byte of a card's UID. The first two fit, and the others do not. */
const TEXTS = ["42", "Zoë ♥ Åsa", "Where does the fox sleep?", "Příliš žluťoučký kůň"];

const game = defineGame({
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

export const SIGN_PLAN: Plan = {
  build: makeBuild({ game, pinMap: { ...concentrationPins, matrix: { select: 4, chips: 8 } } }),
  mustSee: ["settings stored", "texts read", "texts read in pages"],

  setUp(run) {
    run.do(...TEXTS.map((_, number) => `card c${number} classic uid=0102030${number}`));
    const changeSetting = watchSettings(run, { brightness: [0, 15], "reduced-flashing": [0, 1] });
    return {
      moves: {
        tap: {
          weight: 6,
          make(dice, meanwhile) {
            const name = `c${dice.below(TEXTS.length)}`;
            run.do(`place ${name}`);
            meanwhile(dice.between(80, 400));
            run.do(`lift ${name}`);
            meanwhile(dice.between(100, 3000));
          },
        },
        setting: { weight: 2, make: changeSetting },
      },

      proveRecovery(dice, deadlineMs) {
        const number = dice.below(TEXTS.length);
        liftAll(run);
        run.waitUntil(deadlineMs - 150);
        run.do(`place c${number}`);
        run.waitUntil(deadlineMs);
        run.do(`lift c${number}`, `expect text ${TEXTS[number]}`);
        run.count(run.parts.matrix!.calm ? "texts read in pages" : "texts read");
      },
    };
  },
};
