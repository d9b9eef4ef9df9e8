import type { PinMap } from "../../hardware/boards/pin-map.js";
import type { PartHardware } from "../../hardware/parts/part-hardware.js";
import { VirtualBoard, type BoardOptions } from "../../hardware/virtual-board.js";
import { RESET_REASONS, type Esp32 } from "../../hardware/virtual/esp32/esp32.js";
import { boot, type Firmware } from "../../modules/machine/boot.js";
import type { AnyGame, Snapshot, TableView } from "../../modules/machine/definition.js";
import type { Attachment } from "./attachment.js";
import { callAbortHook, platformOf } from "./platform.js";
import { StandingFaults } from "./standing-faults.js";
import { Terminal } from "./terminal.js";

/** As much of an extension as the bench itself needs. */
export interface Attachable<State extends object = object> {
  /** Makes what the extension keeps on this bench, before the power comes on. `bench.stateOf` finds it again. */
  attach?(bench: Bench): State & Attachment;
  /** What `show` prints of it, read from the models and not from the firmware. */
  fields?(bench: Bench): Snapshot;
}

/** A stretch of a bench's virtual time. */
export interface Span {
  readonly fromMs: number;
  readonly toMs: number;
}

/** What a bench is made of. */
export interface BenchSetup {
  readonly game: AnyGame;
  readonly pinMap: PinMap;
  /** The parts that the pin map may name. */
  readonly hardware: readonly PartHardware[];
  readonly extensions: readonly Attachable[];
}

export interface BenchOptions extends Omit<BoardOptions, "hardware"> {
  /** With it, an exception that the firmware does not catch restarts the ESP32. Without it, the bench throws. */
  onCrash?: (error: unknown) => void;
  /** What `mc/config` would hold. */
  config?: Readonly<Record<string, unknown>>;
  /** Starts the firmware, for a caller that wants to stand between it and its platform. */
  boot?: typeof boot;
}

export interface CrashOptions {
  abortHook?: boolean;
  /** What the firmware threw. A crash that is injected has nothing. */
  thrown?: { readonly exception: unknown };
  resetReason?: number;
  rebootMs?: number;
}

const BOOT_TIMEOUT_MS = 100_000;
/** The task watchdog's timeout, in a build that has one. */
export const WATCHDOG_MS = 1000;
/** An assumed time from a watchdog's bite, or an exception, to JavaScript running again. */
export const REBOOT_MS = 300;

/** A game's whole firmware on a virtual board: act, advance, observe. */
export class Bench {
  readonly game: AnyGame;
  readonly board: VirtualBoard;
  readonly terminal: Terminal;
  readonly faults: StandingFaults;
  /** When the latest scenario line that acts or waits began and ended. At first, it is the boot. */
  lastLine: Span;
  readonly #extensions: readonly Attachable[];
  readonly #attachments = new Map<Attachable, Attachment>();
  readonly #options: BenchOptions;
  #firmware: Firmware | undefined;
  /** Stands for the latest stall, so that the watchdog does not add up separate ones. */
  #stall = {};
  #nowMs = 0;

