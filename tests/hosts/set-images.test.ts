import { mkdirSync, mkdtempSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import sharp from "sharp";
import { loadCardFile } from "../../hosts/games/grid-wars/cli/card-file/card-file.js";
import { scratchFolder } from "../support/cli.js";
import { CLEAR_PICTURES, OPAQUE_PICTURES, pngHeaderOf } from "../support/pictures.js";

const root = scratchFolder();

/** Writes the files, and a set with a card for each. */
function setWith(files: Record<string, Buffer | string>, arts = Object.keys(files)) {
  const folder = mkdtempSync(join(root, "set-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const rows = arts.map((art, n) => `C${n},creature,1,1,1,${art}`);
  writeFileSync(join(folder, "set.csv"), ["name,type,cost,attack,health,art", ...rows].join("\n"));
  return join(folder, "set.csv");
}
const copiesOf = (content: Buffer, count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.png`, content]));

describe("an image is scaled down to cover a card's picture", () => {
  test.each([
    [2000, 1400, 1000, 700],
    [1280, 2000, 640, 1000],
    [9600, 1000, 1920, 200],
    [50, 40, 50, 40],
  ])("from %i x %i to %i x %i", async (across, down, width, height) => {
    const photo = sharp({ create: { width: across, height: down, channels: 3, background: "red" } });
    const { images } = await loadCardFile(setWith({ "a.jpg": await photo.jpeg().toBuffer() }));
    expect(await sharp(images.get("a.jpg")!.bytes).metadata()).toMatchObject({ width, height });
  });

  test("and a page's copy keeps its transparency", async () => {
    const { images } = await loadCardFile(setWith({ "a.png": await CLEAR_PICTURES["large.png"]() }));
    expect((await sharp(images.get("a.png")!.bytes).stats()).isOpaque).toBe(false);
  });
});

test.each(["rgba.png", "interlaced.png", "baseline.jpg", "progressive.jpg", "large.jpg"])(
  "%s is named if it is cut short",
  async (name) => {
    const whole = await { ...CLEAR_PICTURES, ...OPAQUE_PICTURES }[name]();
    const set = setWith({ [name]: whole.subarray(0, whole.length * 0.85) });
    await expect(loadCardFile(set)).rejects.toThrow(`row 2, art: cannot use '${name}': it is damaged or cut short`);
  },
);

describe("an image is found by the name that was copied into its cell", () => {
  const imageOfWidth = (width: number) =>
    sharp({ create: { width, height: 1, channels: 3, background: "red" } })
      .png()
      .toBuffer();

  test.each([
    ["a narrow space", "Screenshot at 1.02.03\u202fPM.png"],
    ["two spaces", "bog  newt.png"],
    ["accents apart from their letters", "cre\u0301atures/he\u0301ron.png"],
  ])("with %s", async (_, name) => {
    const { cards, images } = await loadCardFile(setWith({ [name]: await imageOfWidth(7) }));
    expect(images.get(cards[0].art!)).toMatchObject({ width: 7 });
  });

  test("and a file of exactly that name comes first", async () => {
    const files = { "a b.png": await imageOfWidth(7), "a\u202fb.png": await imageOfWidth(9) };
    const { images } = await loadCardFile(setWith(files, ["a b.png"]));
    expect(images.get("a b.png")).toMatchObject({ width: 7 });
  });
});

describe("refused before anything is decoded", () => {
  test.each([
    ["it has 12000 x 12000 pixels, and the most is 80 million", () => copiesOf(pngHeaderOf(12_000, 12_000), 1)],
    ["10,000 million pixels", () => copiesOf(pngHeaderOf(8000, 10_000), 126)],
    ["more than 2,000 images", () => copiesOf(pngHeaderOf(1, 1), 2001)],
  ])("%s", async (cause, files) => {
    await expect(loadCardFile(setWith(files()))).rejects.toThrow(cause);
  });

  test.each([
    ["larger than 50 MB", 51, 1],
    ["more than 4,000 MB", 50, 81],
  ])("%s", async (cause, megabytes, names) => {
    const arts = Array.from({ length: names }, (_, n) => `${"./".repeat(n)}0.png`);
    const set = setWith(copiesOf(pngHeaderOf(1, 1), 1), arts);
    truncateSync(join(set, "../0.png"), megabytes * 1024 * 1024);
    await expect(loadCardFile(set)).rejects.toThrow(cause);
  });
});
