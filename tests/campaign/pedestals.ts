import { NAMES } from "../support/pedestals-machine.js";
import { OBJECT_LINES, PEDESTALS, PEDESTALS_PINS, SOLUTION } from "../support/pedestals.js";
import type { Dice } from "./dice.js";
import { watchOutput } from "./outputs.js";
import type { Meanwhile, Plan } from "./plan.js";
import type { Run } from "./run.js";
import { watchSettings } from "./stored.js";
import { liftAll, watchCardWrites, watchTaps } from "./taps.js";

const OBJECTS = OBJECT_LINES.map((line) => line.split(" ")[1]);
/** Long enough for four cards to arrive, and for a press. */
const ANSWER_MS = 300;
const SELECTS = Object.values(PEDESTALS_PINS.readers).map(({ select }) => select);

/** Each action must be of a button that was pushed, or jammed, since its last one. */
function watchButton(run: Run, name: string) {
  const { pin } = PEDESTALS_PINS.buttons[name];
  let pushes = 0;
  run.beforeLine.push((line) => {
    if (line === `button ${name} down`) pushes++;
    // These look just like a finger, or break one push into two.
    if (line.includes(`button=${name}`) || line === `fault cut gpio=${pin}`) pushes += 2;
    if (line === `button ${name} down` && run.bench.board.models.buttons.get(name).wear > 5) pushes += 2;
  });
  run.watchParts(({ buttons }) => {
    const { onAction } = buttons[name];
    buttons[name].onAction = (action) => {
      run.count("presses");
      run.require(pushes-- > 0, "tap", () => `${name} reported a ${action} that nobody made`);
      onAction(action);
    };
  });
}

export const PEDESTALS_PLAN: Plan = {
  build: PEDESTALS,
  mustSee: ["arrivals", "presses", "output runs", "output limits", "faults while an output is on", "settings stored"],
  setUp(run) {
    const { bench } = run;
    run.do(...OBJECT_LINES);
    // A reader whose select line floats answers for the others too, so its card can seem to be on theirs.
    let floatedMs = -Infinity;
    const noteFloating = () => {
      if (SELECTS.some((pin) => bench.board.pins.isCut(pin))) floatedMs = Math.max(run.nowMs, run.stalledUntilMs);
      return run.nowMs < floatedMs + ANSWER_MS;
    };
    run.afterLine.push(noteFloating);
    for (const name of NAMES.readers) watchTaps(run, name, noteFloating);
    for (const name of NAMES.buttons) watchButton(run, name);
    for (const name of NAMES.outputs) watchOutput(run, name);
    watchCardWrites(run, () => []);
    const changeSetting = watchSettings(run, { brightness: [0, 15] });

    const move = (dice: Dice, meanwhile: Meanwhile) => {
      const object = dice.pick(OBJECTS);
      run.do(`lift ${object}`);
      meanwhile(dice.between(100, 600));
      if (dice.chance(0.8)) run.do(`place ${object} on ${dice.pick(NAMES.readers)}`);
      meanwhile(dice.between(100, 600));
    };
    const solve = (dice: Dice, meanwhile: Meanwhile) => {
      liftAll(run);
      for (const line of SOLUTION) {
        meanwhile(dice.between(0, 300));
        run.do(line);
      }
      meanwhile(1000);
    };
    const push = (dice: Dice, meanwhile: Meanwhile) => {
      const name = dice.pick(NAMES.buttons);
      run.do(`button ${name} down`);
      meanwhile(dice.between(60, 400));
      run.do(`button ${name} up`);
      meanwhile(dice.between(100, 600));
    };

    function proveRecovery(dice: Dice, deadlineMs: number) {
      const name = dice.pick(NAMES.buttons);
      liftAll(run);
      run.waitUntil(deadlineMs - ANSWER_MS * run.slowness);
      const { presses } = bench.snapshot();
      run.do(...SOLUTION, `button ${name} down`, "wait 100", `button ${name} up`);
      run.waitUntil(deadlineMs);
      run.do("expect right.length 4", `expect presses ${presses + 1}`);
    }

    return {
      moves: {
        move: { weight: 6, make: move },
        solve: { weight: 2, make: solve },
        push: { weight: 4, make: push },
        pause: { weight: 1, make: (dice, meanwhile) => meanwhile(dice.between(2000, 8000)) },
        setting: { weight: 1, make: changeSetting },
      },
      proveRecovery,
    };
  },
};
