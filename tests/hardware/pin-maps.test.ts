import { expect, test } from "@jest/globals";
import { PIN_MAPS } from "../../hardware/boards/index.js";
import { range } from "../support/hex.js";

const STRAPPING = [0, 2, 5, 12, 15];
const FLASH_AND_PSRAM = [...range(6, 6), 16, 17];

test.each(Object.entries(PIN_MAPS))("the %s pin map uses each pin once, and no unsafe one", (_, map) => {
  const pins = Object.values(map)
    .filter((part) => typeof part === "object")
    .flatMap((part) => Object.entries(part).filter(([signal]) => signal !== "port"))
    .flatMap(([, pin]) => pin as number | number[]);
  expect(pins.length).toBeGreaterThan(5);
  expect(new Set(pins).size).toBe(pins.length);
  expect(pins.filter((pin) => [...STRAPPING, ...FLASH_AND_PSRAM].includes(pin))).toEqual([]);
});
