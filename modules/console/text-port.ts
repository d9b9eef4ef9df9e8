import { textBytes } from "../io/bytes.js";
import type { Serial, SerialClass, SerialOptions } from "../io/classes.js";
import type { Clock } from "../io/clock.js";
import { Receiver } from "./receiver.js";

/** A serial port: the `Serial` class, and the options to construct it with. */
export type SerialConnection = { io: SerialClass } & Partial<SerialOptions>;

/** The most characters that may wait to be sent. Output beyond this is dropped. */
const MAX_QUEUED = 4096;

/** Text over a serial port. The hardware takes 128 bytes at a time, so the rest waits here. */
export class TextPort {
  /** Called when all that was written has gone to the hardware. */
  onDrained: (() => void) | undefined;
  /** Called at the place in what was received where bytes came too fast, and were lost. */
  onLost: (() => void) | undefined;
  readonly #receiver: Receiver;
  #serial: Serial | undefined;
  #queued = "";
  /** Free bytes in the transmit FIFO. */
  #room = 0;
  /** The last line, encoded. An idle hub sends one line again and again, and must not allocate for it. */
  #lastLine: { text: string; bytes: Uint8Array } | undefined;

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
    return !this.#queued;
  }

  write(text: string): void {
    if (this.#queued.length + text.length <= MAX_QUEUED) this.#queued += text;
    this.#drain();
  }

  writeLine(text: string): void {
    if (text !== this.#lastLine?.text) {
      const line = `${text}\r\n`;
      // A line that has to wait is encoded as it goes, and to do that twice would double the time.
      if (!this.#fits(line.length)) return this.write(line);
      this.#lastLine = { text, bytes: textBytes(line) };
    }
    if (this.#fits(this.#lastLine.bytes.length)) this.#send(this.#lastLine.bytes);
    else this.write(`${text}\r\n`);
  }

  close(): void {
    this.#receiver.close();
    this.#serial?.close();
    this.#serial = undefined;
  }

  /** Whether this many bytes can go to the hardware now. */
  #fits(length: number): boolean {
    return this.drained && length <= this.#room;
  }

  #drain(): void {
    if (this.drained || this.#room === 0) return;
    const count = Math.min(this.#room, this.#queued.length);
    this.#send(textBytes(this.#queued.slice(0, count)));
    this.#queued = this.#queued.slice(count);
  }

  #send(bytes: Uint8Array): void {
    this.#serial?.write(bytes);
    this.#room -= bytes.length;
  }
}
