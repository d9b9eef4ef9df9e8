import { describe, expect, test } from "@jest/globals";
import { Buzzer } from "../../modules/buzzer/buzzer.js";
import { tune } from "../../modules/buzzer/tune.js";
import { Alarm, elapsedSince } from "../../modules/io/clock.js";
import { Leds } from "../../modules/leds/leds.js";
import { MAX7219 } from "../../modules/matrix/max7219.js";
import { BLANK, orientedRow, picture, TEST_PICTURE } from "../../modules/matrix/picture.js";
import { frame, MatrixScreen } from "../../modules/matrix/screen.js";
import { SPIBus } from "../../modules/spi-bus/spi-bus.js";
import { range } from "../support/hex.js";
import { bareBoard } from "../support/reader-rig.js";

function matrixRig() {
  const rig = bareBoard();
  const { SPI, Digital } = rig.io;
  const bus = new SPIBus({ bus: { io: SPI, port: 2, clock: 18, in: 19, out: 23 }, Digital, selects: [21, 4] });
  return {
    ...rig,
    bus,
    chip: rig.board.models.matrix!,
    matrix: new MAX7219({ display: { io: bus.device(4) }, clock: rig.clock }),
  };
}

describe("Alarm", () => {
  test("rings once, and can be set again from its own callback", () => {
    const { clock, advance } = bareBoard();
    const rings: number[] = [];
    const alarm = new Alarm(clock, () => rings.push(clock.Time.ticks) < 3 && alarm.set(10));
    advance(20);
    alarm.set(5);
    advance(200);
    expect(rings).toEqual([25, 35, 45]);
  });

  test("can be put off by another timer in the very tick when it is due", () => {
    const { clock, advance } = bareBoard();
    const rings: number[] = [];
    clock.Timer.set(() => alarm.set(100), 10);
    const alarm = new Alarm(clock, () => rings.push(clock.Time.ticks));
    alarm.set(10);
    advance(300);
    expect(rings).toEqual([110]);
  });

  test.each([2 ** 31 - 5, 2 ** 32 - 5])("elapsed time is right across the rollover from %i", (startTicks) => {
    const { clock, advance } = bareBoard({ startTicks });
    const start = clock.Time.ticks;
    advance(30);
    expect(elapsedSince(clock, start)).toBe(30);
  });
});

test("a shared bus's device also serves a driver that writes and flushes, as ECMA-419 has it", () => {
  const { bus, chip } = matrixRig();
  const spi = new (bus.device(4))({} as never);
  for (const row of [1, 2]) {
    spi.write(Uint8Array.of(row, 0xa0 + row));
    spi.flush(true);
  }
  expect(chip.rows.slice(0, 2)).toEqual([0xa1, 0xa2]);
});

describe("MAX7219", () => {
  test("sends only the rows that changed, and never selects the reader", () => {
    const { matrix, chip, board } = matrixRig();
    const cost = (next: readonly number[]) => {
      const before = board.spi!.transactions.matrix;
      matrix.show(next);
      expect(chip.rows).toEqual(next);
      return board.spi!.transactions.matrix - before;
    };
    expect(cost(TEST_PICTURE)).toBe(8);
    expect(cost(TEST_PICTURE)).toBe(0);
    expect(cost([0, 0, ...TEST_PICTURE.slice(2)])).toBe(2);
    expect(board.spi!.transactions.reader).toBe(0);
  });

  test.each(range(8))("orientation %i puts every dot where its three bits say", (orientation) => {
    const withDot = (x: number, y: number) => range(8).map((row) => (row === y ? 0x80 >> x : 0));
    for (const [x, y] of range(64).map((dot) => [dot & 7, dot >> 3])) {
      const along = orientation & 1 ? 7 - x : x;
      const line = orientation & 2 ? 7 - y : y;
      const source = orientation & 4 ? withDot(line, along) : withDot(along, line);
      expect(range(8).map((row) => orientedRow(source, row, orientation))).toEqual(withDot(x, y));
    }
  });

  test("configure changes only what it is given, and nothing if a value is bad", () => {
    const { matrix, chip } = matrixRig();
    matrix.configure({ brightness: 15 });
    expect(() => matrix.configure({ brightness: 0, orientation: 8 })).toThrow(RangeError);
    expect(matrix.configuration).toEqual({ brightness: 15, orientation: 0 });
    expect(chip.brightness).toBe(1);
  });

  test("close darkens it, and the bus then frees its pins", () => {
    const { matrix, chip, bus, io } = matrixRig();
    matrix.show(TEST_PICTURE);
    matrix.close();
    matrix.close();
    expect(chip.rows).toEqual(BLANK);
    expect(() => bus.device(13)).toThrow("not a select pin");
    bus.close();
    expect(() => new io.Digital({ pin: 18, mode: io.Digital.Output })).not.toThrow();
  });

  test("an animation plays over the resting picture", () => {
    const { matrix, chip, clock, advance } = matrixRig();
    const screen = new MatrixScreen(matrix, clock);
    const [a, b, c] = [1, 2, 3].map((row) => new Array(8).fill(row));
    screen.play([frame(a, 100), frame(b, 100)]);
    screen.rest(c);
    expect(range(3).map(() => [chip.rows[0], advance(101)][0])).toEqual([1, 2, 3]);
  });

  test("a badly drawn picture is refused", () => expect(() => picture("#### ....")).toThrow("eight rows"));
});

describe("Buzzer", () => {
  const rig = () => {
    const { io, clock, board, advance } = bareBoard();
    return {
      buzzer: new Buzzer({ output: { io: io.PWM, pin: 32 }, clock }),
      advance,
      tone: () => board.models.buzzer.tone,
    };
  };

  test("plays pitches and rests for their lengths, and then is silent", () => {
    const { buzzer, advance, tone } = rig();
    buzzer.play(tune("A4:100 -:100 C#5:100 C4:100"));
    advance(50);
    expect(range(5).map(() => [tone().hz, advance(100)][0])).toEqual([440, 0, 554, 262, 0]);
  });

  test("a new tune replaces the old, and the volume sets the duty", () => {
    const { buzzer, advance, tone } = rig();
    const loudness = (volume: number) => (buzzer.configure({ volume }), buzzer.play(tune("A4:5000")), tone().loudness);
    expect(loudness(0)).toBe(0);
    expect(loudness(1)).toBeGreaterThan(0);
    expect(loudness(5)).toBeLessThan(0.5);
    expect(loudness(10)).toBe(1);
    buzzer.play(tune("A5:10"));
    advance(20);
    expect(tone().hz).toBe(0);
  });

  test("a note that cannot be read is named", () => expect(() => tune("A4:100 H2:50")).toThrow('"H2:50"'));
});

test("LEDs flash at two speeds, and a passing pattern gives way to the resting one", () => {
  const { io, clock, board, advance } = bareBoard();
  const leds = new Leds({ io: io.Digital, pins: { a: 25, b: 26 }, clock });
  const watch = (beats: number) => {
    const levels = range(beats).map(() => [board.pins.level(25), board.pins.level(26), advance(170)]);
    return [0, 1].map((led) => levels.map((level) => level[led]).join(""));
  };
  leds.rest({ a: "flash", b: "fast-flash" });
  advance(10);
  expect(watch(8)).toEqual(["11100011", "10101010"]);
  leds.play({ b: "on" }, 500);
  advance(10);
  expect(watch(7)).toEqual(["0001110", "1111010"]);
});
