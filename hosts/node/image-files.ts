/** Decodes a set's PNG and JPEG files within stated limits, and scales them down to what a card needs. */

import { statSync } from "node:fs";
import { deflateSync } from "node:zlib";
import sharp from "sharp";
import { Failure, reasonFor } from "./failure.js";

/** An upright image in 8-bit sRGB, which browsers and PDF viewers all show alike. */
export interface CardImage extends PixelSize {
  /** The file for a page. */
  readonly type: "image/png" | "image/jpeg" | "image/webp";
  readonly bytes: Buffer;
  /** A PDF cannot hold WebP, so it gets the colours as a JPEG, and each pixel's opacity as deflated bytes. */
  readonly layers?: { readonly colours: Buffer; readonly opacity: Buffer };
}

export interface PixelSize {
  readonly width: number;
  readonly height: number;
}

export interface LoadedImages {
  readonly images: Map<string, CardImage>;
  /** By an image's name, why it cannot be used. */
  readonly faults: Map<string, string>;
}

const MEGABYTE = 1024 * 1024;
const MAX_IMAGES = 2000;
const MAX_FILE_BYTES = 50 * MEGABYTE;
const MAX_PIXELS = 80_000_000;
const MAX_TOTAL_FILE_BYTES = 4000 * MEGABYTE;
const MAX_TOTAL_PIXELS = 10_000_000_000;
/** A page gets them all in one text, and V8's longest is 512 MB. */
const MAX_TOTAL_SCALED_BYTES = 200 * MEGABYTE;

/** A scaled image is at most this many times as long as the frame, however thin it is. */
const MAX_FRAME_LENGTHS = 3;
/** An image this small, such as pixel art, is kept without loss. */
const MAX_LOSSLESS_PIXELS = 256 * 256;
const OPAQUE = 255;
const DAMAGED = "it is damaged or cut short; copy or save it again";

// Each image is read once, so libvips' cache would only hold memory and open files.
sharp.cache(false);

/**
 * `files` has each image's path by its name. Each is scaled down until it just covers `frame`. Throws a `Failure` if
 * they are too much together, which all but the last limit can tell before any is decoded.
 */
export async function loadImages(files: ReadonlyMap<string, string>, frame: PixelSize): Promise<LoadedImages> {
  const faults = new Map<string, string>();
  const images = new Map<string, CardImage>();
  const measured = await measureAll(files, faults);
  let scaledBytes = 0;
  for (const { name, path, size } of measured) {
    try {
      const image = await scaleDown(path, sizeToCover(size, frame));
      images.set(name, image);
      scaledBytes += image.bytes.length + (image.layers?.colours.length ?? 0);
    } catch {
      faults.set(name, DAMAGED);
    }
    if (scaledBytes > MAX_TOTAL_SCALED_BYTES) {
      throw new Failure("the set's images come to more than 200 MB even when scaled down; split the set up");
    }
  }
  return { images, faults };
}

interface MeasuredFile {
  readonly name: string;
  readonly path: string;
  readonly size: PixelSize;
}

/** Reads only the files' headers. Adds those that are past a limit to `faults`, and returns the rest. */
async function measureAll(files: ReadonlyMap<string, string>, faults: Map<string, string>): Promise<MeasuredFile[]> {
  if (files.size > MAX_IMAGES) throw new Failure("the set has more than 2,000 images; split it up");
  const measured: MeasuredFile[] = [];
  let totalBytes = 0;
  let totalPixels = 0;
  for (const [name, path] of files) {
    try {
      const { size: bytes } = statSync(path);
      if (bytes > MAX_FILE_BYTES) throw new Error("it is larger than 50 MB; scale it down");
      const size = await uprightSize(path);
      totalBytes += bytes;
      totalPixels += size.width * size.height;
      measured.push({ name, path, size });
    } catch (error) {
      faults.set(name, reasonFor(error));
    }
  }
  if (totalBytes > MAX_TOTAL_FILE_BYTES || totalPixels > MAX_TOTAL_PIXELS) {
    throw new Failure("the set's images come to more than 4,000 MB or 10,000 million pixels; scale them down");
  }
  return measured;
}

/** The size once a camera's note of which way is up has been obeyed. Throws a reason if the image cannot be used. */
async function uprightSize(path: string): Promise<PixelSize> {
  const { autoOrient: size } = await sharp(path, { limitInputPixels: false, failOn: "error" })
    .metadata()
    .catch(() => Promise.reject(new Error(DAMAGED)));
  if (size.width * size.height <= MAX_PIXELS) return size;
  throw new Error(`it has ${size.width} x ${size.height} pixels, and the most is 80 million; scale it down`);
}

function sizeToCover({ width, height }: PixelSize, frame: PixelSize): PixelSize {
  const covering = Math.max(frame.width / width, frame.height / height);
  const longest = MAX_FRAME_LENGTHS * Math.min(frame.width / width, frame.height / height);
  const scale = Math.min(1, covering, longest);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

async function scaleDown(path: string, size: PixelSize): Promise<CardImage> {
  // Many cameras write files that draw a warning from the decoder, and are whole.
  const pixels = await sharp(path, { limitInputPixels: MAX_PIXELS, failOn: "error", autoOrient: true })
    .resize({ ...size, fit: "fill" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer();
  const scaled = sharp(pixels, { raw: { ...size, channels: 4 } });
  if (size.width * size.height <= MAX_LOSSLESS_PIXELS) {
    return { ...size, type: "image/png", bytes: await scaled.png().toBuffer() };
  }
  const colours = await scaled.clone().removeAlpha().jpeg({ quality: 92, chromaSubsampling: "4:4:4" }).toBuffer();
  const opacity = await scaled.clone().extractChannel("alpha").raw().toBuffer();
  if (opacity.every((alpha) => alpha === OPAQUE)) return { ...size, type: "image/jpeg", bytes: colours };
  // As a PNG, it would be several times as large.
  const bytes = await scaled.webp({ quality: 85, effort: 0 }).toBuffer();
  return { ...size, type: "image/webp", bytes, layers: { colours, opacity: deflateSync(opacity) } };
}
