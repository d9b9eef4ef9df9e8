import type { RfField } from "../cards/field.js";
import type { Scheduled, VirtualClock } from "../clock.js";
import type { SeededRandom } from "../random.js";
import type { SpiChip } from "../spi-wires.js";
import type { RegisterFile } from "./mfrc522-registers.js";
import { Pn532Firmware } from "./pn532-firmware.js";
import { ACK_FRAME, ERROR_FRAME, lsbFirst, Operation, parseFrame, responseFrame } from "./pn532-frames.js";

type Span = readonly [leastUs: number, mostUs: number];

/** T_osc_start: a few 100 µs, and at most 2 ms, depending on the crystal and the board (datasheet, 8.5.6). */
const OSCILLATOR_US: Span = Object.freeze([300, 2000] as const);
/** Assumed: the manual says only that an ACK comes within 15 ms. Each command draws its own times. */
const ACK_US: Span = Object.freeze([300, 1000] as const);
const COMMAND_US: Span = Object.freeze([300, 1000] as const);
const US_PER_BYTE = 10;
/** Bits of the status byte (datasheet, 8.3.5.7). TR_FE says that the host has read past a frame's end. */
const READY = 0x01;
const TR_FE = 0x08;
/** What the chip sends when it has nothing to send. The datasheet gives no value, and traces of real chips show this. */
const FILLER = 0xaa;

/**
 * A PN532 with firmware 1.6, as its SPI port, RSTPD_N pin and antenna show it. Sections are those of NXP's user
 * manual, UM0701-02, unless they name the PN532/C1 datasheet. Where both are silent, the model takes
 * the reading that is harder on a driver.
 */
export class Pn532Chip implements SpiChip {
  /** The datasheet allows 5 MHz (8.3.5). This is what kpn532's author found real chips to follow, with no pauses. */
  readonly maxHz = 3_500_000;
  /** The IC byte that GetFirmwareVersion gives. */
  version = 0x32;
  /** After any reset the chip ignores the bus for this long, which is the most that the datasheet allows (12.23). */
  startUpUs = 2000;
  /** How long this chip must stay selected to wake. */
  oscillatorUs: number;
  /** Whether its responses begin at the start code, with no 00 before it. Real chips are seen to do both. */
  omitsPreamble: boolean;
  /** What it sends while it is selected but asleep. FFh is seen too. */
  sleepingByte = FILLER;
  /** A fault: every ACK takes this long. */
  slowAckUs: number | undefined;
  /** A fault: commands are acknowledged, but none runs until the next reset. */
  hung = false;
  /** A fault, if false: the module's switches choose I²C or the UART. */
  switchedToSpi = true;
  readonly #clock: VirtualClock;
  readonly #random: SeededRandom;
  readonly #firmware: Pn532Firmware;
  #powered = false;
  #unplugged = false;
  #heldInReset = false;
  #startedAtUs = 0;
  #asleep = true;
  #selectedAtUs: number | undefined;
  /** The bytes of the transaction that is going on, or `undefined` if the chip has missed its start. */
  #heard: number[] | undefined;
  /** The frame that waits to be read, and what follows once it has been. */
  #outbox: { readonly frame: readonly number[]; readonly onRead: () => void } | undefined;
  /** The frame that was ready when this transaction began. */
  #sending: readonly number[] | undefined;
  #wasOverread = false;
  #lastResponse: readonly number[] | undefined;
  #next: Scheduled | undefined;

  constructor(field: RfField, clock: VirtualClock, random: SeededRandom) {
    this.#clock = clock;
    this.#random = random;
    this.#firmware = new Pn532Firmware(field, clock, () => this.version);
    this.oscillatorUs = this.#draw(OSCILLATOR_US);
    this.omitsPreamble = random.below(2) === 0;
  }

  /** The registers of its contactless unit, at the addresses that they have in an MFRC522. */
  get registers(): RegisterFile {
    return this.#firmware.registers;
  }

  setPowered(powered: boolean): void {
    this.#powered = powered;
    this.loseConfiguration();
  }

  /** A fault: the module has lost all of its wires. */
  get unplugged(): boolean {
    return this.#unplugged;
  }

  set unplugged(unplugged: boolean) {
    this.#unplugged = unplugged;
    this.loseConfiguration();
  }

  setResetPin(level: number): void {
    this.#heldInReset = level === 0;
    this.loseConfiguration();
  }

