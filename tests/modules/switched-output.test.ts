import { describe, expect, test } from "@jest/globals";
import { BALLOON } from "../support/balloon.js";
import { pedestals, PEDESTALS, PEDESTALS_PINS } from "../support/pedestals.js";
import { ScriptedBench } from "../support/scripted-bench.js";

const { lock: LOCK, lamp: LAMP } = PEDESTALS_PINS.outputs;

/** The start and the length of each time that an output's pin is at its active level, in whole milliseconds. */
function runsOf({ board }: ScriptedBench, { pin, active }) {
  const runs: { atMs: number; ms: number }[] = [];
  const offLevel = active === "low" ? 1 : 0;
  const zeroUs = board.clock.nowUs;
  board.pins.watchLevel(pin, offLevel, (level) => {
    const nowMs = Math.round((board.clock.nowUs - zeroUs) / 1000);
    if (level !== offLevel) runs.push({ atMs: nowMs, ms: Infinity });
    else runs.at(-1)!.ms = nowMs - runs.at(-1)!.atMs;
  });
  return runs;
}
const about = (ms: number) => expect.closeTo(ms, -1);
const totalOf = (runs, untilMs) => runs.reduce((sum, { atMs, ms }) => sum + Math.min(ms, untilMs - atMs), 0);

describe.each([
  ["lock", LOCK],
  ["lamp", LAMP],
])("the %s", (name, wiring) => {
  function rig(options = {}) {
    const { bench, latest } = pedestals({}, options);
    return { bench, output: () => latest.outputs[name], runs: runsOf(bench, wiring) };
  }

  test("is driven off at boot, and never blips through a power cycle", () => {
    const { bench, runs } = rig();
    bench.do("power-cycle", "fault crash", "wait 500");
    expect(bench.board.pins.driven(wiring.pin)).toBe(wiring.active === "low" ? 1 : 0);
    expect(runs).toEqual([]);
  });

  test("goes off by itself, across the tick counter's wrap", () => {
    const { bench, output, runs } = rig({ startTicks: 2 ** 31 - 500 });
    output().on(1000);
    bench.do("wait 50", `expect outputs.${name} on`, "wait 1000", `expect outputs.${name} off`);
    expect(runs).toEqual([{ atMs: about(0), ms: about(1000) }]);
    expect(output().resting).toBe(false);
  });

  test("stops at its limit, says so, and starts the next run when it has rested", () => {
    const { bench, output, runs } = rig();
    output().onLimit = () => output().on(200);
    bench.terminal.type("");
    output().on();
    bench.advance(wiring.maxOnMs + wiring.restMs + 1000);
    expect(runs).toEqual([
      { atMs: about(0), ms: about(wiring.maxOnMs) },
      { atMs: about(wiring.maxOnMs + wiring.restMs), ms: about(200) },
    ]);
    expect(bench.terminal.reply).toContainEqual(
      expect.stringContaining(`warning: ${name} reached the pin map's maxOnMs`),
    );
  });

  test.each([
    ["asks again and again", (output) => output.on(60)],
    ["switches off and on", (output) => [output.off(), output.on()]],
  ])("keeps its share of the time for a game that %s", (_, insist) => {
    const { bench, output, runs } = rig();
    for (let ms = 0; ms < 20_000; ms += 50) {
      insist(output());
      bench.advance(50);
    }
    const share = wiring.maxOnMs / (wiring.maxOnMs + wiring.restMs);
    expect(totalOf(runs, 20_000)).toBeGreaterThan(wiring.maxOnMs);
    expect(totalOf(runs, 20_000)).toBeLessThanOrEqual(wiring.maxOnMs + share * (20_000 - wiring.maxOnMs) + 10);
  });

  test.each([
    ["fault crash", 0],
    ["fault overflow", 300],
    ["fault stall ms=60000", 1300],
    ["power off", 0],
  ])("is off after %s, within %d ms", (line, ms) => {
    const { bench, output, runs } = rig();
    output().on();
    bench.do("wait 100", line, "wait 2000");
    expect(runs).toEqual([{ atMs: about(0), ms: about(100 + ms) }]);
  });

  test("cannot be had again at once by restarting", () => {
    const { bench, output, runs } = rig();
    output().on();
    bench.do(`wait ${wiring.maxOnMs - 100}`, "power-cycle");
    output().on(100);
    bench.advance(wiring.restMs + 200);
    expect(runs[1].atMs).toEqual(about(wiring.maxOnMs - 100 + wiring.restMs));
  });
});

test("a game that hangs after a short run at every boot is held to the limit", () => {
  const { bench, latest } = pedestals();
  const runs = runsOf(bench, LOCK);
  for (let boot = 0; boot < 6; boot++) {
    latest.outputs.lock.on(1);
    bench.do("fault stall ms=5000", "wait 1350");
  }
  expect(totalOf(runs, Infinity)).toBeLessThanOrEqual(LOCK.maxOnMs);
});

test("a short run, or a cold load, needs no rest after a restart", () => {
  const { bench, latest } = pedestals();
  latest.outputs.lock.on(500);
  latest.outputs.lamp.on(6000);
  bench.do("wait 1000", "power-cycle");
  expect(bench.ask("status")).toContain("outputs: lock is off");
  bench.do("wait 62000", "power-cycle");
  expect(latest.outputs.lamp.resting).toBe(false);
});

