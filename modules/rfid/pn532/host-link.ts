import type { Bytes } from "../../io/bytes.js";
import type { SPI } from "../../io/classes.js";
import type { Clock } from "../../io/clock.js";
import type { ReaderFaultKind } from "../errors.js";

/** The PN532 takes the lowest bit first, and the SDK's SPI class only sends the highest first. So bytes are mirrored. */
const MIRRORED = Object.freeze(
  Array.from({ length: 256 }, (_, byte) => {
    let mirror = 0;
    for (let bit = 0; bit < 8; bit++) if (byte & (1 << bit)) mirror |= 0x80 >> bit;
    return mirror;
  }),
);

function mirrored(...bytes: readonly number[]): readonly number[] {
  return Object.freeze(bytes.map((byte) => MIRRORED[byte] as number));
}

// The first byte of each transaction (user manual, section 6.2.5).
const DATA_WRITE = 0x01;
const [STATUS_READ, DATA_READ] = mirrored(0x02, 0x03) as [number, number];
/** The status byte's RDY bit. Its other bits mean nothing. */
const READY = MIRRORED[0x01] as number;

// A frame is 00 00 FF, LEN, LCS, TFI, a command code, its data, DCS and 00 (section 6.2.1.1).
const TO_CHIP = 0xd4;
const FROM_CHIP = 0xd5;
/** Where these are in a transaction, whose first byte comes before the frame. */
const [START, LEN, LCS, TFI, CODE, DATA] = [3, 4, 5, 6, 7, 8] as const;
/** A transaction's bytes besides the data. */
const OVERHEAD = 10;
const HEADER = mirrored(DATA_WRITE, 0x00, 0x00, 0xff, 0, 0, TO_CHIP);
/** The host's ACK frame, which makes the chip drop the command that it is running (section 6.2.2.1). */
const ABORT = mirrored(DATA_WRITE, 0x00, 0x00, 0xff, 0x00, 0xff, 0x00);
const ACK_BYTES = ABORT.length;

/** The longest data that is sent is a handshake's 16 register writes. */
const MAX_SENT = 48;
/** The longest that is received is a status, a block and its CRC. */
const MAX_RECEIVED = 19;

/** Polls, a millisecond or more apart. The manual allows the ACK 15 ms. A card may then take 13 ms more. */
const ACK_POLLS = 20;
const RESPONSE_POLLS = 50;
/** Polls that follow each other at once, in a hurry. Their bus time is 2 ms. */
const QUICK_POLLS = 60;

/** The oscillator may take 2 ms to start. At 3 MHz, and with the 28 µs that each takes besides, so do these writes. */
const WAKE_WRITES = 4;
const WAKE_BYTES = 180;

/**
 * Gives the PN532 one command at a time: it writes the frame, polls for the ACK, and polls for the response.
 * It has a timer of its own, and allocates nothing once it has sent a command of each length.
 */
export class HostLink {
  /** The last response's data. It starts after the command code, and has `length` bytes. */
  readonly data = new Uint8Array(MAX_RECEIVED);
  length = 0;
  /** How the last command failed, if it did. */
  fault: ReaderFaultKind | undefined;
  /** Whether to poll without waiting for the next tick. It halves an exchange's time, and keeps the processor busy. */
  hurry = false;
  readonly #spi: SPI;
  readonly #transact: (bytes: Uint8Array) => void;
  readonly #Timer: Clock["Timer"];
  readonly #timer: object;
  readonly #onDone: () => void;
  readonly #buffer = new Uint8Array(Math.max(OVERHEAD + MAX_SENT, WAKE_BYTES));
  /** The buffer's first n bytes, at index n. Each is made when it is first needed. */
  readonly #views: Uint8Array[] = [];
  readonly #status = new Uint8Array(2);
  #code = 0;
  #acknowledged = false;
  #quickPollsLeft = 0;
  #pollsLeft = 0;

