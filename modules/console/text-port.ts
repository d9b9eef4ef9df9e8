import { textBytes } from "../io/bytes.js";
import type { Serial, SerialClass, SerialOptions } from "../io/classes.js";
import type { Clock } from "../io/clock.js";
import { Receiver } from "./receiver.js";

/** A serial port: the `Serial` class, and the options to construct it with. */
export type SerialConnection = { io: SerialClass } & Partial<SerialOptions>;

/** The most characters that may wait to be sent. Output beyond this is dropped. */
const MAX_QUEUED = 4096;
/** The most characters that are encoded at a time, which takes the ESP32 under 2 ms. */
const MAX_ENCODED = 64;

/** Text over a serial port. The hardware takes 128 bytes at a time, so the rest waits here. */
export class TextPort {
  /** Called when all that was written has gone to the hardware. */
  onDrained: (() => void) | undefined;
  /** Called at the place in what was received where bytes came too fast, and were lost. */
  onLost: (() => void) | undefined;
  readonly #receiver: Receiver;
  #serial: Serial | undefined;
  /** What waits to be sent. The bytes go before the text. */
  #queuedBytes: Uint8Array | undefined;
  #queued = "";
  /** Free bytes in the transmit FIFO. */
  #room = 0;

  constructor(connection: SerialConnection, onByte: (byte: number) => void, clock?: Clock) {
    this.#serial = new connection.io({
      baud: 115_200,
      ...connection,
      onReadable: (): void => this.#receiver.collect(),
      onWritable: (room: number): void => {
        this.#room = room;
        this.#drain();
        if (this.drained) this.onDrained?.();
      },
    });
    this.#receiver = new Receiver({
      read: (into): number => this.#serial?.read(into) ?? 0,
      onByte,
      onLost: (): void => this.onLost?.(),
      canTakeMore: (): boolean => this.drained,
      clock,
    });
  }

  /** Whether all that was written has gone to the hardware. */
  get drained(): boolean {
    return !this.#queued && !this.#queuedBytes;
  }

  write(text: string): void {
    if (this.#queued.length + text.length <= MAX_QUEUED) this.#queued += text;
    this.#drain();
  }

  /** Takes bytes that are ready to send, unless other output is waiting. Returns whether it did. */
  writeBytes(bytes: Uint8Array): boolean {
    if (!this.drained) return false;
    this.#queuedBytes = bytes;
    this.#drain();
    return true;
  }

  close(): void {
    this.#receiver.close();
    this.#serial?.close();
    this.#serial = undefined;
  }

  #drain(): void {
    if (this.drained || this.#room === 0) return;
    if (this.#queuedBytes) return this.#drainBytes(this.#queuedBytes);
    const count = Math.min(this.#room, this.#queued.length, MAX_ENCODED);
    this.#send(textBytes(this.#queued.slice(0, count)));
    this.#queued = this.#queued.slice(count);
  }

  /** If they all fit, this allocates nothing. */
  #drainBytes(bytes: Uint8Array): void {
    const fits = bytes.length <= this.#room;
    this.#queuedBytes = fits ? undefined : bytes.subarray(this.#room);
    this.#send(fits ? bytes : bytes.subarray(0, this.#room));
  }

  #send(bytes: Uint8Array): void {
    this.#serial?.write(bytes);
    this.#room -= bytes.length;
  }
}
