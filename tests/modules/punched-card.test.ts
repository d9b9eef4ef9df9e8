import { describe, expect, test } from "@jest/globals";
import { ClassicDecoder, normalised } from "../../modules/punched-card/classic-decoder.js";
import { PunchedCardReader } from "../../modules/punched-card/reader.js";
import { opticalFigures } from "../benchmark/optical.js";
import { BalloonTable } from "../support/balloon.js";
import { range } from "../support/hex.js";
import { bareBoard } from "../support/reader-rig.js";

/** The source's table of canonical codes and their mirrors. The other eight patterns are their own mirrors. */
const MIRRORS = { 1: 16, 2: 8, 3: 24, 5: 20, 6: 12, 7: 28, 9: 18, 11: 26, 13: 22, 15: 30, 19: 25, 23: 29 };
const codeOf = (pattern: number) =>
  Number(Object.entries(MIRRORS).find(([, mirror]) => mirror === pattern)?.[0] ?? pattern);

describe.each(["classic", "adaptive"])("the %s decoder", (decoder) => {
  const machine = (seed = 1) => {
    const table = new BalloonTable({ seed });
    if (decoder === "adaptive") table.calibrate();
    expect(table.ask("levels")[0]).toBe(`${decoder} decoder`);
    return table;
  };

  test("reads all 32 patterns as the source's table has them, either way up", () => {
    const table = machine();
    for (const way of ["", "flipped"]) {
      for (const pattern of range(30, 1)) {
        expect(table.do(`insert ${pattern} ${way}`).code).toEqual(codeOf(pattern));
        expect(table.do("remove").code).toBe(31);
      }
      expect(table.do(`insert blank ${way}`).code).toBe(0);
    }
  });

  test("reads a card on any of 30 readers, whose parts all differ", () => {
    for (const seed of range(30)) expect(machine(seed).do("insert 11 skew=1").code).toBe(11);
  });

  test("sees 31, then 0, then the code, as a slow card goes in", () => {
    const table = machine();
    table.do("slide 13 speed=20");
    const codes = range(200).map(() => table.do("wait 10").code);
    expect([...new Set(codes)]).toEqual([31, 0, 13]);
  });

  test("asks for a card that stops short to be pushed in", () => {
    const table = machine().start(2);
    table.do("slide 7 pause=2000 at=8", "wait 1500");
    expect(table.tableView()!.prompt).toBe("Push the card all the way in.");
    expect(table.do("wait 1500")).toMatchObject({ pump: true });
  });
});

describe("the classic decoder, exactly", () => {
  test("maps each channel's own range, truncating towards zero and never clamping", () => {
    expect([950, 910, 885, 900, 895].map(normalised)).toEqual([100, 100, 100, 100, 100]);
    expect([949, 909, 884, 899, 894].map(normalised)).toEqual([99, 99, 99, 99, 99]);
    expect(normalised(0, 0)).toEqual(-2);
    expect(normalised(12, 0)).toBe(0);
    expect(normalised(1023, 2)).toBe(115);
  });

  test("sets a bit above 28, clears it below 20, and waits 200 ms", () => {
    const decoder = new ClassicDecoder();
    const feed = (reading: number, ms = 0) => (decoder.update(Int16Array.of(reading, 0, 0, 0, 0), ms), decoder.pattern);
    expect([289, 290, 206, 205].map((reading) => normalised(reading, 0))).toEqual([28, 29, 20, 19]);
    expect([289, 290, 206, 205, 289].map((reading) => feed(reading))).toEqual([0, 1, 1, 0, 0]);
    expect([0, 199, 1].map((ms) => (feed(900, ms), decoder.code))).toEqual([undefined, undefined, 1]);
  });
});

describe("the adaptive decoder", () => {
  test("at three times the skew that the slot allows, it still misreads far fewer than the classic decoder", () => {
    const { adaptive, classic } = opticalFigures({ readers: 2, firstSeed: 1, skewDegrees: 3 });
    expect(adaptive.misreads).toBeLessThan(classic.misreads / 4);
  });

  test("takes no code from a card that rests at any depth, however long", () => {
    const table = new BalloonTable().calibrate();
    const slot = table.board.models.slot!;
    const seen = new Set();
    for (const tenths of [...range(30, -10), ...range(30, 115)]) {
      const ms = slot.insert(17, { skewDegrees: 1, hesitation: { atMm: tenths / 10, ms: 4000 } });
      for (let waited = 0; waited < ms + 100; waited += 50) seen.add(table.do("wait 50").code);
      table.do("remove", "wait 1000");
    }
    expect([...seen].sort()).toEqual([0, 17, 31]);
  });

  test("shows a sign, and takes nothing, while a channel stays between the levels", () => {
    const table = new BalloonTable().calibrate();
    table.do("light 900 900 450 60 900", "wait 5000");
    expect(table.snapshot().code).toBe(31);
    expect(table.tableView()!.prompt).toBe("Push the card all the way in.");
  });

  test("latches a card until the slot is empty", () => {
    const table = new BalloonTable().calibrate();
    table.do("insert 7");
    expect(table.do("light 950 950 60 60 60", "wait 1000").code).toBe(7);
    expect(table.do("remove").code).toBe(31);
  });

  test("follows LEDs that slowly dim to a tenth", () => {
    const table = new BalloonTable().calibrate();
    for (const percent of [70, 50, 35, 25, 17, 10]) table.do(`fault dim-leds percent=${percent}`, "wait 20000");
    expect(table.do("insert 13").code).toBe(13);
    expect(table.do("remove").code).toBe(31);
  });
});