  /** `onDone` is called when a command has been answered, or has failed. */
  constructor(spi: SPI, { Timer }: Clock, onDone: () => void) {
    this.#spi = spi;
    this.#transact =
      spi.transact ??
      ((bytes): void => {
        spi.transfer(bytes);
        spi.flush(true);
      });
    this.#Timer = Timer;
    this.#onDone = onDone;
    this.#timer = Timer.set(this.#poll.bind(this), 1, 1);
    Timer.schedule(this.#timer);
  }

  send(code: number, data: Bytes): void {
    const count = data.length;
    const frame = this.#view(OVERHEAD + count);
    frame.set(HEADER);
    frame[LEN] = MIRRORED[count + 2] as number;
    frame[LCS] = MIRRORED[254 - count] as number;
    frame[CODE] = MIRRORED[code] as number;
    let sum = TO_CHIP + code;
    // Declared outside the loop, because XS would make them anew at every turn.
    let i, byte;
    for (i = 0; i < count; ++i) {
      byte = data[i] as number;
      sum += byte;
      frame[DATA + i] = MIRRORED[byte] as number;
    }
    frame[DATA + count] = MIRRORED[-sum & 0xff] as number;
    frame[DATA + count + 1] = 0;
    this.#transact(frame);

    this.#code = code;
    this.fault = undefined;
    this.#acknowledged = false;
    this.#await(ACK_POLLS);
  }

  /** Stops waiting for the last command. */
  cancel(): void {
    this.#Timer.schedule(this.#timer);
  }

  /** Ends any command that the chip is running, such as one that the firmware sent before a restart. */
  abort(): void {
    const frame = this.#view(ABORT.length);
    frame.set(ABORT);
    this.#transact(frame);
  }

  /**
   * Wakes the chip, which sleeps after a reset. It must stay selected while its oscillator starts. No other chip may use
   * the bus meanwhile, so this blocks.
   */
  wakeUp(): void {
    const padding = this.#view(WAKE_BYTES).fill(STATUS_READ);
    for (let i = 0; i < WAKE_WRITES; i++) this.#spi.write(padding);
    this.#spi.flush(true);
  }

  /** Sends a last command, and waits a moment to take its ACK, since the chip may not run it otherwise. */
  closeWith(code: number, data: Bytes): void {
    this.send(code, data);
    this.#Timer.clear(this.#timer);
    for (let i = 0; i < QUICK_POLLS; i++) {
      if (this.#isReady()) return void this.#read(ACK_BYTES);
    }
  }

  #await(polls: number): void {
    this.#pollsLeft = polls;
    this.#quickPollsLeft = this.hurry ? QUICK_POLLS : 0;
    this.#Timer.schedule(this.#timer, this.hurry ? 0 : 1, 1);
  }

  #poll(): void {
    if (this.#isReady()) {
      if (this.#acknowledged) this.#takeResponse();
      else this.#takeAck();
    } else if (this.#quickPollsLeft > 0) {
      this.#quickPollsLeft--;
      this.#Timer.schedule(this.#timer, 0, 1);
    } else if (--this.#pollsLeft > 0) {
      // Left to repeat, the timer would replay its missed ticks after a stall, and use the polls up at once.
      this.#Timer.schedule(this.#timer, 1, 1);
    } else {
      // A chip that has been reset is asleep, and takes no command.
      this.#finish(this.#acknowledged ? "stuck" : "reset");
    }
  }

  #isReady(): boolean {
    const status = this.#status;
    status[0] = STATUS_READ;
    status[1] = 0;
    this.#transact(status);
    return (status[1] & READY) !== 0;
  }

  /** An ACK is 00 00 FF 00 FF 00, which mirroring does not change. */
  #takeAck(): void {
    const frame = this.#read(ACK_BYTES);
    if (frame[START] !== 0xff || frame[LEN] !== 0x00 || frame[LCS] !== 0xff) return this.#finish("dead");
    this.#acknowledged = true;
    this.#await(RESPONSE_POLLS);
  }

  /** Reads as much as the longest response has, which is quicker than reading its length first. */
  #takeResponse(): void {
    const frame = this.#read(OVERHEAD + MAX_RECEIVED);
    // Some chips leave out the 00 before the start code.
    if (frame[START - 1] === 0xff) frame.copyWithin(START, START - 1);
    const length = MIRRORED[frame[LEN] as number] as number;
    const lengthCheck = MIRRORED[frame[LCS] as number] as number;
    if (frame[START] !== 0xff || length + lengthCheck !== 0x100) return this.#finish("dead");
    // The error frame, with which the chip refuses a command, ends up here too.
    const code = this.#code + 1;
    if (frame[TFI] !== MIRRORED[FROM_CHIP] || frame[CODE] !== MIRRORED[code]) return this.#finish("reset");

    const { data } = this;
    const count = length - 2;
    // Only noise, or a card that is not ours, can make so long an answer. It is given as none at all.
    this.length = count > MAX_RECEIVED ? 0 : count;
    if (count > MAX_RECEIVED) return this.#finish(undefined);
    let sum = FROM_CHIP + code + (MIRRORED[frame[DATA + count] as number] as number);
    let i;
    for (i = 0; i < count; ++i) sum += data[i] = MIRRORED[frame[DATA + i] as number] as number;
    if (sum & 0xff) this.#finish("dead");
    else this.#finish(undefined);
  }

  #finish(fault: ReaderFaultKind | undefined): void {
    this.fault = fault;
    this.#Timer.schedule(this.#timer);
    this.#onDone();
  }

  #read(length: number): Uint8Array {
    const frame = this.#view(length).fill(0);
    frame[0] = DATA_READ;
    this.#transact(frame);
    return frame;
  }

  #view(length: number): Uint8Array {
    return (this.#views[length] ??= this.#buffer.subarray(0, length));
  }
}
