/** An 8x8 picture: a byte for each row, top first. A row's highest bit is its leftmost dot. */
export type Picture = readonly number[];

/** How many ways a module can be wired or mounted. See `orientedRow`. */
export const ORIENTATIONS = 8;

/** Reads a picture drawn as eight rows of `#` and `.`. */
export function picture(drawing: string): Picture {
  const rows = drawing.trim().split(/\s+/);
  if (rows.length !== 8 || !rows.every((row) => /^[#.]{8}$/.test(row))) {
    throw new RangeError("A picture is eight rows of eight # and . characters");
  }
  return Object.freeze(rows.map((row) => parseInt(row.replaceAll("#", "1").replaceAll(".", "0"), 2)));
}

/** Reads pictures drawn side by side. */
export function pictures(drawing: string): readonly Picture[] {
  const lines = drawing
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  return Object.freeze((lines[0] ?? []).map((_, index) => picture(lines.map((line) => line[index]).join(" "))));
}

/** The picture with no dot lit. */
export const BLANK: Picture = Object.freeze([0, 0, 0, 0, 0, 0, 0, 0]);

/** A letter F, which looks different in each of the eight orientations. */
export const TEST_PICTURE = picture(`
  .######.
  .######.
  .##.....
  .#####..
  .#####..
  .##.....
  .##.....
  .##.....`);

/**
 * Row `y` of `source` as a module of this orientation needs it. Modules differ in how rows and columns are wired:
 * bit 0 mirrors left to right, bit 1 mirrors top to bottom, and bit 2 swaps rows with columns.
 */
export function orientedRow(source: Picture, y: number, orientation: number): number {
  return oriented(source, orientation)[y] ?? 0;
}

/**
 * All eight rows of `orientedRow`. It moves the dots of four rows at a time, as one 32-bit number: dot by dot, a picture
 * would hold the processor for several milliseconds.
 *
 * @internal
 */
export function oriented(source: Picture, orientation: number): Uint8Array {
  const rows = new Uint8Array(8);
  rows.set(source);
  const halves = new DataView(rows.buffer);
  let top = halves.getInt32(0);
  let bottom = halves.getInt32(4);
  if (orientation & 4) {
    // Mirror each 2x2 square in its diagonal, then each 4x4 by squares, and then the whole by quarters.
    top = swapBits(swapBits(top, 0x00aa00aa, 7), 0x0000cccc, 14);
    bottom = swapBits(swapBits(bottom, 0x00aa00aa, 7), 0x0000cccc, 14);
    const difference = (top ^ (bottom >>> 4)) & 0x0f0f0f0f;
    top ^= difference;
    bottom ^= difference << 4;
  }
  halves.setInt32(0, orientation & 1 ? mirrorRows(top) : top);
  halves.setInt32(4, orientation & 1 ? mirrorRows(bottom) : bottom);
  return orientation & 2 ? rows.reverse() : rows;
}

/** Reverses each byte's bits: neighbours change places, then pairs, and then halves. */
function mirrorRows(rows: number): number {
  return swapBits(swapBits(swapBits(rows, 0x55555555, 1), 0x33333333, 2), 0x0f0f0f0f, 4);
}

/** Swaps each bit that is in `mask` with the bit `distance` places above it. */
function swapBits(bits: number, mask: number, distance: number): number {
  const difference = (bits ^ (bits >>> distance)) & mask;
  return bits ^ difference ^ (difference << distance);
}
