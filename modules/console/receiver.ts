import { Alarm, type Clock } from "../io/clock.js";
import { Backlog } from "./backlog.js";

export interface ReceiverOptions {
  /** Empties the hardware's FIFO, and returns how many bytes it held. */
  readonly read: (into: Uint8Array) => number;
  /** Gets each received byte, in order. */
  readonly onByte: (byte: number) => void;
  /** Called at the place where bytes are, or may be, missing. */
  readonly onLost: () => void;
  /** Whether the replies to earlier bytes have been sent, so that more of a paste may be delivered. */
  readonly canTakeMore: () => boolean;
  /** Without a clock nothing is buffered: every byte is delivered as it is read. */
  readonly clock?: Clock;
}

/** The size of the ESP32 UART's receive FIFO. */
const FIFO_BYTES = 128;
/** In a steady stream the UART interrupts only at this FIFO level, which leaves under 3 ms before it overflows. */
const STREAM_BYTES = 96;
/** During a stream the FIFO is polled this often instead, which leaves 9 ms to spare. */
const POLL_MS = 2;
/** Room for the backup of some 500 cards. Past it, the oldest bytes are delivered as new ones come. */
const MAX_BACKLOG_BYTES = 8192;
/** This many bytes are delivered in one turn of the event loop, which keeps it near 2 ms. */
const BYTES_PER_TURN = 12;
/** Fewer from the backlog, where each costs more, and a line's end may be among them. */
const BACKLOG_BYTES_PER_TURN = 4;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;

/**
 * Reads a serial port that has no flow control. Typing is delivered at once. A paste comes faster than commands can
 * run, so it is buffered until it ends, and then delivered a piece at a time.
 */
export class Receiver {
  readonly #options: ReceiverOptions;
  readonly #fifo = new Uint8Array(FIFO_BYTES);
  readonly #backlog = new Backlog();
  readonly #alarm: Alarm | undefined;
  /** The part of `#fifo` that has yet to be delivered. */
  #next = 0;
  #end = 0;

  constructor(options: ReceiverOptions) {
    this.#options = options;
    this.#alarm = options.clock && new Alarm(options.clock, () => this.#poll());
  }

  /** Reads what has arrived. The port's `onReadable` calls this. */
  collect(): void {
    const { read, onByte, onLost } = this.#options;
    // The bytes that are still in the buffer are ahead of the new ones, so they start the backlog.
    if (this.#next < this.#end) this.#backlog.add(this.#fifo.subarray(this.#next, this.#end));
    this.#next = this.#end = 0;
    const count = read(this.#fifo);
    if (!this.#alarm) {
      for (let i = 0; i < count; i++) onByte(this.#fifo[i] as number);
      if (count === FIFO_BYTES) onLost();
    } else if (count >= STREAM_BYTES || this.#backlog.length > 0) {
      this.#buffer(count);
    } else {
      this.#end = count;
      this.#deliverFromFifo();
    }
  }

  close(): void {
    this.#alarm?.close();
  }

  /** Delivers a few of the bytes that were read last. A line's end starts a new turn, since it sets off the work. */
  #deliverFromFifo(): void {
    const { onByte } = this.#options;
    const first = this.#next;
    const end = Math.min(first + BYTES_PER_TURN, this.#end);
    let i, byte;
    for (i = first; i < end; ++i) {
      byte = this.#fifo[i] as number;
      if (i > first && (byte === LINE_FEED || byte === RETURN)) break;
      onByte(byte);
    }
    this.#next = i;
    if (i < this.#end) this.#alarm?.set(0);
  }

  #poll(): void {
    if (this.#next < this.#end) return this.#deliverFromFifo();
    const { read, canTakeMore } = this.#options;
    const count = read(this.#fifo);
    if (count > 0) return this.#buffer(count);
    if (canTakeMore()) this.#deliver(BACKLOG_BYTES_PER_TURN);
    if (this.#backlog.length > 0) this.#alarm?.set(canTakeMore() ? 0 : POLL_MS);
  }

  #buffer(count: number): void {
    this.#backlog.add(this.#fifo.subarray(0, count));
    // The hardware drops what does not fit, and a full FIFO is the only sign of it.
    if (count === FIFO_BYTES) this.#backlog.addGap();
    this.#alarm?.set(POLL_MS);
    this.#deliver(this.#backlog.length - MAX_BACKLOG_BYTES);
  }

  #deliver(count: number): void {
    this.#backlog.take(count, this.#options.onByte, this.#options.onLost);
  }
}
