import type { VirtualClock } from "../clock.js";
import { Pace } from "./pace.js";
import type { Pins } from "./pins.js";

/** Unwinds firmware whose processor has stopped in the middle of a callback. */
class ProcessorStopped extends Error {
  constructor() {
    super("the processor has stopped");
  }
}

/** One run of the ESP32, from a boot to the next restart or power cut. */
export class Processor {
  readonly clock: VirtualClock;
  readonly pins: Pins;
  /** The most time that any one callback has kept the processor. */
  longestBlockUs = 0;
  /** Until then no JavaScript runs. */
  stalledUntilUs = 0;
  readonly #pace: Pace;
  readonly #claimed = new Set<number>();
  readonly #posted: (() => void)[] = [];
  readonly #cleanups: (() => void)[] = [];
  #running = true;

  constructor(clock: VirtualClock, pins: Pins, pace: Pace = new Pace()) {
    this.clock = clock;
    this.pins = pins;
    this.#pace = pace;
  }

  get running(): boolean {
    return this.#running;
  }

  get hasPosted(): boolean {
    return this.#posted.length > 0;
  }

  /**
   * Throws once the processor has stopped. Every IO call starts with it, so catching the exception achieves nothing.
   */
  assertRunning(): void {
    if (!this.#running) throw new ProcessorStopped();
  }

  /** Lets the time pass that the code before an IO call takes. The power may go meanwhile. */
  beginIoCall(): void {
    if (this.#running && !this.#pace.isInstant) this.clock.spend(this.#pace.beforeIoCallUs(this.clock.nowUs));
    this.assertRunning();
  }

  /** Reserves pins for one IO instance, as the SDK does. Throws if one is taken, or does not exist. */
  claim(pins: readonly number[]): void {
    this.assertRunning();
    if (!pins.every((pin) => this.pins.chip.gpios.includes(pin))) throw new Error("invalid pin");
    if (pins.some((pin) => this.#claimed.has(pin))) throw new Error("in use");
    for (const pin of pins) this.#claimed.add(pin);
  }

  free(pins: readonly number[]): void {
    for (const pin of pins) this.#claimed.delete(pin);
  }

  /** Queues an interrupt's callback. One that is already waiting is not queued twice. */
  post(callback: () => void): void {
    if (!this.#posted.includes(callback)) this.#posted.push(callback);
  }

  runPosted(): void {
    for (const callback of this.#posted.splice(0)) this.call(callback);
  }

  /** Runs a firmware callback, and measures how long it blocks. */
  call(callback: () => void): void {
    if (!this.#running) return;
    const startUs = this.clock.nowUs;
    if (!this.#pace.isInstant) this.clock.spend(this.#pace.callbackUs);
    if (this.running) callback();
    this.longestBlockUs = Math.max(this.longestBlockUs, this.clock.nowUs - startUs);
  }

  onStop(cleanup: () => void): void {
    this.#cleanups.push(cleanup);
  }

  stop(): void {
    this.#running = false;
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
  }
}

/** What the SDK's native classes share: any use after `close` throws, but a second `close` does not. */
export class Peripheral {
  readonly #processor: Processor;
  readonly #pins: readonly number[];
  #open = true;

  constructor(processor: Processor, pins: readonly number[]) {
    processor.claim(pins);
    this.#processor = processor;
    this.#pins = pins;
  }

  get open(): boolean {
    return this.#open && this.#processor.running;
  }

  /** Throws if the instance is closed, or the processor has stopped. */
  use(): void {
    this.#processor.beginIoCall();
    if (!this.#open) throw new SyntaxError("invalid host data: the instance is closed");
  }

  /** Frees the pins. Returns whether it was still open. */
  close(): boolean {
    if (!this.open) return false;
    this.#open = false;
    this.#processor.free(this.#pins);
    return true;
  }
}

export type ByteBuffer = ArrayBuffer | ArrayBufferView;

/** A buffer's bytes. Like the SDK, it refuses a typed array whose elements are wider than a byte. */
export function bytesOf(buffer: ByteBuffer): Uint8Array {
  if (buffer instanceof Uint8Array) return buffer;
  if (buffer instanceof ArrayBuffer) return new Uint8Array(buffer);
  if (!ArrayBuffer.isView(buffer) || ("BYTES_PER_ELEMENT" in buffer && buffer.BYTES_PER_ELEMENT !== 1)) {
    throw new TypeError("not a byte buffer");
  }
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength);
}
