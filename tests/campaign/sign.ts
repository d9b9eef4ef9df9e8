import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { CARD_LINES, game, pinMap, TEXTS } from "../support/card-sign.js";
import type { Plan } from "./plan.js";
import { watchSettings } from "./stored.js";
import { liftAll } from "./taps.js";

export const SIGN_PLAN: Plan = {
  build: makeBuild({ game, pinMap }),
  mustSee: ["settings stored", "texts read", "texts read in pages"],

  setUp(run) {
    run.do(...CARD_LINES);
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
