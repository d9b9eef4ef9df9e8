/** Two flipped bits in one byte get past the parity bit, so only the frame's own check can show them. */
import { expect, test } from "@jest/globals";
import { ClassicCard } from "../../hardware/virtual/cards/classic.js";
import type { RfField } from "../../hardware/virtual/cards/field.js";
import { Sticker } from "../../hardware/virtual/cards/sticker.js";
import { bytes, hex, range } from "../support/hex.js";
import { readerRig } from "../support/reader-rig.js";

const UID = "ddd803d4";

function damageFirstAnswer(field: RfField, length: number, at = 0) {
  const receive = field.receive.bind(field);
  const damage = { done: false };
  field.receive = (...heard) => {
    const reception = receive(...heard);
    if (damage.done || reception?.frame.bytes.length !== length) return reception;
    damage.done = true;
    return {
      ...reception,
      frame: { ...reception.frame, bytes: reception.frame.bytes.with(at, reception.frame.bytes[at] ^ 0x11) },
    };
  };
  return damage;
}

test("a UID that fails its check byte is never selected", () => {
  const { field, advance, events } = readerRig();
  const damage = damageFirstAnswer(field, 5);
  const selected = new Set<string>();
  field.onAir = (event) => {
    if (event.from === "reader" && event.frame.bytes[1] === 0x70) selected.add(hex(event.frame.bytes.slice(2, 6)));
  };
  field.place(new ClassicCard(bytes(UID)));
  advance(100);
  expect(damage.done).toBe(true);
  expect([...selected]).toEqual([UID]);
  expect(events()).toEqual([`+${UID}`]);
});

test("a SAK that fails its CRC does not decide the card's type", () => {
  const { field, advance, samples } = readerRig();
  const damage = damageFirstAnswer(field, 3);
  field.place(new ClassicCard(bytes(UID)));
  advance(100);
  expect(damage.done).toBe(true);
  expect(samples).toEqual([expect.objectContaining({ sak: 0x08, type: "classic-1k" })]);
});

test("a block that fails its CRC is read again", () => {
  const { field, work } = readerRig();
  const damage = damageFirstAnswer(field, 18);
  const card = new ClassicCard(bytes(UID));
  card.memory.preset(4, range(16));
  const block = work(card, function* ({ classic }) {
    yield* classic.authenticate(4);
    return [...(yield* classic.readBlock(4))];
  });
  expect(damage.done).toBe(true);
  expect(block).toEqual(range(16));
});

test("a version that fails its CRC is asked for again", () => {
  const { field, work } = readerRig();
  const STORAGE_SIZE_BYTE = 6;
  const damage = damageFirstAnswer(field, 10, STORAGE_SIZE_BYTE);
  const lastPage = work(new Sticker(bytes("04a3c6cae26180"), "ntag215"), ({ pages }) => pages.lastUserPage());
  expect(damage.done).toBe(true);
  expect(lastPage).toBe(129);
});

test("a card that is given up while it lies halted under another is found again", () => {
  const { field, advance, events } = readerRig();
  const [lower, upper] = [new ClassicCard(bytes("01020304")), new ClassicCard(bytes(UID))];
  for (const card of [lower, upper]) {
    field.place(card);
    advance(100);
  }
  // It keeps its power, and so its state, but hears nothing.
  lower.receive = () => undefined;
  advance(200);
  Reflect.deleteProperty(lower, "receive");
  advance(200);
  expect(events()).toEqual(["+01020304", `+${UID}`, "-01020304", "+01020304"]);
});
