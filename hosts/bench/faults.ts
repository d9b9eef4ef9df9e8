import { SLOTS } from "../../games/grid-wars/rules/board.js";
import { MF_CRYPTO1_ON, Reg } from "../../hardware/virtual/chips/mfrc522-registers.js";
import type { CutOutcome } from "../../hardware/virtual/esp32/flash.js";
import { INDOORS } from "../../hardware/virtual/optics/ir-board.js";
import type { PartName } from "../../modules/machine/parts.js";
import { REBOOT_MS, type Bench } from "./bench.js";
import { BOX_WIRING } from "./grid-wars/box.js";
import type { Options } from "./scenario/options.js";

export interface Fault {
  readonly summary: string;
  readonly needs?: PartName;
  /** Reads the fault's `key=value` options, and returns the act of injecting it. */
  prepare(options: Options): (bench: Bench) => void;
}

const LONGEST_MS = 86_400_000;
const CUT_OUTCOMES: readonly CutOutcome[] = ["lost", "old", "new"];

/** A fault that is switched on now, and off again `ms=` later. */
function passing(options: Options, usualMs: number, set: (bench: Bench, on: boolean) => void): (bench: Bench) => void {
  const ms = options.number("ms", usualMs, 1, LONGEST_MS);
  return (bench) => {
    set(bench, true);
    bench.board.clock.after(ms * 1000, () => set(bench, false));
  };
}

