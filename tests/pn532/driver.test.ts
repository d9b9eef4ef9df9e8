import "../support/with-pn532.js";
import { describe, expect, test } from "@jest/globals";
import { ClassicCard } from "../../hardware/virtual/cards/classic.js";
import { bytes, range } from "../support/hex.js";
import { readerRig } from "../support/reader-rig.js";

/** A rig with a card at rest, some way into a poll. */
function resting(phase = 0, options = {}) {
  const rig = readerRig({ seed: phase + 1, ...options });
  const card = new ClassicCard(bytes("01020304"));
  rig.field.place(card);
  rig.advance(100 + phase);
  return { ...rig, card };
}

describe.each([
  ["a supply spike", (chip) => chip.loseConfiguration()],
  [
    "a spike that leaves MISO high, which looks like a chip that is ready",
    (chip) => {
      chip.sleepingByte = 0xff;
      chip.loseConfiguration();
    },
  ],
  ["a hang", (chip) => (chip.hung = true)],
  ["overheating", (chip) => chip.overheat()],
  ["a lost setting", (chip) => chip.registers.set(0x15, 0)],
  ["parity that is switched off", (chip) => chip.registers.set(0x1d, 0x10)],
])("%s", (_, strike) => {
  test("is reported and mended at any point in the poll, and a resting card stays one tap", () => {
    for (const phase of range(20)) {
      const { chip, advance, reader, events } = resting(phase);
      strike(chip);
      advance(250);
      expect(reader.statistics.faults).toBe(1);
      expect(reader.health).toBe("ok");
      expect(events()).toEqual(["+01020304"]);
    }
  });
});

test("encryption that is left on does not make a card leave", () => {
  for (const phase of range(20)) {
    const { chip, advance, events } = resting(phase);
    chip.registers.set(0x08, 0x08, 0x08);
    advance(1000);
    expect(events()).toEqual(["+01020304"]);
  }
});

test("with no reset wire, a spike is mended, and a chip that hangs is reported as stuck", () => {
  const { chip, advance, reader } = resting(0, { resetWire: false });
  chip.loseConfiguration();
  advance(250);
  expect(reader.health).toBe("ok");
  chip.hung = true;
  advance(3000);
  expect(reader.health).toBe("stuck");
});

test("the slowest chip that the manual allows is woken, and is no fault", () => {
  const { chip, advance, field, events, health, work } = readerRig({ settleMs: 0 });
  Object.assign(chip, { oscillatorUs: 2000, slowAckUs: 15_000 });
  const card = new ClassicCard(bytes("01020304"));
  field.place(card);
  advance(1000);
  const block = work(card, function* ({ classic }) {
    yield* classic.authenticate(4);
    return yield* classic.readBlock(4);
  });
  expect(block).toEqual(new Uint8Array(16));
  expect(events()).toEqual(["+01020304"]);
  expect(health).toEqual(["ok"]);
});

test.each([true, false])("a whole block is read when omitsPreamble is %s", (omitsPreamble) => {
  const { chip, card, work, health } = resting();
  chip.omitsPreamble = omitsPreamble;
  const block = work(card, function* ({ classic }) {
    yield* classic.authenticate(4);
    return yield* classic.readBlock(4);
  });
  expect(block).toEqual(new Uint8Array(16));
  expect(health).toEqual(["ok"]);
});

test("the antenna is driven as the chip's own firmware drives it for type A", () => {
  const { chip } = resting();
  // GsNOn, CWGsP and RxThreshold.
  expect([0x27, 0x28, 0x18].map((address) => chip.registers.get(address))).toEqual([0xf4, 0x3f, 0x85]);
});

test("a response that is damaged on the bus is never taken for a card's bytes", () => {
  const { board, card, chip, work } = resting();
  chip.omitsPreamble = false;
  const exchange = board.spi!.exchange.bind(board.spi);
  board.spi!.exchange = (buffer, controller) => {
    exchange(buffer, controller);
    // A READ's response has a LEN of 15h, which is A8h on the bus.
    if (buffer[4] === 0xa8) buffer[12] ^= 1;
  };
  const result = work(card, function* ({ classic }) {
    yield* classic.authenticate(4);
    return yield* classic.readBlock(4);
  });
  expect(result).toBe("reader");
});

test("work and a new gain wait for no more than the poll that is going on", () => {
  for (const phase of range(20)) {
    const { reader, advance, chip } = resting(phase);
    let started = false;
    const work = function* () {
      started = true;
      yield 0;
    };
    reader.withCard("01020304", work, () => {});
    reader.configure({ gain: 6 });
    advance(45);
    expect(started).toBe(true);
    expect(chip.registers.get(0x26) >> 4).toBe(6);
  }
});

test("a card that is swiped twice, 100 ms apart, arrives twice", () => {
  for (const phase of range(20)) {
    const { field, card, advance, events } = resting(phase);
    field.lift(card);
    advance(100);
    field.place(card);
    advance(80);
    expect(events()).toEqual(["+01020304", "-01020304", "+01020304"]);
  }
});

test("close switches the field off at any point in the poll, with no reset wire", () => {
  for (const phase of range(20)) {
    const { reader, card, advance } = resting(phase, { resetWire: false });
    reader.close();
    advance(5);
    expect(card.state).toBe("off");
  }
});
