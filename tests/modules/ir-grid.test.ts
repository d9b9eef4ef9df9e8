import { describe, expect, test } from "@jest/globals";
import { REFLECTANCE } from "../../hardware/virtual/optics/ir-board.js";
import { RoomLight } from "../../modules/ir-grid/room-light.js";
import { SensorStates } from "../../modules/ir-grid/sensor-states.js";
import { range } from "../support/hex.js";
import { IrRig, numbersOf } from "../support/ir-rig.js";

const VOLTS_PER_LEVEL = 2.45 / 1023;
const ALL = range(48);
/** In every row and column, and some side by side. */
const PALE = [0, 7, 8, 21, 29, 34, 42];
const DARK = [3, 9, 14, 18, 25, 38, 47];
const CARDS = [...PALE, ...DARK].sort((a, b) => a - b);

/** A lamp at a multiple of half the scan rate keeps step with the scan, and one near 250 Hz with the 2 ms steps. */
const ALIASING_HZ = [
  ...range(92).map((n) => ((n + 5) * 1000) / 48),
  ...range(8).flatMap((n) => [-9, -2, -0.3, 0.7, 4].map((beat) => 250 * (n + 1) + beat)),
];
const SWEEP_HZ = [...range(191).map((n) => 100 + 10 * n), ...ALIASING_HZ];

function calibrated(options: ConstructorParameters<typeof IrRig>[0] = {}) {
  const rig = new IrRig(options);
  expect(rig.calibrate()).toBe("stored");
  return rig;
}

function layCards(rig: IrRig) {
  rig.cover(PALE, REFLECTANCE.pale);
  rig.cover(DARK, REFLECTANCE.dark);
}

function worstBaselineError(rig: IrRig) {
  return Math.max(
    ...rig.model.sensors.map(({ idleVolts }, n) => Math.abs(rig.stored![n] - idleVolts / VOLTS_PER_LEVEL)),
  );
}

describe("in steady light", () => {
  test.each([0, 0.02, 0.06, 0.145, 0.5].flatMap((idle) => [0.9, 1.5, 3, 10].map((card) => [idle, card])))(
    "with %f V from an empty slot and %f V from a pale card, cards come and go",
    (idleVolts, cardVolts) => {
      for (const seed of range(4)) {
        const rig = calibrated({ seed, idleVolts, cardVolts });
        layCards(rig);
        rig.advance(1500);
        expect(rig.covered).toEqual(CARDS);
        rig.cover(ALL, 0);
        rig.advance(200);
        expect(rig.covered).toEqual([]);
        expect(rig.laid).toEqual(new Set(CARDS));
        expect(rig.failed).toEqual([]);
      }
    },
  );

  test("with the most crosstalk, two saturating cards put none between them, and let one there be lifted", () => {
    const rig = calibrated({ cardVolts: 10 });
    rig.model.crosstalk.fill(0.025);
    rig.cover([0, 2, 6, 7, 8], REFLECTANCE.pale);
    rig.advance(3000);
    rig.cover([7], 0);
    rig.advance(500);
    expect(rig.covered).toEqual([0, 2, 6, 8]);
    expect(rig.laid.has(1)).toBe(false);
  });

  test("crosstalk lays no card while the light is known less well on the column that it comes from", () => {
    const levels = Int16Array.of(128, 1023, 158, 128, 128, 128);
    const light = new RoomLight(6);
    light.lowest.fill(126);
    light.highest.fill(126);
    light.highest[1] = 1023;
    const clock = { Time: { ticks: 0 } };
    const states = new SensorStates({ rows: 1, columns: 6, scanMs: 24, maxScanMs: 32 }, clock, light);
    states.baselines = new Int16Array(6);
    const coveredAfter = (level: number) => {
      levels[2] = level;
      for (let scan = 0; scan < 20; scan++, clock.Time.ticks += 24) states.evaluate(2, 2, levels);
      return states.covered[2];
    };
    expect(coveredAfter(158)).toBe(0);
    expect(coveredAfter(190)).toBe(1);
  });

  test("a card on a column whose wire is cut lays none beside it, and hides none there", () => {
    const rig = calibrated({ cardVolts: 10 });
    rig.model.crosstalk.fill(0.025);
    rig.model.sensors[8].cardVolts = 0.745;
    rig.board.pins.set(rig.board.pinMap.grid.columns[1], { cut: true });
    rig.cover([1], REFLECTANCE.pale);
    rig.cover([8], REFLECTANCE.dark);
    rig.advance(3000);
    expect(rig.laid).toEqual(new Set([8]));
  });

  test("a dark card on the weakest sensor is seen, once the strong cards beside it have gone", () => {
    const rig = calibrated({ cardVolts: 10 });
    rig.model.crosstalk.fill(0);
    rig.model.sensors[1].cardVolts = 0.745;
    rig.cover([0, 2], REFLECTANCE.pale);
    rig.advance(500);
    rig.cover([0, 2], 0);
    rig.cover([1], REFLECTANCE.dark);
    rig.advance(500);
    expect(rig.covered).toEqual([1]);
  });

  test("a converter three times as noisy still calibrates, and moves no card", () => {
    const rig = new IrRig();
    rig.board.adc.noiseVolts *= 3;
    expect(rig.calibrate()).toBe("stored");
    layCards(rig);
    rig.advance(20_000);
    expect(rig.laid).toEqual(new Set(CARDS));
    expect(rig.lifted).toEqual(new Set());
  });

  test.each([0, 0.5])("with %f V from an empty slot, no strength of sun lays a card or lifts one", (idleVolts) => {
    const rig = calibrated({ idleVolts });
    layCards(rig);
    rig.advance(300);
    for (const step of range(30)) {
      rig.model.light = { volts: 1 + step / 10, flicker: 0 };
      rig.advance(400);
    }
    expect(rig.laid).toEqual(new Set(CARDS));
    expect(rig.lifted).toEqual(new Set());
  });

  test("a column that does not reach its pin fails, and keeps its cards", () => {
    const rig = calibrated();
    layCards(rig);
    rig.advance(300);
    rig.board.adc.sources.set(rig.board.pinMap.grid!.columns[0], () => 0);
    rig.advance(1500);
    expect(rig.failed).toEqual(ALL.filter((sensor) => sensor % 6 === 0));
    expect(rig.covered).toEqual(CARDS);
  });
});

