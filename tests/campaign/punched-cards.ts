import type { Run } from "./run.js";

export const EMPTY = 31;
/** How long the light takes to settle after a fault comes or goes, and the reader to forget it. */
const SETTLING_MS = 1000;

/** The light that one LED gives its sensor, and the least at which every sensor still reads as lit. */
const LED_LUX = 300;
const LIT_LUX = 90;
/** A smaller change of light than this share is lost in the noise. */
const NOTICEABLE = 0.05;
/** A sensor that sticks above this voltage can read higher than it did in the dark. */
const DARK_VOLTS = 0.2;

/**
 * Whether faults have done what a card does: all five sensors have lost light, and then some have got it back. No
 * reader could tell that from a card. It is over once all five have been lit and healthy for a while.
 */
function watchShadows(run: Run) {
  const { pins, pinMap, adc, models } = run.bench.board;
  const { sensors } = pinMap.slot!;
  const healthy = new Map(adc.sources);
  const look = () =>
    sensors.map((pin, channel) => {
      const { ledBrightness, leds, leakLux } = models.slot!;
      const source = adc.sources.get(pin)!;
      const stuckVolts = source === healthy.get(pin) ? undefined : source();
      return { lux: LED_LUX * ledBrightness * leds[channel] + leakLux, stuckVolts: pins.isCut(pin) ? 0 : stuckVolts };
    });
  const fallen = new Set<number>();
  let [before, cameBack, unsettledMs, wasUnsettled] = [look(), false, 0, false];

  const note = () => {
    const now = look();
    const isUnread = adc.failures > 0 || run.stalledUntilMs > run.nowMs;
    if (wasUnsettled) unsettledMs = run.nowMs;
    if (run.nowMs > unsettledMs + SETTLING_MS) {
      fallen.clear();
      cameBack = false;
    }
    now.forEach(({ lux, stuckVolts }, channel) => {
      const was = before[channel];
      const stuckHigher = stuckVolts !== was.stuckVolts && (stuckVolts ?? Infinity) > DARK_VOLTS;
      if (fallen.size === sensors.length && (stuckHigher || lux > was.lux * (1 + NOTICEABLE))) cameBack = true;
    });
    now.forEach(({ lux, stuckVolts }, channel) => {
      if (stuckVolts === undefined && lux >= before[channel].lux * (1 - NOTICEABLE)) return;
      fallen.add(channel);
      unsettledMs = run.nowMs;
    });
    wasUnsettled = isUnread || now.some(({ lux, stuckVolts }) => lux < LIT_LUX || stuckVolts !== undefined);
    before = now;
  };
  run.beforeLine.push(note);
  run.afterLine.push(note);
  return () => (note(), cameBack);
}

/** When the slot was last in each sort of trouble, as the models have it. */
function watchTrouble(run: Run) {
  const { board } = run.bench;
  const { pins, pinMap, adc } = board;
  const { slot } = board.models;
  const [leds, sources] = [`${slot!.leds}`, new Map(adc.sources)];
  const lastMs = new Map<string | number, number>();
  let present: (string | number)[] = [];

  const note = () => {
    const { leakLux, ledBrightness } = slot!;
    const conditions = {
      card: slot!.holes !== undefined,
      badLight: leakLux > 4 || ledBrightness < 0.5 || ledBrightness > 1 || `${slot!.leds}` !== leds,
      unread: adc.failures > 0 || run.stalledUntilMs > run.nowMs,
    };
    const stuck = pinMap.slot!.sensors.filter((pin) => pins.isCut(pin) || adc.sources.get(pin) !== sources.get(pin));
    // What was so at the last look may have lasted until now.
    const before = present;
    present = [...stuck, ...Object.keys(conditions).filter((name) => conditions[name])];
    for (const trouble of [...before, ...present]) lastMs.set(trouble, run.nowMs);
  };
  run.beforeLine.push(note);
  run.afterLine.push(note);

  return () => {
    note();
    const lately = (trouble: string | number, ms = SETTLING_MS) => run.nowMs < (lastMs.get(trouble) ?? -Infinity) + ms;
    const stuck = pinMap.slot!.sensors.filter((pin) => lately(pin)).length;
    return {
      hadCard: lately("card") || (lately("unread") && lately("card", 4 * SETTLING_MS)),
      hadStuckSensor: stuck > 0,
      // These can give a real card another card's code.
      misleading: lately("badLight") || stuck > 0,
      // A card that came while there were no readings looks like a stuck sensor, and is rightly not trusted.
      suspicious: stuck > 0 || lately("unread", 2 * SETTLING_MS),
    };
  };
}

/** What the reader believes must be the card that went in, and only once. The players note each `code` in the result. */
export function watchPunchedCards(run: Run) {
  const trouble = watchTrouble(run);
  const hadShadow = watchShadows(run);
  const seen = { code: 0, readings: 0, sinceBoot: 0, armed: false };
  run.watchParts(() => Object.assign(seen, { sinceBoot: 0, readings: 0, armed: false }));
  run.watchSamples("slot", ({ code, suspect }) => {
    if (code === 0 || (code !== EMPTY && !seen.armed)) return;
    seen.armed = code === EMPTY;
    if (seen.armed) return;
    if (suspect === undefined) seen.sinceBoot++;
    const { hadCard, hadStuckSensor, misleading, suspicious } = trouble();
    if (suspect !== undefined) {
      run.count("phantoms refused");
      return run.require(
        !hadCard || misleading || suspicious,
        "tap",
        () => `card ${seen.code} was blamed on A${suspect}`,
      );
    }
    const isExcused = hadShadow() && (misleading || !hadCard);
    run.count(isExcused || (hadCard && misleading) ? "readings not judged" : "cards read");
    if (isExcused) return;
    run.require(hadCard, "tap", () => `an empty slot was read as card ${code}`);
    run.require(misleading || code === seen.code, "tap", () => `card ${seen.code} was read as ${code}`);
    // A card that is on its way out shades all five sensors too.
    run.require(++seen.readings === 1 || hadStuckSensor, "tap", () => `card ${code} was read twice`);
  });
  return seen;
}