  /** What a supply spike does: the chip restarts, and sleeps in LowVbat mode with its antenna off. */
  loseConfiguration(): void {
    this.#dropCommand();
    this.#firmware.reset();
    this.#heard = this.#lastResponse = undefined;
    this.hung = this.#wasOverread = false;
    this.#asleep = true;
    this.#startedAtUs = this.#clock.nowUs + this.startUpUs;
  }

  /** The temperature sensor trips, and the chip switches its antenna off. */
  overheat(): void {
    this.#firmware.overheat();
  }

  onSelect(selected: boolean): void {
    if (selected === (this.#selectedAtUs !== undefined)) return;
    if (selected) {
      this.#selectedAtUs = this.#clock.nowUs;
      this.#heard = this.#isRunning && !this.#asleep ? [] : undefined;
      this.#sending = this.#outbox?.frame;
    } else {
      this.#wakeIfHeldLongEnough();
      if (this.#heard) this.#endTransaction(this.#heard);
      this.#selectedAtUs = this.#heard = undefined;
    }
  }

  /** Takes one byte of a transaction (section 6.2.5). The first says which operation it is. */
  clockByte(byte: number, selected: boolean): number | undefined {
    const heard = this.#heard;
    if (!selected) return undefined;
    if (!heard) return this.#isRunning ? lsbFirst(this.sleepingByte) : undefined;
    heard.push(lsbFirst(byte));
    if (heard.length === 1) return 0;
    if (heard[0] === Operation.statusRead) return lsbFirst(this.#status);
    if (heard[0] !== Operation.dataRead) return 0;
    const next = this.#sending?.[heard.length - 2];
    if (next === undefined) this.#wasOverread = true;
    return lsbFirst(next ?? FILLER);
  }

  get #status(): number {
    return (this.#outbox ? READY : 0) | (this.#wasOverread ? TR_FE : 0);
  }

  get #isRunning(): boolean {
    const isConnected = this.#powered && !this.#unplugged && this.switchedToSpi;
    return isConnected && !this.#heldInReset && this.#clock.nowUs >= this.#startedAtUs;
  }

  /** Only a select that lasts while the oscillator starts wakes the chip. What was sent meanwhile is lost. */
  #wakeIfHeldLongEnough(): void {
    const heldUs = this.#clock.nowUs - Math.max(this.#selectedAtUs ?? Infinity, this.#startedAtUs);
    if (this.#isRunning && heldUs >= this.oscillatorUs) this.#asleep = false;
  }

  #endTransaction([operation, ...bytes]: readonly number[]): void {
    if (operation === Operation.dataWrite) return this.#receive(bytes);
    const outbox = this.#outbox;
    if (operation !== Operation.dataRead || !outbox || !this.#sending) return;
    // A frame can be read once. What the host leaves unread is lost.
    this.#outbox = undefined;
    outbox.onRead();
  }

  /** A frame with a wrong checksum gets no answer at all. Any good one ends the command before it (section 6.2.2). */
  #receive(bytes: readonly number[]): void {
    const frame = parseFrame(bytes);
    if (!frame) return;
    this.#dropCommand();
    if (frame === "ack") return;
    const delayUs = this.slowAckUs ?? this.#draw(ACK_US);
    this.#next = this.#clock.after(delayUs, () => {
      if (frame !== "nack") this.#outbox = { frame: ACK_FRAME, onRead: (): void => this.#run(frame) };
      else if (this.#lastResponse) this.#respond(this.#lastResponse);
    });
  }

  #run(command: readonly number[]): void {
    // The datasheet does not say when the firmware clears it.
    this.#wasOverread = false;
    this.#next = this.#clock.after(this.#draw(COMMAND_US) + US_PER_BYTE * command.length, () => {
      if (this.hung) return;
      this.#firmware.run(command, (response) => {
        const frame = response ? responseFrame(response) : ERROR_FRAME;
        this.#next = this.#clock.after(US_PER_BYTE * frame.length, () => this.#respond(frame));
      });
    });
  }

  #respond(frame: readonly number[]): void {
    this.#lastResponse = frame;
    const onRead = (): void => {
      this.#asleep = this.#firmware.isInLowVbat;
    };
    this.#outbox = { frame: this.omitsPreamble ? frame.slice(1) : frame, onRead };
  }

  #dropCommand(): void {
    this.#next?.cancel();
    this.#firmware.abort();
    this.#outbox = this.#sending = undefined;
  }

  #draw([leastUs, mostUs]: Span): number {
    return leastUs + this.#random.below(mostUs - leastUs + 1);
  }
}
