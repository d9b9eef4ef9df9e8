import { Alarm, type Clock } from "../io/clock.js";
import { oriented, type Picture } from "./picture.js";

/** The longest chain that `Chain` drives. */
export const MAX_CHIPS = 8;

/** A packet has room for an address and a value for every chip. An image is a packet for each of the eight rows. */
const PACKET_BYTES = 2 * MAX_CHIPS;
const IMAGE_BYTES = 8 * PACKET_BYTES;
/** The images of the last eight steps of a scroll come first in memory, in a ring. */
const RING_BYTES = 8 * IMAGE_BYTES;
/** Then comes the image of a dark display. */
const DARK = RING_BYTES;
/** A transfer overwrites what it sends, so it is given a copy, here. */
const OUTGOING = DARK + IMAGE_BYTES;

/** The orientation that turns a picture's rows into columns. */
const TRANSPOSED = 4;
/** Sending an image takes half of the time that a callback may, so after other work it is sent this much later. */
const SEND_MS = 1;

/**
 * Draws columns of dots on one or more MAX7219s, each with its DOUT wired to the next one's DIN.
 *
 * One packet has a 16-bit word for every chip, and all latch theirs when LOAD rises. The first word that is sent ends up
 * in the farthest chip (MAX7219 datasheet, "Serial-Addressing Modes" and "No-Op Register").
 */
export class Chain {
  readonly #chips: number;
  readonly #transact: (bytes: Uint8Array) => void;
  readonly #sendAlarm: Alarm;
  /** What is shown: a byte for each column, leftmost first, with the top dot in the highest bit. */
  readonly #columns: Uint8Array;
  readonly #columnsView: DataView;
  readonly #memory = new Uint8Array(OUTGOING + IMAGE_BYTES);
  /** The same memory. Its words are little-endian, so a word's low byte is the address, which is sent first. */
  readonly #words = new Uint16Array(this.#memory.buffer);
  readonly #packets: Uint8Array[] = [];
  /** Where in the ring the image of `#columns` is. */
  #image = 0;
  /** How many of the ring's images are the steps that scrolled to this one. */
  #history = 0;
  #orientation = 0;
  #reversed = false;

  constructor(chips: number, transact: (bytes: Uint8Array) => void, clock: Clock) {
    this.#chips = chips;
    this.#transact = transact;
    this.#sendAlarm = new Alarm(clock, () => this.send());
    this.#columns = new Uint8Array(8 * chips);
    this.#columnsView = new DataView(this.#columns.buffer);
    for (let row = 0; row < 8; row++) {
      this.#packets.push(new Uint8Array(this.#memory.buffer, OUTGOING + row * PACKET_BYTES, 2 * chips));
    }
  }

  /** Says how each module is wired, and whether the first is the leftmost. It must be called before anything is drawn. */
  arrange(orientation: number, reversed: boolean): void {
    this.#orientation = orientation;
    this.#reversed = reversed;
    // Mirroring the registers costs nothing later: each packet goes to the opposite address.
    for (let row = 0; row < 8; row++) {
      const start = DARK / 2 + row * MAX_CHIPS;
      this.#words.fill(orientation & 2 ? 8 - row : 1 + row, start, start + MAX_CHIPS);
    }
    this.#redraw();
  }

  /** Sends every chip the same address and value. */
  broadcast(word: Uint8Array): void {
    this.#words.fill((word[0] as number) | ((word[1] as number) << 8), OUTGOING / 2);
    this.#transact(this.#packets[0] as Uint8Array);
  }

  /** Displays one picture, or the rows of several one after another, in the middle. */
  show(pictures: Picture): void {
    const columns = this.#columns;
    if (pictures.length > columns.length) throw new RangeError(`The matrix has room for ${this.#chips} pictures`);
    const left = (columns.length - pictures.length) >> 1;
    columns.fill(0);
    for (let x = 0; x < pictures.length; x += 8) columns.set(oriented(pictures.slice(x, x + 8), TRANSPOSED), left + x);
    this.#redraw();
  }

  showColumns(columns: Uint8Array): void {
    this.#columns.set(columns);
    this.#redraw();
  }

  /** Darkens the display, as if it had scrolled dark. */
  clear(): void {
    this.#columns.fill(0);
    let image;
    for (image = 0; image < RING_BYTES; image += IMAGE_BYTES) this.#memory.copyWithin(image, DARK, OUTGOING);
    this.#history = 8;
    this.sendSoon();
  }