  /** Powers the machine on, and runs it until it is ready for input. */
  constructor({ game, pinMap, hardware, extensions }: BenchSetup, options: BenchOptions = {}) {
    this.game = game;
    this.board = new VirtualBoard(pinMap, { ...options, hardware });
    this.terminal = new Terminal(this.board.cable);
    this.faults = new StandingFaults(this.board.clock);
    this.#extensions = extensions;
    this.#options = options;
    for (const extension of extensions) {
      if (extension.attach) this.#attachments.set(extension, extension.attach(this));
    }
    this.powerOn();
    for (const attachment of this.#attachments.values()) attachment.setUp?.();
    this.#runUntilReady();
    this.lastLine = { fromMs: 0, toMs: this.#nowMs };
  }

  /** Virtual milliseconds since the bench was made. */
  get nowMs(): number {
    return this.#nowMs;
  }

  get powered(): boolean {
    return this.board.esp32 !== undefined;
  }

  /** What an extension's `attach` returned. */
  stateOf<State extends object>(extension: Attachable<State>): State {
    const state = this.#attachments.get(extension);
    if (!state) throw new RangeError(`that part is not attached to ${this.game.name}'s bench`);
    return state as State;
  }

  /** Lets virtual time pass. Any number of short advances has the same effect as one long one. */
  advance(ms: number): void {
    this.#nowMs += ms;
    for (;;) {
      const esp32 = this.board.esp32;
      try {
        return this.board.runUntil(this.#nowMs * 1000);
      } catch (error) {
        this.#uncaught(esp32, error);
      }
    }
  }

  powerOff(): void {
    this.board.powerOff();
    for (const attachment of this.#attachments.values()) attachment.onPowerOff?.();
  }

  /** Cuts the power if it is on, restores it, and runs until the machine is ready for input. */
  powerOn(): void {
    this.#boot(this.board.powerOn());
    // A fault can cut the power again during the boot.
    if (!this.powered) return;
    for (const attachment of this.#attachments.values()) attachment.onPowerOn?.();
    this.#runUntilReady();
  }

  /** What the ESP32 does after an uncaught exception. A stack overflow skips the abort hook. */
  crash({ abortHook = true, thrown, resetReason = RESET_REASONS.software, rebootMs = 0 }: CrashOptions = {}): void {
    const { esp32, clock } = this.board;
    if (!esp32) return;
    const firmware = this.#firmware;
    if (abortHook && firmware) esp32.processor.call(() => callAbortHook(firmware, thrown));
    // The power can go in a write that the hook makes.
    if (!this.powered) return;
    const restarted = this.board.restart(resetReason);
    if (rebootMs === 0) return this.#boot(restarted);
    this.#firmware = undefined;
    restarted.processor.stalledUntilUs = clock.nowUs + rebootMs * 1000;
    restarted.processor.post(() => this.#boot(restarted));
  }

  /** No JavaScript runs for a while. */
  stall(ms: number): void {
    const { esp32, clock } = this.board;
    if (!esp32) return;
    const { processor } = esp32;
    const stalledAlready = processor.stalledUntilUs > clock.nowUs;
    processor.stalledUntilUs = Math.max(processor.stalledUntilUs, clock.nowUs + ms * 1000);
    if (stalledAlready || !this.board.hasWatchdog) return;

    const biteUs = clock.nowUs + WATCHDOG_MS * 1000;
    const stall = {};
    this.#stall = stall;
    clock.after(WATCHDOG_MS * 1000, () => {
      const unbroken = stall === this.#stall && processor.running && processor.stalledUntilUs >= biteUs;
      if (unbroken) this.crash({ abortHook: false, resetReason: RESET_REASONS.taskWatchdog, rebootMs: REBOOT_MS });
    });
  }

  /** The fields of a scenario's `show`. */
  snapshot(): Snapshot {
    const fields = { ...this.#gameFields() };
    for (const extension of this.#extensions) Object.assign(fields, extension.fields?.(this));
    const { reply } = this.terminal;
    return reply ? { ...fields, console: reply } : fields;
  }

  /** What the game says that a simulator should show. */
  tableView(): TableView | undefined {
    return this.powered ? this.#firmware?.machine.tableView() : undefined;
  }

  #gameFields(): Snapshot | undefined {
    if (!this.powered) return { power: "off" };
    for (const attachment of this.#attachments.values()) {
      const fields = attachment.gameFields?.();
      if (fields) return fields;
    }
    return this.#firmware?.machine.snapshot();
  }

  #runUntilReady(): void {
    const attachments = [...this.#attachments.values()];
    for (let waitedMs = 0; this.powered; waitedMs++) {
      if (this.#firmware?.ready && attachments.every((attachment) => attachment.isReady?.(waitedMs) ?? true)) return;
      if (waitedMs === BOOT_TIMEOUT_MS) throw new Error(`the machine was not ready ${waitedMs} ms after power-on`);
      this.advance(1);
    }
  }

  #boot(esp32: Esp32): void {
    const { config, boot: start = boot } = this.#options;
    const platform = platformOf(esp32, config, () => this.crash({ abortHook: false }));
    this.#firmware = undefined;
    try {
      esp32.processor.call(() => {
        this.#firmware = start(this.game, platform, this.board.pinMap);
      });
    } catch (error) {
      this.#uncaught(esp32, error);
    }
  }

  #uncaught(esp32: Esp32 | undefined, exception: unknown): void {
    // Whatever unwinds out of a processor that has lost its power is no fault of the firmware's.
    if (!esp32?.processor.running) return;
    if (!this.#options.onCrash) throw exception;
    this.#options.onCrash(exception);
    this.crash({ thrown: { exception }, rebootMs: REBOOT_MS });
  }
}