/** Everything that `fault NAME` can inject. None of them takes any time. */
export const FAULTS: Readonly<Record<string, Fault>> = {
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
      const ms = options.number("ms", 500, 1, LONGEST_MS);
      return (bench) => bench.stall(ms);
    },
  },
  cut: {
    summary: "The wire on one GPIO is cut, for good; `selftest` on the console looks for it",
    prepare: (options) => {
      const pin = options.number("gpio", 19, 0, 48);
      return ({ board }) => board.pins.set(pin, { cut: true });
    },
  },
  mend: {
    summary: "Every cut wire is mended",
    prepare:
      () =>
      ({ board: { pins } }) => {
        for (let pin = 0; pin <= 48; pin++) if (pins.isCut(pin)) pins.set(pin, { cut: false });
      },
  },
  "storage-cut": {
    summary: "The power goes in the middle of a coming write to storage, and stays off",
    prepare: (options) => {
      const write = options.number("write", 1, 1, 1_000_000);
      const outcome = options.choice("key", CUT_OUTCOMES);
      return (bench) => bench.board.flash.cutPowerAt(write, outcome, () => bench.powerOff());
    },
  },
  "storage-full": {
    summary: "Storage refuses every write",
    prepare: (options) => passing(options, 10_000, ({ board }, on) => (board.flash.full = on)),
  },
  "reader-reset": {
    summary: "A supply spike returns the reader's registers to their reset values",
    needs: "reader",
    prepare: () => (bench) => bench.board.reader?.loseConfiguration(),
  },
  "reader-dead": {
    summary: "MISO is stuck for a while, and then the reader comes back unconfigured",
    needs: "reader",
    prepare: (options) => {
      const miso = options.byte("miso", 0xff);
      return passing(options, 3000, ({ board }, on) => {
        if (board.spi) board.spi.stuckInput = on ? miso : undefined;
        if (!on) board.reader?.loseConfiguration();
      });
    },
  },
  "reader-hang": {
    summary: "The reader's registers answer, but no command runs until it is reset",
    needs: "reader",
    prepare:
      () =>
      ({ board }) => {
        if (board.reader) board.reader.hung = true;
      },
  },
  "reader-clone": {
    summary: "The reader gives an unfamiliar version byte, and is slow to start after a reset",
    needs: "reader",
    prepare: (options) => {
      const version = options.byte("version", 0x12);
      const startUpUs = options.number("start", 120, 1, 10_000) * 1000;
      return ({ board }) => void (board.reader && Object.assign(board.reader, { version, startUpUs }));
    },
  },
  "crypto-on": {
    summary: "The reader's encryption is left on, so that no card understands it",
    needs: "reader",
    prepare: () => (bench) => bench.board.reader?.registers.set(Reg.Status2Reg, MF_CRYPTO1_ON, MF_CRYPTO1_ON),
  },
  "parity-errors": {
    summary: "The next answers to a wake-up are damaged",
    needs: "reader",
    prepare: (options) => {
      const count = options.number("count", 10, 1, 1_000_000);
      return ({ board }) => (board.field.damagedWakeUps = count);
    },
  },
  "rf-noise": {
    summary: "Some of the cards' answers are damaged or lost",
    needs: "reader",
    prepare: (options) => {
      const noise = options.number("percent", 10, 1, 100) / 100;
      return passing(options, 10_000, ({ board }, on) => (board.field.noise = on ? noise : 0));
    },
  },
  "close-card": {
    summary: "Cards lie so close that a high gain overloads the receiver",
    needs: "reader",
    prepare: (options) => passing(options, 600_000, ({ board }, on) => (board.field.saturating = on)),
  },
  "silent-stack": {
    summary: "Cards that are stacked from now on detune each other, and none answers",
    needs: "reader",
    prepare: (options) => passing(options, 10_000, ({ board }, on) => (board.field.stacksFallSilent = on)),
  },
  "auth-fails": {
    summary: "The next authentications fail, even with the right key",
    needs: "reader",
    prepare: (options) => {
      const count = options.number("count", 1, 1, 1_000_000);
      return ({ board }) => (board.field.failingHandshakes = count);
    },
  },
  "matrix-glitch": {
    summary: "Noise latches a random word into the matrix driver",
    needs: "matrix",
    prepare: (options) => {
      const word = options.hex("word", 2);
      return ({ board }) =>
        board.matrix?.latch(word ? ((word[0] ?? 0) << 8) | (word[1] ?? 0) : board.chaos.below(0x10000));
    },
  },
  "matrix-slow-start": {
    summary: "After each power-on, the matrix ignores the bus for a while",
    needs: "matrix",
    prepare: (options) => {
      const startUpUs = options.number("ms", 200, 1, 10_000) * 1000;
      return ({ board }) => void (board.matrix && Object.assign(board.matrix, { startUpUs }));
    },
  },
  "matrix-wiring": {
    summary: "The matrix module is wired another way round; `set orientation` corrects it",
    needs: "matrix",
    prepare: (options) => {
      const wiring = options.number("orientation", 1, 0, 7);
      return ({ board }) => void (board.matrix && Object.assign(board.matrix, { wiring }));
    },
  },
  "pump-spikes": {
    summary: "Each switching of the pump or the valve latches a random word into the matrix driver",
    needs: "pump",
    prepare: (options) =>
      passing(options, 600_000, ({ board }, on) => {
        if (board.balloon)
          board.balloon.onEdge = on ? (): void => board.matrix?.latch(board.chaos.below(0x10000)) : undefined;
      }),
  },
  "dim-leds": {
    summary: "The slot's LEDs, or one of them, give less light from now on",
    needs: "slot",
    prepare: (options) => {
      const share = options.number("percent", 50, 0, 200) / 100;
      const channel = options.number("channel", -1, -1, 4);
      return ({ board: { slot } }) => {
        if (slot && channel >= 0) slot.leds[channel] = share;
        else if (slot) slot.ledBrightness = share;
      };
    },
  },
  "light-leak": {
    summary: "Flickering room light reaches the slot's sensors from now on",
    needs: "slot",
    prepare: (options) => {
      const leakLux = options.number("lux", 4, 0, 10_000);
      return ({ board }) => void (board.slot && Object.assign(board.slot, { leakLux }));
    },
  },
  "adc-fails": {
    summary: "Some of the analog conversions fail",
    needs: "slot",
    prepare: (options) => {
      const failures = options.number("percent", 5, 1, 100) / 100;
      return passing(options, 10_000, ({ board }, on) => (board.adc.failures = on ? failures : 0));
    },
  },
  "link-noise": {
    summary: "Some of the bytes on the USB line are lost or damaged",
    needs: "link",
    prepare: (options) => {
      const noise = options.number("percent", 1, 1, 100) / 100;
      return passing(options, 10_000, ({ board }, on) => (board.cable.noise = on ? noise : 0));
    },
  },
  unplug: {
    summary: "The station's serial port goes away for a while, though the hub keeps its power",
    needs: "link",
    prepare: (options) => passing(options, 4000, ({ rig }, on) => rig?.plug(!on)),
  },
  "station-crash": {
    summary: "The station is killed, and starts again from its journal",
    needs: "link",
    prepare: () => (bench) => (bench.powered ? bench.rig?.start() : undefined),
  },
  sunlight: {
    summary: "Daylight, or a flickering lamp, falls on the IR sensors",
    needs: "grid",
    prepare: (options) => {
      const light = {
        daylightVolts: options.number("mv", 800, 0, 5000) / 1000,
        flicker: options.number("flicker", 0, 0, 100) / 100,
      };
      return passing(options, 60_000, ({ board }, on) => Object.assign(board.grid ?? {}, on ? light : INDOORS));
    },
  },
  "dead-sensor": {
    summary: "One IR sensor fails for good",
    needs: "grid",
    prepare: (options) => {
      const { presence, turn } = BOX_WIRING[options.choice("slot", SLOTS)];
      const sensor = options.choice("sensor", ["presence", "turn"]) === "turn" ? turn : presence;
      return ({ board }) => void Object.assign(board.grid?.sensors[sensor] ?? {}, { gain: 0 });
    },
  },
};