describe("calibration", () => {
  test("survives a power cut, and can be forgotten", () => {
    const table = new BalloonTable().calibrate();
    table.powerOn();
    expect(table.ask("status")).toContain("slot: adaptive decoder, ok");
    table.ask("levels forget");
    table.powerOn();
    expect(table.ask("status")).toContain("slot: classic decoder, ok");
  });

  test("needs three seconds, in the lobby, of a card that was not there at boot", () => {
    const table = new BalloonTable();
    table.do("insert blank", "wait 2000", "remove", "insert blank", "power-cycle", "wait 4000", "remove");
    expect(table.start(2).calibrate().ask("levels")[0]).toBe("classic decoder");
  });

  test.each([
    [0, "channel A3 is dead"],
    [3, "channel A3 has too little contrast"],
  ])("with an LED at %i percent, it names the channel and changes nothing", (percent, problem) => {
    const table = new BalloonTable();
    table.do(`fault dim-leds channel=3 percent=${percent}`, "power-cycle");
    table.calibrate();
    expect(table.terminal.lines.slice(-2)).toEqual(["calibration failed", expect.stringContaining(problem)]);
    expect(table.ask("status").join()).toContain(`slot: classic decoder, ${problem}`);
  });

  test("can be started from the console, which mends a reader that the classic ranges do not suit", () => {
    const table = new BalloonTable();
    table.do("fault light-leak lux=30");
    expect(table.do("insert 17").code).toBe(31);
    table.do("remove", "console levels learn", "insert blank", "wait 500", "remove");
    expect(table.start(2).snapshot()).toMatchObject({ phase: "turn", players: 2 });
  });

  test("gives up if the light never changes", () => {
    const table = new BalloonTable();
    table.do("console levels learn", "wait 30000");
    expect(table.terminal.lines.at(-1)).toContain("gave up");
    expect(table.start(2).snapshot().phase).toBe("turn");
  });

  test("a channel whose conversions all fail is named", () => {
    const table = new BalloonTable();
    table.board.adc.failingPins.add(39);
    table.advance(1000);
    expect(table.ask("status").join()).toContain("channel A1 is dead");
  });
});

describe("the harness", () => {
  const EXAMPLE = " 98  95  97  92   8  |  1 1 1 1 0   |  15 = 30";
  const linesIn = (table: BalloonTable, keys: string) => {
    table.board.cable.send([...Buffer.from(keys)]);
    table.advance(20);
    const before = table.terminal.lines.length;
    table.advance(1000);
    return table.terminal.lines.length - before;
  };

  test("prints the source's example line to the character", () => {
    const table = new BalloonTable();
    table.do("light 935 870 862 833 95");
    expect(new Set(table.ask("calibrate"))).toEqual(new Set([EXAMPLE]));
  });

  test("SPACE pauses, TAB shows changes only, and the game waits until Q", () => {
    const table = new BalloonTable();
    table.ask("calibrate");
    expect(["", " ", " ", "\t"].map((keys) => linesIn(table, keys))).toEqual([10, 0, 10, 0]);
    expect(table.start(2).snapshot().phase).toBe("lobby");
    expect(table.terminal.lines.join()).toContain("1 0 0 0 1   |  17 = 17");
    expect(linesIn(table, "\tq")).toBe(0);
    expect(table.start(2).snapshot().phase).toBe("turn");
  });

  test("a build with DETECTOR_CALIBRATION=1 starts in it", () => {
    expect(linesIn(new BalloonTable({ config: { DETECTOR_CALIBRATION: "1" } }), "")).toBe(10);
  });
});

test.each([8, 10, 12, 16])("alone in another project, the reader scales from %i bits", (resolution) => {
  const { clock, advance } = bareBoard();
  let closed = 0;
  class Analog {
    resolution = resolution;
    read: () => number;
    constructor({ pin }: { pin: number }) {
      this.read = () => (pin < 2 ? 2 ** resolution - 1 : 0);
    }
    close = () => void closed++;
  }
  const reader = new PunchedCardReader({ sensor: { io: Analog, pins: range(5) }, clock });
  advance(300);
  expect([...reader.readings]).toEqual([1023, 1023, 0, 0, 0]);
  expect(reader.sample()).toEqual({ code: 3, state: "steady" });
  expect(reader.sample()).toBeUndefined();
  reader.close();
  reader.close();
  expect(closed).toBe(5);
});
