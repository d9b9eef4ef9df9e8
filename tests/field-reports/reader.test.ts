/** Each test injects the fault behind a public bug report about the reader. docs/models.md links to the reports. */

import { describe, expect, test } from "@jest/globals";
import { Card } from "../../hardware/virtual/cards/card.js";
import { ClassicCard } from "../../hardware/virtual/cards/classic.js";
import { Sticker } from "../../hardware/virtual/cards/sticker.js";
import type { SelectedCard } from "../../modules/rfid/selected-card.js";
import { Table, valueBlock } from "../support/concentration.js";
import { bytes, hex, range } from "../support/hex.js";
import { readerRig } from "../support/reader-rig.js";

const classic = (uid = "ddd803d4") => new ClassicCard(bytes(uid));
const FF_KEY = bytes("ffffffffffff");

function withRestingCard() {
  const rig = readerRig();
  const card = classic();
  rig.field.place(card);
  rig.advance(100);
  return { ...rig, card };
}

function* readBlock4({ classic }: SelectedCard) {
  yield* classic.authenticate(4);
  return hex(yield* classic.readBlock(4));
}

describe("card presence", () => {
  test("1. a resting card arrives once in 1,000 polls", () => {
    const { field, advance, events } = withRestingCard();
    let polls = 0;
    field.onAir = (event) => void (event.from === "reader" && event.frame.bytes[0] === 0x52 && polls++);
    while (polls < 1000) advance(100);
    expect(events()).toEqual(["+ddd803d4"]);
  });

  test("2. ten damaged wake-ups are no removal, and a card lifted among them is seen to go and come back", () => {
    const { field, advance, events, card } = withRestingCard();
    field.damagedWakeUps = 10;
    advance(1000);
    expect(field.damagedWakeUps).toBe(0);
    expect(events()).toEqual(["+ddd803d4"]);
    field.damagedWakeUps = 10;
    advance(50);
    field.lift(card);
    advance(100);
    field.place(card);
    advance(100);
    expect(events()).toEqual(["+ddd803d4", "-ddd803d4", "+ddd803d4"]);
  });

  test("2. answers that stay damaged are given up after 1.5 s, and the card is then found again", () => {
    const { field, advance, events } = withRestingCard();
    const receive = field.receive.bind(field);
    field.receive = (...given) => {
      const reception = receive(...given);
      return reception && { ...reception, parityError: true };
    };
    advance(1400);
    expect(events()).toEqual(["+ddd803d4"]);
    advance(200);
    field.receive = receive;
    advance(100);
    expect(events()).toEqual(["+ddd803d4", "-ddd803d4", "+ddd803d4"]);
  });

  test("3. a close card rests for ten minutes at the default gain, and presence never writes to flash", () => {
    const run = (setting: string, ms: number) => {
      const table = new Table();
      const [card] = table.storeDeck(2);
      table.ask(setting);
      const changes = table.board.flash.changes;
      let damaged = 0;
      table.board.models.reader.field.onAir = (event) =>
        void (event.from === "card" && event.reception.parityError && damaged++);
      table.do("fault close-card");
      table.tap(card, ms, 0);
      expect(table.snapshot().arrivals).toBe(1);
      expect(table.board.flash.changes).toEqual(changes);
      return damaged / ms;
    };
    // The highest gain mishears far more, and even that is no removal.
    expect(run("set gain 7", 120_000)).toBeGreaterThan(50 * run("set gain", 600_000));
  });
});

describe("reader health", () => {
  test("4. after a spike resets its registers, the reader is reconfigured and the game goes on", () => {
    const table = new Table();
    const deck = table.storeDeck(4);
    table.swipe(deck[0]);
    table.do("fault reader-reset");
    expect(table.swipe(deck[1])).toMatchObject({ last: "match" });
    expect(table.ask("status")).toContain("reader: ok, version 92, cards on it 0, faults 1");
  });

  test("5. encryption is off after a card is pulled mid-session, and is cleared if it comes on by itself", () => {
    const { work, field, card, chip, advance, events } = withRestingCard();
    const result = work(card, function* ({ classic }) {
      yield* classic.authenticate(4);
      field.lift(card);
      yield* classic.readBlock(4);
    });
    advance(100);
    expect(result).toBe("lost");
    expect(chip.registers.get(0x08)).toBe(0);
    chip.registers.set(0x08, 0x08);
    field.place(classic("01020304"));
    advance(50);
    expect(events().at(-1)).toBe("+01020304");
  });

  test.each([0xff, 0x00])(
    "6. MISO stuck at %i is a reader fault, not a card, and is mended within 2 s of clearing",
    (miso) => {
      for (const stuckMs of range(24).map((i) => 30 + 113 * i)) {
        const { board, advance, health, events, chip, field } = readerRig();
        board.spi!.stuckInput = miso;
        advance(stuckMs);
        expect(health).toEqual(["ok", "dead"]);
        expect(events()).toEqual([]);
        board.spi!.stuckInput = undefined;
        chip.loseConfiguration();
        field.place(classic());
        advance(2000);
        expect(health.at(-1)).toBe("ok");
        expect(events()).toEqual(["+ddd803d4"]);
      }
    },
  );

  test.each(["12", "88", "92"])("7. version %s works, with a slow start and a self-test that would fail", (version) => {
    const table = new Table();
    table.do(`fault reader-clone version=${version} start=400`);
    table.powerOn();
    table.advance(500);
    table.enrol(2);
    expect(table.snapshot().cards).toBe(2);
    expect(table.ask("status").join()).toContain(`reader: ok, version ${version}`);
  });
});