  /**
   * Moves every column one to the left, and puts `column` at the right.
   * Each module then shows what its right-hand neighbour did eight steps ago, so only the last must be worked out.
   */
  scroll(column: number): void {
    const columns = this.#columns;
    columns.copyWithin(0, 1)[columns.length - 1] = column;
    const image = (this.#image + IMAGE_BYTES) % RING_BYTES;
    this.#image = image;
    if (this.#history < 8) {
      this.#history++;
      this.#packAll();
    } else {
      if (this.#reversed) this.#memory.copyWithin(image + 2, image, image + IMAGE_BYTES - 2);
      else this.#memory.copyWithin(image, image + 2, image + IMAGE_BYTES);
      // The last module's words came from the next packet, so they need their addresses again.
      const words = this.#words;
      let dark;
      let at = image / 2 + (this.#reversed ? 0 : this.#chips - 1);
      for (dark = DARK / 2; dark < OUTGOING / 2; dark += MAX_CHIPS, at += MAX_CHIPS) words[at] = words[dark] as number;
      this.#pack(this.#chips - 1);
    }
    this.send();
  }

  /** Writes all eight row registers of every chip. */
  send(): void {
    const transact = this.#transact;
    const packets = this.#packets;
    this.#memory.copyWithin(OUTGOING, this.#image, this.#image + IMAGE_BYTES);
    let row;
    for (row = 0; row < 8; ++row) transact(packets[row] as Uint8Array);
  }

  sendSoon(): void {
    this.#sendAlarm.set(SEND_MS);
  }

  close(): void {
    this.#sendAlarm.close();
  }

  #redraw(): void {
    this.#history = 1;
    this.#packAll();
    this.sendSoon();
  }

  #packAll(): void {
    this.#memory.copyWithin(this.#image, DARK, OUTGOING);
    this.#pack(0);
  }

  /**
   * Puts the modules from `leftmost` on into the image, where they are dark so far. For speed, it takes a module's 64 dots
   * as two 32-bit numbers, calls no function of ours, and declares nothing inside its loop.
   */
  #pack(leftmost: number): void {
    const view = this.#columnsView;
    const memory = this.#memory;
    const registersAreColumns = (this.#orientation & 4) !== 0;
    const mirrored = (this.#orientation & 1) !== 0;
    // Where registers are rows, reading the columns backwards mirrors them.
    const backwards = mirrored && !registersAreColumns;
    const firstOffset = backwards ? 4 : 0;
    const secondOffset = 4 - firstOffset;
    const width = 8 * this.#chips;
    const step = this.#reversed ? -2 : 2;
    let at = this.#image + 1 + 2 * (this.#reversed ? this.#chips - 1 - leftmost : leftmost);
    let x, first, second, moving;
    for (x = 8 * leftmost; x < width; x += 8, at += step) {
      first = view.getInt32(x + firstOffset, backwards);
      second = view.getInt32(x + secondOffset, backwards);
      if (!(first | second)) continue;

      if (!registersAreColumns) {
        // The steps of `transpose` in picture.ts.
        moving = (first ^ (first >>> 7)) & 0x00aa00aa;
        first ^= moving ^ (moving << 7);
        moving = (first ^ (first >>> 14)) & 0x0000cccc;
        first ^= moving ^ (moving << 14);
        moving = (second ^ (second >>> 7)) & 0x00aa00aa;
        second ^= moving ^ (moving << 7);
        moving = (second ^ (second >>> 14)) & 0x0000cccc;
        second ^= moving ^ (moving << 14);
        moving = (first ^ (second >>> 4)) & 0x0f0f0f0f;
        first ^= moving;
        second ^= moving << 4;
      } else if (mirrored) {
        // Reverses each byte: swaps its halves, then its pairs, and then its bits.
        first = ((first >>> 4) & 0x0f0f0f0f) | ((first & 0x0f0f0f0f) << 4);
        first = ((first >>> 2) & 0x33333333) | ((first & 0x33333333) << 2);
        first = ((first >>> 1) & 0x55555555) | ((first & 0x55555555) << 1);
        second = ((second >>> 4) & 0x0f0f0f0f) | ((second & 0x0f0f0f0f) << 4);
        second = ((second >>> 2) & 0x33333333) | ((second & 0x33333333) << 2);
        second = ((second >>> 1) & 0x55555555) | ((second & 0x55555555) << 1);
      }

      // A byte for each packet. They are PACKET_BYTES apart.
      memory[at] = first >> 24;
      memory[at + 16] = first >> 16;
      memory[at + 32] = first >> 8;
      memory[at + 48] = first;
      memory[at + 64] = second >> 24;
      memory[at + 80] = second >> 16;
      memory[at + 96] = second >> 8;
      memory[at + 112] = second;
    }
  }
}
