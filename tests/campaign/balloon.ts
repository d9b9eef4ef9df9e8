import { CARDS } from "../../games/balloon/cards.js";
import { BALLOON } from "../support/balloon.js";
import type { Dice } from "./dice.js";
import type { Meanwhile, Plan } from "./plan.js";
import { watchPump } from "./pump.js";
import type { Run } from "./run.js";
import { watchSettings, watchUnchanged } from "./stored.js";

const EMPTY = 31;
/** Long enough for the slower decoder. */
const READING_MS = 500;
/** A full balloon's cooling, venting and boot, with room to spare. */
const LONGEST_BUSY_MS = 90_000;

/**
 * A card must be read as itself, once. A sensor that is stuck, cut off, or lit far outside its range shows the same as
 * a punched card does, so that is not judged until the slot has been seen empty in good order again.
 */
function watchCards(run: Run) {
  const { slot, pins, pinMap, adc } = run.bench.board;
  const [leds, sources] = [[...slot!.leds], new Map(adc.sources)];
  const seen = { code: 0, readings: 0, sinceBoot: 0, misled: false, armed: false };
  const outOfOrder = () =>
    slot!.leakLux > 4 ||
    slot!.ledBrightness < 0.5 ||
    slot!.ledBrightness > 1 ||
    slot!.leds.some((led, channel) => led !== leds[channel]) ||
    pinMap.slot!.sensors.some((pin) => pins.isCut(pin) || adc.sources.get(pin) !== sources.get(pin));

  run.afterLine.push(() => (seen.misled ||= outOfOrder()));
  run.watchParts(() => Object.assign(seen, { sinceBoot: 0, readings: 0, armed: false }));
  run.watchSamples("slot", ({ code, state }) => {
    if (code === EMPTY && state === "steady" && !outOfOrder() && slot!.holes === undefined) seen.misled = false;
    if (code === 0 || (code !== EMPTY && !seen.armed)) return;
    seen.armed = code === EMPTY;
    if (seen.armed) return;
    seen.sinceBoot++;
    if (seen.misled) return;
    run.count("cards read");
    run.require(code === seen.code, "tap", () => `card ${seen.code} was read as ${code}`);
    run.require(++seen.readings === 1, "tap", () => `card ${code} was read twice`);
  });
  return seen;
}

export const BALLOON_PLAN: Plan = {
  build: BALLOON,
  mustSee: ["cards read", "pump runs", "faults while pumping", "pops", "settings stored", "power cuts in a write"],
  setUp(run, dice) {
    const { bench } = run;
    const calibrated = dice.chance(0.7);
    if (calibrated) {
      run.do("insert blank", "wait 3000", "remove", "wait 1000");
      watchUnchanged(run, "calibration");
    }
    const seen = watchCards(run);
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
      const manner = () => `speed=${dice.between(100, 300)} skew=${dice.between(-1, 1)} pause=${hesitation} at=${dice.below(15)}`;
      slideIn(code, `${dice.pick(["flipped ", ""])}${manner()}`);
      meanwhile(hesitation + dice.between(READING_MS, 900));
      run.do(`slide out ${manner()}`);
      meanwhile(hesitation + dice.between(READING_MS, 900));
      run.count("pops", bench.board.balloon!.pops - pops);
      pops = bench.board.balloon!.pops;
    };

    function proveRecovery(dice: Dice, deadlineMs: number) {
      if (bench.board.slot!.holes !== undefined) run.do("slide out");
      run.waitUntil(deadlineMs - READING_MS);
      // A game that is moving air takes no card, but still reads one.
      const [wanted, before] = [options(), bench.tableView()!.punched!];
      const code = dice.pick(wanted.length > 0 ? wanted : [15]);
      run.do(`expect code ${EMPTY}`);
      slideIn(code, "speed=200");
      run.waitUntil(deadlineMs);
      run.do(`expect code ${code}`);
      const after = bench.tableView()!.punched!;
      const taken = after.players !== before.players || after.cardsPlayed > before.cardsPlayed || before.wants === "choice";
      const refused = /cannot be played/.test(bench.tableView()!.prompt) && bench.snapshot().phase !== "over";
      run.require(wanted.length === 0 || taken || !refused, "recovery", () => `card ${code} was not taken`);
      run.do("slide out", `wait ${READING_MS}`);
      for (const untilMs = run.nowMs + LONGEST_BUSY_MS; options().length === 0 && run.nowMs < untilMs; ) run.do("wait 250");
      run.require(options().length > 0, "recovery", () => `the game is stuck: ${bench.tableView()!.prompt}`);
      run.do("wait 0");
    }

    return {
      moves: {
        play: { weight: 6, make: (dice, meanwhile) => play(dice.pick(options()), dice, meanwhile) },
        // The cards that fill the balloon, so that games are lost.
        dare: { weight: 6, make: (dice, meanwhile) => play(options().includes(9) ? dice.pick([9, 27]) : dice.pick(options()), dice, meanwhile) },
        blunder: { weight: 1, make: (dice, meanwhile) => play(dice.pick(CARDS).code, dice, meanwhile) },
        setting: { weight: 1, make: changeSetting },
      },
      proveRecovery,
    };
  },
};
