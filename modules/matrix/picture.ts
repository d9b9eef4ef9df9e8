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

/** Each byte with its bits in reverse order. */
const MIRRORED = Object.freeze(Array.from({ length: 256 }, (_, row) => mirrored(row)));

function mirrored(row: number): number {
  let result = 0;
  for (let x = 0; x < 8; x++) result = (result << 1) | ((row >> x) & 1);
  return result;
}

/**
 * All eight rows of `orientedRow`. It moves many dots at a time: dot by dot, a picture would hold the processor for
 * several milliseconds.
 *
 * @internal
 */
export function oriented(source: Picture, orientation: number): Uint8Array {
  const rows = new Uint8Array(8);
  rows.set(source);
  if (orientation & 4) {
    // What will be left and right is still top and bottom.
    if (orientation & 1) rows.reverse();
    transpose(rows);
  } else if (orientation & 1) {
    let y;
    for (y = 0; y < 8; ++y) rows[y] = MIRRORED[rows[y] as number] as number;
  }
  return orientation & 2 ? rows.reverse() : rows;
}

/** Swaps rows with columns: each 2x2 square in its diagonal, then each 4x4 by squares, and then the whole by quarters. */
function transpose(rows: Uint8Array): void {
  const halves = new DataView(rows.buffer);
  const top = transposeQuarters(halves.getInt32(0));
  const bottom = transposeQuarters(halves.getInt32(4));
  const moving = (top ^ (bottom >>> 4)) & 0x0f0f0f0f;
  halves.setInt32(0, top ^ moving);
  halves.setInt32(4, bottom ^ (moving << 4));
}

/** Transposes the two 4x4 squares of four rows. Each step swaps the bits of a mask with those some places above them. */
function transposeQuarters(bits: number): number {
  let moving = (bits ^ (bits >>> 7)) & 0x00aa00aa;
  bits ^= moving ^ (moving << 7);
  moving = (bits ^ (bits >>> 14)) & 0x0000cccc;
  return bits ^ moving ^ (moving << 14);
}