describe("under a dimmed lamp", () => {
  // The lamp is changed without a pause, so each frequency starts at another phase, and from another's range.
  test.each([
    [40, 0.5],
    [100, 0.5],
    [400, 0.5],
    [1500, 0.5],
    [4000, 0.5],
    [300, 0.1],
    [300, 0.9],
  ])("of %i mV at a duty of %f, no frequency lays a card or lifts one", (mv, duty) => {
    const rig = calibrated({ seed: mv });
    layCards(rig);
    rig.advance(300);
    const fooling = SWEEP_HZ.filter((hz) => {
      rig.forget();
      rig.lamp(mv, hz, duty);
      rig.advance(700.37);
      return rig.laid.size + rig.lifted.size > 0;
    });
    expect(fooling).toEqual([]);
    expect(rig.covered).toEqual(CARDS);
  });

  test.each([100, 300])("of %i mV, at any frequency, a card is seen to come and to go within a second", (mv) => {
    const rig = calibrated({ seed: mv });
    const missing = SWEEP_HZ.filter((hz, n) => {
      const sensor = n % 48;
      rig.lamp(mv, hz);
      rig.cover([sensor], n % 5 < 2 ? REFLECTANCE.pale : REFLECTANCE.dark);
      rig.advance(1000);
      const seen = rig.covered.join() === `${sensor}`;
      rig.cover([sensor], 0);
      rig.advance(1000);
      return !seen || rig.covered.length > 0;
    });
    expect(missing).toEqual([]);
  });

  test("whose short pulses ride on daylight, lifting some cards lays no others", () => {
    const fooled = range(30).filter((seed) => {
      const rig = calibrated({ seed });
      rig.model.light = { volts: 1.8, flicker: 0.5, pwm: { hz: seed % 2 ? 1390 : 541.7, duty: 0.05 } };
      const cards = ALL.filter((sensor) => sensor % 5 < 2);
      rig.cover(cards, REFLECTANCE.pale);
      rig.advance(1500);
      rig.cover(cards, 0);
      rig.advance(700);
      return [...rig.laid].some((sensor) => !cards.includes(sensor));
    });
    expect(fooled).toEqual([]);
  });

  test("the levels show a dark card steadily, and nothing on the bare sensors", () => {
    const rig = calibrated();
    rig.cover([9], REFLECTANCE.dark);
    rig.lamp(800, 250);
    rig.advance(1500);
    const shown = range(40).map(() => (rig.advance(25), numbersOf(rig.driver.levels.map(Boolean)).join()));
    expect(new Set(shown)).toEqual(new Set(["9"]));
  });

  test("cards that lie there through a restart are in its first report", () => {
    const rig = calibrated();
    layCards(rig);
    const missing = [120, 250, 458, 750, 1333, 1959].filter((hz) => {
      rig.lamp(400, hz);
      rig.boot();
      return rig.covered.join() !== CARDS.join();
    });
    expect(missing).toEqual([]);
  });

  test("that blinds the sensors, they fail, and come back when it goes out", () => {
    const rig = calibrated();
    rig.lamp(3000, 250);
    rig.advance(1500);
    expect(rig.driver.light).toBe("blinding");
    expect(rig.failed).toEqual(ALL);
    rig.lamp(0, 250);
    rig.advance(1500);
    expect(rig.driver.light).toBe("steady");
    expect(rig.failed).toEqual([]);
  });
});