test("a blinking lamp writes to flash once", () => {
  const { bench, latest } = pedestals();
  const stored = new Set<string>();
  for (let blink = 0; blink < 8; blink++) {
    latest.outputs.lamp.on(200);
    bench.advance(1000);
    stored.add(JSON.stringify([...bench.board.flash.contents]));
  }
  expect(stored.size).toBe(1);
});

test("a scenario sees a pulse that is over before its line is", () => {
  const { bench, latest } = pedestals();
  latest.buttons.open.onAction = () => latest.outputs.lock.on(100);
  expect(bench.do("press open", "expect outputs.lock on")).toMatchObject({ outputs: { lock: "off" } });
  expect(() => bench.do("expect outputs.lock off")).toThrow("expected outputs.lock to be off, but it was on");
  expect(() => bench.do("wait 1", "expect outputs.lock on")).toThrow("but it was off");
  expect(() => bench.do("expect outputs.door on")).toThrow('unknown output "door"; expected one of: lock, lamp');
});

test("off forgets a run that waits for the end of a rest", () => {
  const { bench, latest } = pedestals();
  const runs = runsOf(bench, LAMP);
  latest.outputs.lamp.on();
  bench.advance(LAMP.maxOnMs + 100);
  latest.outputs.lamp.on();
  latest.outputs.lamp.off();
  bench.advance(2000);
  expect(runs).toHaveLength(1);
});

test.each([NaN, -1])("a time of %d is refused", (ms) => {
  expect(() => pedestals().latest.outputs.lock.on(ms)).toThrow(`an output cannot be on for ${ms} ms`);
});

test("the self-test works one output after another, and leaves alone one that is in use", () => {
  const { bench } = pedestals();
  const [lock, lamp] = [runsOf(bench, LOCK), runsOf(bench, LAMP)];
  bench.do("console selftest", "wait 1000", "press open", "press light");
  expect(lock).toEqual([{ atMs: expect.any(Number), ms: about(500) }]);
  expect(lamp).toEqual([{ atMs: about(lock[0].atMs + 1000), ms: about(500) }]);
  bench.do("press light");
  expect(bench.ask("selftest")).toContain("skipped: the output lamp, because the machine is using it");
});

test("a welded relay shows in a scenario, and a coil's spikes do not lose the cards", () => {
  const { bench, latest } = pedestals();
  bench.do("fault output-welded output=lamp", "expect outputs.lamp on", "fault clear", "expect outputs.lamp off");
  const snapshot = bench.do("place owl on north", "fault output-spikes", "press open");
  expect(latest.readers.north.statistics.faults).toBe(1);
  expect(snapshot).toMatchObject({ right: ["north"], arrivals: 1 });
});

describe("a board that is given other firmware", () => {
  /** Boots `next` with the flash that `first` has left. */
  function reflash(first, next) {
    const { contents } = new ScriptedBench(first).board.flash;
    const bench = new ScriptedBench(next);
    bench.board.flash.contents.clear();
    for (const [key, value] of contents) bench.board.flash.contents.set(key, value);
    bench.do("power-cycle");
    return bench;
  }
  const withOutputs = (outputs) => ({ game: PEDESTALS.game, pinMap: { ...PEDESTALS_PINS, outputs } });

  test("holds each old output at its own off level, until it is rewired", () => {
    const game = { ...PEDESTALS.game, parts: [], named: {}, create: () => ({ snapshot: () => ({ running: true }) }) };
    const { board, target, console } = PEDESTALS_PINS;
    const bench = reflash(PEDESTALS, {
      game,
      pinMap: { board, target, console, leds: { red: 26, green: 25, yellow: 27 } },
    });
    expect(bench.snapshot().stopped).toBe(
      "this board was wired for pedestals, with a switched lock on GPIO 25 and a switched lamp on GPIO 26, which are left off",
    );
    expect({ lock: bench.board.pins.driven(25), lamp: bench.board.pins.driven(26) }).toEqual({ lock: 0, lamp: 1 });
    expect(bench.do("console rewired")).toMatchObject({ running: true });
  });

  test.each([
    [
      "a pump's pin is now an active-low output's",
      BALLOON,
      withOutputs({ lock: { ...LAMP, pin: BALLOON.pinMap.pump.motor }, lamp: { ...LOCK, pin: 33 } }),
      BALLOON.pinMap.pump.motor,
    ],
    [
      "an active-low output is now active-high",
      PEDESTALS,
      withOutputs({ lock: LOCK, lamp: { ...LAMP, active: "high" } }),
      LAMP.pin,
    ],
  ])("leaves the pin to its resistor if %s", (_, first, next, pin) => {
    const bench = reflash(first, next);
    const { pins } = bench.board;
    expect({ withPullDown: pins.level(pin, 0), withPullUp: pins.level(pin, 1) }).toEqual({
      withPullDown: 0,
      withPullUp: 1,
    });
    expect(bench.do("console rewired")).not.toHaveProperty("stopped");
  });

  test("starts at once if only a limit has changed", () => {
    const bench = reflash(PEDESTALS, withOutputs({ lock: { ...LOCK, maxOnMs: 9000 }, lamp: LAMP }));
    expect(bench.snapshot()).not.toHaveProperty("stopped");
  });
});
