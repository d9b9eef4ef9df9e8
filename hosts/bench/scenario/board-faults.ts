import type { CutOutcome } from "../../../hardware/virtual/esp32/flash.js";
import { REBOOT_MS } from "../bench.js";
import { changing, count, duration, MAX_DURATION_MS, type Faults } from "../lines/fault.js";

const LAST_GPIO = 48;
const CUT_OUTCOMES: readonly CutOutcome[] = ["lost", "old", "new"];

/** The processor, its storage and its wires, which every machine has. */
export const BOARD_FAULTS: Faults = {
  crash: {
    summary: "An uncaught exception restarts the ESP32; the other chips keep their state",
    prepare: () => (bench) => bench.crash(),
  },
  overflow: {
    summary: "A stack overflow restarts the ESP32 without calling the abort hook",
    prepare: () => (bench) => bench.crash({ abortHook: false, rebootMs: REBOOT_MS }),
  },
  stall: {
    summary: "JavaScript does not run for a while",
    prepare: (options) => {
      const ms = options.number("ms", 500, 1, MAX_DURATION_MS);
      return (bench) => bench.stall(ms);
    },
  },
  cut: {
    summary: "The wire on one GPIO is cut; `selftest` on the console looks for it",
    prepare: (options) => {
      const pin = options.number("gpio", 19, 0, LAST_GPIO);
      return ({ board: { pins }, faults }) => {
        const isMended = (): boolean => !pins.isCut(pin);
        faults.hold(pins, pin, () => pins.set(pin, { cut: false }), undefined, isMended);
        pins.set(pin, { cut: true });
      };
    },
  },
  mend: {
    summary: "Every cut wire is mended",
    prepare:
      () =>
      ({ board: { pins } }) => {
        for (let pin = 0; pin <= LAST_GPIO; pin++) if (pins.isCut(pin)) pins.set(pin, { cut: false });
      },
  },
  clear: {
    summary: "Every fault that is still in force ends now, but for a stall",
    prepare: (options) => {
      const only = options.text("only");
      return (bench) => bench.faults.clear(only);
    },
  },
  "storage-cut": {
    summary: "The power goes in the middle of a coming write to storage, and stays off",
    prepare: (options) => {
      const write = count(options, "write", 1);
      const outcome = options.choice("key", CUT_OUTCOMES);
      return (bench) => {
        const { flash } = bench.board;
        const { faults } = bench;
        const description = faults.latest;
        faults.hold(flash, "cut", () => flash.keepPower());
        flash.cutPowerAt(write, outcome, () => {
          faults.clear(description);
          bench.powerOff();
        });
      };
    },
  },
  "storage-full": {
    summary: "Storage refuses every write",
    prepare: (options) => changing(({ board }) => board.flash, { full: true }, duration(options, 10_000)),
  },
  "storage-foreign": {
    summary: "From the next restart, storage is in another program's format and cannot be opened",
    prepare: () => changing(({ board }) => board.flash, { foreign: true }),
  },
};