describe("a calibration", () => {
  test.each([
    [100, 0.5],
    [400, 0.5],
    [400, 0.1],
  ])("under a lamp of %i mV at a duty of %f is right at any frequency", (mv, duty) => {
    const rig = new IrRig({ idleVolts: 0.1 });
    const wrong = ALIASING_HZ.filter((hz) => {
      rig.lamp(mv, hz, duty);
      return rig.calibrate() !== "stored" || worstBaselineError(rig) > 14;
    });
    expect(wrong).toEqual([]);
  });

  test("is not spoilt by a passing hand", () => {
    const rig = new IrRig({ idleVolts: 0.1 });
    let steps = 0;
    expect(rig.calibrate(() => rig.cover([5], ++steps > 10 && steps < 20 ? REFLECTANCE.hand : 0))).toBe("stored");
    expect(worstBaselineError(rig)).toBeLessThan(10);
  });

  test("waits out some failed conversions", () => {
    const rig = new IrRig({ idleVolts: 0.1 });
    rig.board.adc.failures = 0.3;
    expect(rig.calibrate()).toBe("stored");
    expect(worstBaselineError(rig)).toBeLessThan(10);
  });

  const stall = ({ board }: IrRig, ms: number) => {
    const { processor } = board.esp32!;
    if (processor.stalledUntilUs < board.clock.nowUs - 1000) processor.stalledUntilUs = board.clock.nowUs + 1000 * ms;
  };

  test.each([
    ["every conversion fails", "unread", (rig: IrRig) => (rig.board.adc.failures = 1)],
    ["one column's conversions fail", "unread", (rig: IrRig) => rig.board.adc.failingPins.add(34)],
    ["the processor is mostly stalled", "unread", (rig: IrRig) => stall(rig, 300)],
    ["the sun saturates the columns", "blinded", (rig: IrRig) => (rig.model.light = { volts: 3, flicker: 0 })],
    ["a lamp does so half of the time", "blinded", (rig: IrRig) => rig.lamp(3000, 250)],
  ])("is refused if %s, and the old one stays", (_, problem, spoil) => {
    const rig = calibrated({ idleVolts: 0.1 });
    const { stored } = rig;
    const { light } = rig.model;
    expect(rig.calibrate(() => void spoil(rig))).toBe(problem);
    expect(rig.stored).toBe(stored);

    rig.board.adc.failures = 0;
    rig.board.adc.failingPins.clear();
    rig.model.light = light;
    layCards(rig);
    rig.advance(1500);
    expect(rig.covered).toEqual(CARDS);
    expect(rig.failed).toEqual([]);
  });

  test("keeps the baseline of a sensor that is seen to be dead, so that it works once it is mended", () => {
    const rig = calibrated({ idleVolts: 0.145 });
    rig.model.sensors[9].dead = true;
    rig.calibrate();
    rig.advance(1200);
    expect(rig.failed).toEqual([9]);
    rig.model.sensors[9].dead = false;
    rig.advance(1200);
    expect(rig.failed).toEqual([]);
    expect(rig.covered).toEqual([]);
  });

  test.each([0, 0.5])("with %f V from an empty slot, remembers a saturating card that was left", (idleVolts) => {
    const rig = new IrRig({ idleVolts, cardVolts: 10 });
    rig.cover([9], REFLECTANCE.pale);
    rig.calibrate();
    rig.cover([9], 0);
    rig.boot();
    expect(rig.failed).toEqual([9]);
    expect(rig.covered).toEqual([]);
  });
});

describe("a record from 0.1.0", () => {
  test.each([
    ["every sensor", ALL.map(() => 255)],
    ["all but a few noisy sensors", ALL.map((sensor) => (sensor % 7 === 0 ? 11 : 255))],
  ])("in which %s saw nothing is a board with open holes", (_, bytes) => {
    const rig = new IrRig({ stored: Uint8Array.from(bytes) });
    layCards(rig);
    rig.advance(1500);
    expect(rig.driver.sample().calibrated).toBe(true);
    expect(rig.covered).toEqual(CARDS);
    expect(rig.failed).toEqual([]);
  });

  test("of a board that reflects keeps the sensors that it marks as failed", () => {
    const stored = calibrated({ idleVolts: 0.145 }).stored!;
    stored.set([255, 230], 4);
    expect(new IrRig({ idleVolts: 0.145, stored }).failed).toEqual([4, 5]);
  });

  test("of a board that reflects lets cards leave one that does not", () => {
    const rig = new IrRig({ stored: calibrated({ idleVolts: 0.145 }).stored });
    rig.cover(PALE, REFLECTANCE.pale);
    rig.advance(300);
    rig.cover(PALE, 0);
    rig.advance(1500);
    expect(rig.lifted).toEqual(new Set(PALE));
    expect(rig.failed).toEqual([]);
    expect(rig.driver.fitsCalibration).toBe(false);
  });
});
