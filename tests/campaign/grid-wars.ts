import { rigOf } from "../../hosts/games/grid-wars/bench/index.js";
import { ownerOf, SLOTS } from "../../games/grid-wars/rules/board.js";
import { creatureAt } from "../../games/grid-wars/rules/match.js";
import { GRID_WARS } from "../support/grid-wars.js";
import { range } from "../support/hex.js";
import { watchEvents, watchSensors, watchStation } from "./box.js";
import type { Dice } from "./dice.js";
import type { Meanwhile, Plan } from "./plan.js";
import { watchSettings, watchUnchanged } from "./stored.js";
import { liftAll, watchCardWrites, watchTaps } from "./taps.js";

const WOLVES = range(8).map((n) => `wolf${n}`);
const SPELLS = range(4).map((n) => `bolt${n}`);
const PRESS_MS = 80;

export const GRID_WARS_PLAN: Plan = {
  build: GRID_WARS,
  mustSee: [
    "scan applied",
    "press applied",
    "sensor changes",
    "creatures laid",
    "resumptions",
    "wins",
    "power cuts in a write",
  ],
  drawIrLevels: (dice) => ({
    idle: dice.pick([0, 0, dice.between(1, 300)]),
    card: dice.pick([1490, dice.between(1490, 8000)]),
  }),
  setUp(run) {
    const { bench } = run;
    const [rig, box] = [rigOf(bench), bench.box!];
    run.do("creature wolf cost=0 attack=6 health=3", 'spell bolt cost=1 effect="damage 5 opponent"');
    run.do(...[...WOLVES, ...SPELLS].map((name) => `copy ${name} ${name.slice(0, -1)}`));
    run.do("card hotel classic uid=40000001", "card bank bank uid=40000005");
    watchTaps(run);
    watchCardWrites(run, () => []);
    watchUnchanged(run, "grid");
    watchEvents(run);
    watchSensors(run);
    watchStation(run);
    const changeSetting = watchSettings(run, { gain: [0, 7] });
    const match = () => rig.station?.match;

    /** Makes the cards in the box agree with the match. */
    const tidy = (dice: Dice) => {
      const now = match();
      for (const slot of SLOTS) {
        const creature = now && now.phase !== "over" && creatureAt(now, slot);
        const attacks = creature && !creature.sick && ownerOf(slot) === now.player && now.phase !== "placement";
        const lie = !creature ? "off" : attacks ? "turned" : "straight";
        if (box.lie(slot) !== lie) run.do(`move ${slot} ${lie}${lie !== "off" && dice.chance(0.3) ? " dark" : ""}`);
      }
    };
    const scan = (name: string, dice: Dice, meanwhile: Meanwhile, ms = dice.between(80, 400)) => {
      run.do(`place ${name}`);
      meanwhile(ms);
      run.do(`lift ${name}`);
      meanwhile(dice.between(100, 300));
    };
    const press = (ms: number, meanwhile: Meanwhile) => {
      const wasOver = match()?.phase === "over";
      run.do("button down");
      meanwhile(ms);
      run.do("button up");
      meanwhile(150);
      if (!wasOver && match()?.winner) run.count("wins");
    };

    function proveRecovery(dice: Dice, deadlineMs: number) {
      liftAll(run);
      // Events that had been held up may still change the match.
      run.waitUntil(deadlineMs - 500 * run.slowness);
      tidy(dice);
      run.waitUntil(deadlineMs - 250 * run.slowness);
      const [before, dialog] = [match(), rig.view!.dialog];
      run.do("button down", `wait ${PRESS_MS}`, "button up");
      run.waitUntil(deadlineMs - 100 * run.slowness);
      const { prompt } = bench.snapshot();
      run.require(dialog ? !rig.view!.dialog : match() !== before, "recovery", () => `a press did nothing: ${prompt}`);
      const arrivals = run.tally.arrivals ?? 0;
      run.do("place hotel");
      run.waitUntil(deadlineMs);
      const { alerts, sides } = rig.view!;
      const answered = run.tally.arrivals > arrivals && sides.some((side) => side.prompt.includes("Unknown card"));
      run.require(answered, "recovery", () => "a scan got no answer");
      run.require(alerts.length === 0, "recovery", () => `the screen still says: ${alerts.join(" ")}`);
      run.do("lift hotel", `wait ${100 * run.slowness}`);
    }

    return {
      moves: {
        advance: {
          weight: 8,
          make(dice, meanwhile) {
            tidy(dice);
            meanwhile(dice.between(200, 400));
            press(dice.between(PRESS_MS, 250), meanwhile);
          },
        },
        summon: {
          weight: 4,
          make(dice, meanwhile) {
            scan(dice.pick(WOLVES), dice, meanwhile);
            const slot = dice.pick(
              SLOTS.filter((slot) => ownerOf(slot) === match()?.player && box.lie(slot) === "off"),
            );
            if (!slot || !match()?.waiting) return;
            run.do(`move ${slot} straight${dice.pick(["", " dark"])}`);
            meanwhile(300);
            if (match() && creatureAt(match()!, slot)) run.count("creatures laid");
          },
        },
        cast: { weight: 2, make: (dice, meanwhile) => scan(dice.pick(SPELLS), dice, meanwhile) },
        rest: {
          weight: 1,
          make: (dice, meanwhile) => scan(dice.pick(bench.cards.names), dice, meanwhile, dice.between(500, 3000)),
        },
        knock: {
          weight: 1,
          make: (dice) => run.do(`move ${dice.pick(SLOTS)} ${dice.pick(["off", "straight", "turned"])}`),
        },
        touch: {
          weight: 1,
          make: (dice) => run.do(`screen ${dice.pick(["undo", "cancel", "concede", dice.pick(SLOTS)])}`),
        },
        lean: { weight: 0.2, make: (dice, meanwhile) => press(dice.between(2900, 3300), meanwhile) },
        setting: { weight: 1, make: changeSetting },
      },
      proveRecovery,
    };
  },
};
