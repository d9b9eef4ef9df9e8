import { textBytes } from "../io/bytes.js";
import type { Serial, SerialClass, SerialOptions } from "../io/classes.js";

export type SerialConnection = { io: SerialClass } & Partial<SerialOptions>;

/** With nobody draining the line, output beyond this is dropped. */
const MOST_QUEUED = 4096;

/** Text over a serial port. The hardware takes 128 bytes at a time, so the rest waits here. */
export class TextPort {
  /** Called when all that was written has gone to the hardware. */
  onDrained: (() => void) | undefined;
  #serial: Serial | undefined;
  #queued = "";
  #room = 0;

  constructor(connection: SerialConnection, onByte: (byte: number) => void) {
    this.#serial = new connection.io({
      baud: 115_200,
      ...connection,
      onReadable: (): void => {
        const received = this.#serial?.read();
        if (received instanceof ArrayBuffer) for (const byte of new Uint8Array(received)) onByte(byte);
      },
      onWritable: (room: number): void => {
        this.#room = room;
        this.#drain();
        if (this.drained) this.onDrained?.();
      },
    });
  }

  get drained(): boolean {
    return this.#queued === "";
  }

  write(text: string): void {
    if (this.#queued.length + text.length <= MOST_QUEUED) this.#queued += text;
    this.#drain();
  }

  close(): void {
    this.#serial?.close();
    this.#serial = undefined;
  }

  #drain(): void {
    const count = Math.min(this.#room, this.#queued.length);
    if (count === 0) return;
    this.#serial?.write(textBytes(this.#queued.slice(0, count)));
    this.#queued = this.#queued.slice(count);
    this.#room -= count;
  }
}
