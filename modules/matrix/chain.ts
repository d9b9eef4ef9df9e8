import { oriented, type Picture } from "./picture.js";

/** The longest chain that `Chain` drives. */
export const MAX_CHIPS = 8;

/** Each row register has a packet this far after the last: room for an address and a value for every chip. */
const PACKET_BYTES = 2 * MAX_CHIPS;
/** The orientation that turns a picture's rows into columns. */
const TRANSPOSED = 4;

/**
 * Draws columns of dots on one or more MAX7219s, each with its DOUT wired to the next one's DIN.
 *
 * One packet has a 16-bit word for every chip, and all latch theirs when LOAD rises. The first word that is sent ends up
 * in the farthest chip (MAX7219 datasheet, "No-Op Register" and figure 3).
 */
export class Chain {
  readonly #chips: number;
  readonly #transact: (bytes: Uint8Array) => void;
  /** What is shown: a byte for each column, leftmost first, with the top dot in the highest bit. */
  readonly #columns: Uint8Array;
  readonly #columnsView: DataView;
  /** The eight packets of a dark display, and of this one. */
  readonly #dark = new Uint8Array(8 * PACKET_BYTES);
  readonly #wanted = new Uint8Array(8 * PACKET_BYTES);
  /** A transfer overwrites what it sends, so it is given a copy. */
  readonly #outgoing = new Uint8Array(8 * PACKET_BYTES);
  readonly #outgoingWords = new Uint16Array(this.#outgoing.buffer, 0, MAX_CHIPS);
  readonly #packets: Uint8Array[] = [];
  #orientation = 0;
  #reversed = false;

  constructor(chips: number, transact: (bytes: Uint8Array) => void) {
    this.#chips = chips;
    this.#transact = transact;
    this.#columns = new Uint8Array(8 * chips);
    this.#columnsView = new DataView(this.#columns.buffer);
    for (let row = 0; row < 8; row++) {
      this.#packets.push(new Uint8Array(this.#outgoing.buffer, row * PACKET_BYTES, 2 * chips));
    }
    this.arrange(0, false);
  }

  /** Says how each module is wired, and whether the first is the leftmost. It sends nothing. */
  arrange(orientation: number, reversed: boolean): void {
    this.#orientation = orientation;
    this.#reversed = reversed;
    // Mirroring the registers costs nothing later: each packet goes to the opposite address.
    const words = new Uint16Array(this.#dark.buffer);
    for (let row = 0; row < 8; row++) {
      words.fill(orientation & 2 ? 8 - row : 1 + row, row * MAX_CHIPS, (row + 1) * MAX_CHIPS);
    }
    this.#pack();
  }

  /** Sends every chip the same address and value. The words are little-endian, so the address goes first. */
  broadcast(word: Uint8Array): void {
    this.#outgoingWords.fill((word[0] as number) | ((word[1] as number) << 8));
    this.#transact(this.#packets[0] as Uint8Array);
  }

  /** Displays one picture, or the rows of several one after another, in the middle. */
  show(pictures: Picture): void {
    const columns = this.#columns;
    if (pictures.length > columns.length) throw new RangeError(`The matrix has room for ${this.#chips} pictures`);
    const left = (columns.length - pictures.length) >> 1;
    columns.fill(0);
    for (let x = 0; x < pictures.length; x += 8) columns.set(oriented(pictures.slice(x, x + 8), TRANSPOSED), left + x);
    this.#pack();
    this.send();
  }

  showColumns(columns: Uint8Array): void {
    this.#columns.set(columns);
    this.#pack();
    this.send();
  }

  /** Writes all eight row registers of every chip. */
  send(): void {
    const transact = this.#transact;
    const packets = this.#packets;
    this.#outgoing.set(this.#wanted);
    let row;
    for (row = 0; row < 8; ++row) transact(packets[row] as Uint8Array);
  }

  /**
   * Turns the columns into packets. It runs at every step of a scroll, so it takes each module's 64 dots as two 32-bit
   * numbers, calls no function of ours, and declares nothing inside its loop.
   */
  #pack(): void {
    const view = this.#columnsView;
    const wanted = this.#wanted;
    const registersAreColumns = (this.#orientation & 4) !== 0;
    const mirrored = (this.#orientation & 1) !== 0;
    // Where registers are rows, reading the columns backwards mirrors them.
    const backwards = mirrored && !registersAreColumns;
    const firstOffset = backwards ? 4 : 0;
    const secondOffset = 4 - firstOffset;
    const width = 8 * this.#chips;
    const step = this.#reversed ? -2 : 2;
    let at = this.#reversed ? 2 * this.#chips - 1 : 1;
    let x, first, second, moving;
    wanted.set(this.#dark);
    for (x = 0; x < width; x += 8, at += step) {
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
      wanted[at] = first >> 24;
      wanted[at + 16] = first >> 16;
      wanted[at + 32] = first >> 8;
      wanted[at + 48] = first;
      wanted[at + 64] = second >> 24;
      wanted[at + 80] = second >> 16;
      wanted[at + 96] = second >> 8;
      wanted[at + 112] = second;
    }
  }
}