describe("identity", () => {
  test("8. stickers that share their first three bytes are told apart, and a seven-byte Classic authenticates", () => {
    const { field, advance, events, work } = readerRig();
    for (const uid of ["04a3c6cae26180", "04a3c6cae26181"]) {
      field.place(new Sticker(bytes(uid)));
      advance(200);
    }
    expect(events()).toEqual(["+04a3c6cae26180", "+04a3c6cae26181"]);
    expect(work(classic("04a3c611223344"), readBlock4)).toBe("00".repeat(16));
  });

  test.each(range(32, 1))("9. two cards that first differ at bit %i are several, never a blend", (bit) => {
    const { field, advance, events } = readerRig();
    const other = Buffer.alloc(4);
    other.writeUInt32LE((0x5a3c96a5 ^ (-1 << (bit - 1))) >>> 0);
    for (const uid of ["a5963c5a", hex(other)]) field.place(classic(uid));
    advance(500);
    expect(events()).toEqual(["several"]);
  });

  test("9. three cards are several, and a stack that falls silent gives only real UIDs", () => {
    const three = readerRig();
    for (const uid of ["01020304", "04a3c6cae26180", "04a3c6cae26181"]) three.field.place(classic(uid));
    three.advance(500);
    expect(three.events()).toEqual(["several"]);

    const { field, advance, events, card } = withRestingCard();
    field.stacksFallSilent = true;
    field.place(classic("01020304"));
    advance(500);
    field.lift(card);
    advance(100);
    expect(events()).toEqual(["+ddd803d4", "-ddd803d4", "+01020304"]);
  });
});

describe("card memory", () => {
  test("10. the right key works after a wrong one, and after failing by chance", () => {
    const { work, card, field } = withRestingCard();
    card.memory.preset(7, bytes("a0a1a2a3a4a5 ff078069 ffffffffffff"));
    const errors: string[] = [];
    const result = work(card, function* ({ classic }) {
      try {
        yield* classic.authenticate(4, FF_KEY);
      } catch (error) {
        errors.push((error as { code: string }).code);
      }
      field.failingHandshakes = 2;
      yield* classic.authenticate(4, bytes("a0a1a2a3a4a5"));
      return (yield* classic.readBlock(4)).length;
    });
    expect(errors).toEqual(["key"]);
    expect(result).toBe(16);
    expect(field.failingHandshakes).toBe(0);
  });

  test("11. a factory card's key B is refused without passing on data, and key A then works", () => {
    const { work, card } = withRestingCard();
    const withKeyB = function* ({ classic }: SelectedCard) {
      yield* classic.authenticate(4, FF_KEY, "B");
      return hex(yield* classic.readBlock(4));
    };
    expect(work(card, withKeyB)).toBe("refused");
    expect(work(card, readBlock4)).toEqual("00".repeat(16));
    card.lenientKeyB = true;
    expect(work(card, withKeyB)).toBe("00".repeat(16));
  });

  test("12. clearing a whole card skips block 0 and every trailer", () => {
    const { work } = readerRig();
    const card = new ClassicCard(bytes("ddd803d4"), "4k");
    const refused = range(256).filter((block) => {
      const result = work(card, function* ({ classic }) {
        yield* classic.authenticate(block);
        yield* classic.writeBlock(block, new Uint8Array(16));
      });
      return result === "protected";
    });
    const trailers = [...range(32).map((sector) => 4 * sector + 3), ...range(8).map((sector) => 143 + 16 * sector)];
    expect(refused).toEqual([0, ...trailers]);
    expect(card.memory.written).toEqual(range(256).filter((block) => !refused.includes(block)));
    const asBackup = work(card, ({ classic }) => classic.changeValue({ block: 4, backup: 7, from: 1, to: 2 }));
    expect(asBackup).toBe("protected");
  });

  test("13. a payment that is interrupted at any moment is made exactly once", () => {
    const pay = function* ({ classic }: SelectedCard) {
      yield* classic.authenticate(4);
      yield* classic.changeValue({ block: 4, backup: 5, from: 100, to: 70 });
    };
    const balance = function* ({ classic }: SelectedCard) {
      yield* classic.authenticate(4);
      return (yield* classic.readValue(4, 5)).value;
    };
    const outcomes = range(130).map((halfMs) => {
      const { work, card, field, board, advance } = withRestingCard();
      card.memory.preset(4, valueBlock(100, 4));
      const pull = () => void board.clock.after(halfMs * 500, () => field.lift(card));
      const confirmed = work(card, pay, pull) === undefined;
      advance(200);
      const stored = [100, 70].find((value) => hex(valueBlock(value, 4)) === hex(card.memory.get(4))) ?? "corrupt";
      expect(work(card, balance)).toBe(stored === "corrupt" ? 100 : stored);
      expect(work(card, pay)).toBeUndefined();
      expect(card.memory.get(4)).toEqual(valueBlock(70, 4));
      return `${stored} ${confirmed ? "confirmed" : "unknown"}`;
    });
    expect([...new Set(outcomes)]).toEqual(["100 unknown", "corrupt unknown", "70 unknown", "70 confirmed"]);
  });

  test("14. a sticker is never asked to authenticate, and an unsupported card is named as such", () => {
    const table = new Table();
    const handshakes: unknown[] = [];
    table.board.models.reader.field.onAir = (event) => void (event.from === "handshake" && handshakes.push(event));
    table.enrol(2, "ultralight");
    expect(table.snapshot().cards).toBe(2);
    expect(handshakes).toEqual([]);

    const { work, samples } = readerRig();
    expect(work(new Card(bytes("08010203"), 0x20), readBlock4)).toBe("unsupported");
    expect(samples[0]).toMatchObject({ sak: 0x20, type: "unsupported" });
  });
});
