import { CARDS } from "../../games/balloon/cards.js";
import { BALLOON } from "../support/balloon.js";
import type { Dice } from "./dice.js";
import { inject } from "./faults.js";
import type { Meanwhile, Plan } from "./plan.js";
import { watchPump } from "./pump.js";
import { EMPTY, watchPunchedCards } from "./punched-cards.js";
import { watchSettings, watchUnchanged } from "./stored.js";

/** Long enough for the slower decoder. */
const READING_MS = 500;
/** A full balloon's cooling, venting and boot, with room to spare. */
const MAX_BUSY_MS = 90_000;

export const BALLOON_PLAN: Plan = {
  build: BALLOON,
  mustSee: [
    "cards read",
    "phantoms refused",
    "readings not judged",
    "pump runs",
    "faults while pumping",
    "pops",
    "settings stored",
    "power cuts in a write",
  ],
  setUp(run, dice) {
    const { bench } = run;
    const calibrated = dice.chance(0.7);
    if (calibrated) {
      run.do("insert blank", "wait 3000", "remove", "wait 1000");
      watchUnchanged(run, "calibration");
    }
    const seen = watchPunchedCards(run);
    // It takes a player card and an effect card to start the pump.
    watchPump(run, () => seen.sinceBoot >= 2);
    const changeSetting = watchSettings(run, { volume: [0, 10], brightness: [0, 15], gauge: [0, 1], finale: [0, 1] });
    const options = () => bench.tableView()?.punched?.options ?? [];
    let pops = 0;

    const slideIn = (code: number, manner: string) => {
      Object.assign(seen, { code, readings: 0 });
      run.do(`slide ${code} ${manner}`);
    };
    const play = (code: number | undefined, dice: Dice, meanwhile: Meanwhile) => {
      if (!code) return meanwhile(1500);
      // The classic decoder is known to misread a card that hesitates.
      const hesitation = calibrated && dice.chance(0.3) ? dice.between(0, 800) : 0;
      const manner = () =>
        `speed=${dice.between(100, 300)} skew=${dice.between(-1, 1)} pause=${hesitation} at=${dice.below(15)}`;
      slideIn(code, `${dice.pick(["flipped ", ""])}${manner()}`);
      meanwhile(hesitation + dice.between(READING_MS, 900));
      run.do(`slide out ${manner()}`);
      meanwhile(hesitation + dice.between(READING_MS, 900));
      run.count("pops", bench.board.models.pump!.pops - pops);
      pops = bench.board.models.pump!.pops;
    };

    function proveRecovery(dice: Dice, deadlineMs: number) {
      if (bench.board.models.slot!.holes !== undefined) run.do("slide out");
      run.waitUntil(deadlineMs - READING_MS);
      // A game that is moving air takes no card, but still reads one.
      const [wanted, before] = [options(), bench.tableView()!.punched!];
      const code = dice.pick(wanted.length > 0 ? wanted : [15]);
      run.do(`expect code ${EMPTY}`);
      slideIn(code, "speed=200");
      run.waitUntil(deadlineMs);
      run.do(`expect code ${code}`);
      const after = bench.tableView()!.punched!;
      const taken =
        after.players !== before.players || after.cardsPlayed > before.cardsPlayed || before.wants === "choice";
      const refused = /cannot be played/.test(bench.tableView()!.prompt) && bench.snapshot().phase !== "over";
      run.do("slide out", `wait ${READING_MS}`);
      // A fuse can burn out while the card is on its way in.
      const isLost = bench.snapshot().phase === "over" || /Too late/.test(bench.tableView()!.prompt);
      run.require(wanted.length === 0 || taken || !refused || isLost, "recovery", () => `card ${code} was not taken`);
      for (const untilMs = run.nowMs + MAX_BUSY_MS; options().length === 0 && run.nowMs < untilMs;) run.do("wait 250");
      run.require(options().length > 0, "recovery", () => `the game is stuck: ${bench.tableView()!.prompt}`);
      run.do("wait 0");
    }

    return {
      moves: {
        play: { weight: 6, make: (dice, meanwhile) => play(dice.pick(options()), dice, meanwhile) },
        // The cards that fill the balloon, so that games are lost.
        dare: {
          weight: 6,
          make: (dice, meanwhile) =>
            play(options().includes(9) ? dice.pick([9, 27]) : dice.pick(options()), dice, meanwhile),
        },
        blunder: { weight: 1, make: (dice, meanwhile) => play(dice.pick(CARDS).code, dice, meanwhile) },
        pause: { weight: 1, make: (dice, meanwhile) => meanwhile(dice.between(2000, 8000)) },
        leaveAlone: {
          weight: 0.5,
          make(dice) {
            run.do("fault clear", "wait 1500");
            inject(run, dice, "stuck-channel");
            run.do("wait 4000");
          },
        },
        setting: { weight: 1, make: changeSetting },
      },
      proveRecovery,
    };
  },
};
