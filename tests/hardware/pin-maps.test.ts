import { expect, test } from "@jest/globals";
import { GAMES } from "../../games/index.js";
import { BOARD_MAPS } from "../../hardware/boards/index.js";
import { wiringProblems } from "../../hardware/boards/wiring-problems.js";
import { range } from "../support/hex.js";

const { devkit, s3 } = BOARD_MAPS;
const UNSAFE = {
  devkit: [0, 2, 5, 12, 15, ...range(6, 6), 16, 17],
  s3: [0, 3, 45, 46, 19, 20, ...range(16, 22)],
};
const SHIPPED = (["devkit", "s3"] as const).flatMap((board) => GAMES.map((game) => [game.name, board, game] as const));

test.each(SHIPPED)("the %s map for the %s uses each pin once, and no unsafe one", (name, board, game) => {
  const map = BOARD_MAPS[board][name];
  const pins = Object.values(map)
    .filter((part) => typeof part === "object")
    .flatMap((part) => Object.entries(part).filter(([signal]) => signal !== "port"))
    .flatMap(([, pin]) => pin as number | number[]);
  expect(pins.length).toBeGreaterThan(5);
  expect(new Set(pins).size).toBe(pins.length);
  expect(pins.filter((pin) => UNSAFE[board].includes(pin))).toEqual([]);
  expect(wiringProblems(map, game.parts)).toEqual([]);
});

const buzzer = (pin: number) => ({ buzzer: { pin } });
const sensor = (pin: number, others: number[]) => ({ slot: { sensors: [...others, pin] } });

test.each([
  [devkit.concentration, buzzer(25), "GPIO 25 is used by leds.red and buzzer.pin"],
  [devkit.balloon, sensor(36, [36, 39, 34, 35]), "GPIO 36 is used by slot.sensors[0] and slot.sensors[4]"],
  [devkit.concentration, buzzer(34), "buzzer.pin: GPIO 34 is input-only"],
  [devkit["grid-wars"], { grid: undefined, button: { pin: 35 } }, "button.pin: GPIO 35 has no pull-up"],
  [devkit.concentration, buzzer(24), "GPIO 24 does not exist on an ESP32 module"],
  [devkit.concentration, buzzer(-1), "GPIO -1 does not exist"],
  [devkit.concentration, buzzer(7), "GPIO 7 is wired to the flash"],
  [devkit.concentration, buzzer(16), "GPIO 16 is wired to the PSRAM"],
  [devkit.concentration, buzzer(12), "GPIO 12 is a strapping pin"],
  [devkit.concentration, { matrix: { select: 2 } }, "GPIO 2 is a strapping pin"],
  [devkit.balloon, { pump: { motor: 5, valve: 26 } }, "pump.motor: GPIO 5 is a strapping pin that is high during boot"],
  [devkit.balloon, { pump: { motor: 25, valve: 14 } }, "pump.valve: GPIO 14 is high during boot"],
  [devkit.balloon, sensor(13, [36, 39, 34, 35]), "slot.sensors[4]: GPIO 13 is on ADC2"],
  [devkit.balloon, sensor(21, [36, 39, 34, 35]), "GPIO 21 is not an analog input. Free pins that suit it: 32, 33."],
  [devkit.balloon, { console: { port: 1, transmit: 21, receive: 22 }, ...buzzer(1) }, "GPIO 1 is the transmit line"],
  [devkit.balloon, { console: { port: 3, transmit: 1, receive: 3 } }, "there is no UART 3"],
  [devkit.balloon, { spi: { port: 0, clock: 18, out: 23 } }, "spi.port: 0 belongs to the flash"],
  [devkit.balloon, { spi: undefined }, '"spi" is missing'],
  [devkit.concentration, { spi: devkit.balloon.spi }, "spi.in is missing"],
  [devkit.balloon, { target: "esp32/esp32c3" }, 'target "esp32/esp32c3" is not known'],
  [s3.concentration, buzzer(23), "GPIO 23 does not exist on an ESP32-S3 module"],
  [s3.concentration, buzzer(19), "GPIO 19 is a data line of the chip's USB port"],
  [s3.concentration, buzzer(27), "GPIO 27 is wired to the flash"],
  [s3.concentration, buzzer(35), "GPIO 35 is wired to the PSRAM"],
  [s3.concentration, buzzer(46), "GPIO 46 is a strapping pin"],
  [s3.balloon, sensor(13, [4, 5, 6, 7]), "GPIO 13 is on ADC2"],
  [s3.balloon, sensor(40, [4, 5, 6, 7]), "GPIO 40 is not an analog input"],
])("mistake %# is refused with its reason", (map, change, reason) => {
  expect(wiringProblems({ ...map, ...change }, [])).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["a chip select on GPIO 5", devkit.concentration, { reader: { select: 5, reset: 22 } }],
  ["MISO on an input-only pin", devkit.concentration, { spi: { port: 1, clock: 18, in: 34, out: 23 } }],
  ["an output on ADC2", devkit.concentration, buzzer(13)],
  ["an output on the S3's GPIO 39", s3.concentration, buzzer(39)],
])("%s is safe", (_, map, change) => {
  expect(wiringProblems({ ...map, ...change }, [])).toEqual([]);
});

test("every problem is reported at once, with the parts that the game lacks", () => {
  const map = { ...devkit.balloon, ...buzzer(0), pump: { motor: 4, valve: 9 } };
  expect(wiringProblems(map, ["reader", "matrix", "link"])).toEqual(
    [/"reader" is missing/, /GPIO 4 is used by/, /GPIO 0 is a strapping/, /GPIO 9 .* flash/].map(expect.stringMatching),
  );
});
