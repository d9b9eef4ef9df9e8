import { expect, test } from "@jest/globals";
import { Records } from "../../modules/storage/records.js";

function flash() {
  const contents = new Map<string, Uint8Array>();
  const store = {
    writes: 0,
    isFull: false,
    read: (key: string) => contents.get(key)?.slice().buffer,
    write(key: string, value: Uint8Array) {
      if (store.isFull) throw new Error("no space");
      store.writes++;
      contents.set(key, value);
    },
    delete: (key: string) => void contents.delete(key),
  };
  return store;
}

test.each([0, -3, 12.5, 2 ** 40])("%d outlasts a restart", (value) => {
  const store = flash();
  new Records(store).number("best").value = value;
  expect(new Records(store).number("best")).toMatchObject({ value, isSet: true });
});

test("a best time is the first, and then any lower one", () => {
  const best = new Records(flash()).number("best");
  expect([900, 950, 900, 400].map((ms) => best.keepLowest(ms))).toEqual([true, false, false, true]);
  expect(best.value).toBe(400);
});

test("a best score is any higher one, and 0 beats nothing", () => {
  const best = new Records(flash()).number("best");
  expect([0, 3, 3, 2, 4].map((score) => best.keepHighest(score))).toEqual([false, true, false, false, true]);
  expect(best.value).toBe(4);
});

test("the same value is not written again", () => {
  const store = flash();
  const plays = new Records(store).number("plays");
  plays.value = 1;
  plays.value = 1;
  expect(store.writes).toBe(1);
});

test("with full storage the game goes on, and status has the reason", () => {
  const store = flash();
  const records = new Records(store);
  store.isFull = true;
  records.number("best").value = 7;
  expect(records.number("best").value).toBe(7);
  expect(records.problems).toEqual(["best could not be stored (no space)"]);
});

test("bad names and values are refused", () => {
  const records = new Records(flash());
  records.open("settings", 1);
  expect(() => records.number("bestTime")).toThrow("small letters, digits and hyphens");
  expect(() => records.number("a".repeat(14))).toThrow("up to 13");
  expect(() => records.number("settings")).toThrow("already in use");
  expect(() => records.number("best").keepLowest(NaN)).toThrow("best cannot be NaN");
});
