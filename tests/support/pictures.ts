/** One picture, in each of the ways that PNG and JPEG files commonly store it. */

import { crc32, deflateSync } from "node:zlib";
import sharp, { type Sharp } from "sharp";

const [WIDTH, HEIGHT] = [108, 118];

/** The picture's quarters: black at the top left, white at the top right, and clear (or else white) below. */
const isTop = (y: number) => y < HEIGHT / 2;
const isBlack = (x: number, y: number) => isTop(y) && x < WIDTH / 2;

function picture(): Sharp {
  const pixels = Buffer.alloc(4 * WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const at = 4 * (y * WIDTH + x);
      pixels.fill(isBlack(x, y) ? 0 : 255, at, at + 3)[at + 3] = isTop(y) ? 255 : 0;
    }
  }
  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 4 } });
}
const opaque = () => picture().flatten({ background: "white" });

function chunk(type: string, data: Buffer) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function png(width: number, height: number, depth: number, colourType: number, chunks: Buffer[]) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  return Buffer.concat([signature, chunk("IHDR", header), ...chunks, chunk("IEND", Buffer.alloc(0))]);
}

/** A PNG that sharp cannot write. `values` are the bits of a black, a white and a lower pixel. */
function packedPng(depth: number, colourType: number, values: string[], chunks: Record<string, string> = {}) {
  const rows = Array.from({ length: HEIGHT }, (_, y) => {
    const bits = Array.from({ length: WIDTH }, (_, x) => values[isTop(y) ? Number(!isBlack(x, y)) : 2]).join("");
    return [0, ...bits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, "0"), 2))];
  });
  const extra = Object.entries(chunks).map(([type, hex]) => chunk(type, Buffer.from(hex, "hex")));
  return png(WIDTH, HEIGHT, depth, colourType, [...extra, chunk("IDAT", deflateSync(Buffer.from(rows.flat())))]);
}

/** A tiny file whose header declares this size. It cannot be decoded. */
export function pngHeaderOf(width: number, height: number) {
  return png(width, height, 8, 2, [chunk("IDAT", deflateSync(Buffer.alloc(10)))]);
}

const PALETTE = { PLTE: "000000ffffffff00ff", tRNS: "ffff00" };
type Maker = () => Buffer | Promise<Buffer>;

/** By file name. Their lower half is clear. */
export const CLEAR_PICTURES: Record<string, Maker> = {
  "rgba.png": () => picture().png().toBuffer(),
  "rgba-16-bit.png": () => picture().toColourspace("rgb16").png().toBuffer(),
  "large.png": () => picture().resize(1080, 1180).png().toBuffer(),
  "interlaced.png": () => picture().png({ progressive: true }).toBuffer(),
  "grey-alpha.png": () => packedPng(8, 4, ["0000000011111111", "1".repeat(16), "0".repeat(16)]),
  "palette-2-bit.png": () => packedPng(2, 3, ["00", "01", "10"], PALETTE),
  "palette-4-bit.png": () => packedPng(4, 3, ["0000", "0001", "0010"], PALETTE),
  "palette-8-bit.png": () => packedPng(8, 3, ["00000000", "00000001", "00000010"], PALETTE),
  "grey-with-key.png": () => packedPng(4, 0, ["0000", "1111", "0101"], { tRNS: "0005" }),
  "rgb-with-key.png": () =>
    packedPng(8, 2, ["0".repeat(24), "1".repeat(24), "1".padStart(24, "0")], { tRNS: "000000000001" }),
};

/** By file name. Their lower half is white. */
export const OPAQUE_PICTURES: Record<string, Maker> = {
  "rgb.png": () => opaque().png().toBuffer(),
  "grey-1-bit.png": () => packedPng(1, 0, ["0", "1", "1"]),
  "grey-16-bit.png": () => packedPng(16, 0, ["0".repeat(16), "1".repeat(16), "1".repeat(16)]),
  "baseline.jpg": () => opaque().jpeg().toBuffer(),
  "progressive.jpg": () => opaque().jpeg({ progressive: true }).toBuffer(),
  "grey.jpg": () => opaque().toColourspace("b-w").jpeg().toBuffer(),
  "cmyk.jpg": () => opaque().toColourspace("cmyk").jpeg().toBuffer(),
  "display-p3.jpg": () => opaque().withIccProfile("p3").jpeg().toBuffer(),
  "sideways.jpg": () => opaque().rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  "mirrored.jpg": () => opaque().flop().withMetadata({ orientation: 2 }).jpeg().toBuffer(),
  "large.jpg": () => opaque().resize(1620, 1770).jpeg().toBuffer(),
  "stray-bytes.jpg": async () => {
    const whole = await opaque().jpeg().toBuffer();
    return Buffer.concat([whole.subarray(0, -2), Buffer.alloc(40), whole.subarray(-2), Buffer.from("a camera's note")]);
  },
};
