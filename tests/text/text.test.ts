import { describe, expect, test } from "@jest/globals";
import { SeededRandom } from "../../hardware/virtual/random.js";
import { asRead, readDots } from "../../hosts/bench/parts/matrix/read-dots.js";
import { ACCENTS } from "../../modules/matrix/font-accents.js";
import { GlyphReader, GLYPHS, MISSING, missingCharacters } from "../../modules/matrix/font.js";
import { TICK } from "../../modules/matrix/marks.js";
import { frame } from "../../modules/matrix/screen.js";
import { TextPages } from "../../modules/matrix/text-pages.js";
import { range } from "../support/hex.js";
import { sign } from "../support/sign.js";

const between = (first: number, last: number) => range(last - first + 1).map((i) => String.fromCodePoint(first + i));
/** Ligatures, and letters that are no longer written. */
const LEFT_OUT = "ĲĳĸĿŀŉſ";
const LATIN = [...between(0x21, 0x7e), ...between(0xc0, 0x17f), ..."ȘșȚțẀẁẂẃẄẅỲỳ"].filter((c) => !LEFT_OUT.includes(c));

/** Each picture that the matrix shows in the next while, with how long it stood. */
function watch({ bench, chain }: ReturnType<typeof sign>, ms: number) {
  const pictures: { columns: number[]; ms: number }[] = [];
  for (let waited = 0; waited < ms; waited += 10) {
    const { columns } = chain;
    if (pictures.at(-1)?.columns.join() !== columns.join()) pictures.push({ columns, ms: 0 });
    pictures.at(-1)!.ms += 10;
    bench.advance(10);
  }
  return pictures;
}

describe("the font", () => {
  test("has ASCII and Europe's Latin letters", () => expect(missingCharacters(LATIN.join(""))).toEqual([]));

  test("draws no two of them alike, but for Ð and Đ, and a quotation mark as two apostrophes", () => {
    expect(LATIN.filter((character) => asRead(character) !== character)).toEqual(['"', "Đ"]);
  });

  test("puts each accent on the letter that Unicode does, and takes it apart from its letter too", () => {
    for (const { accented, plain, combining } of ACCENTS) {
      const apart = [...plain].map((letter) => letter + String.fromCodePoint(combining)).join("");
      expect(accented.normalize("NFD")).toBe(apart);
      expect(asRead(apart)).toBe(accented);
    }
  });

  test("has no glyph too wide for a page on one module", () => {
    expect(Math.max(...Object.values(GLYPHS).map((glyph) => glyph!.length))).toBe(7);
  });

  test("names what it lacks, each once", () =>
    expect(missingCharacters("a狐🦊狐q\u0301")).toEqual(["狐", "🦊", "\u0301"]));
});

test.each([8, 16, 32, 64])(
  "in pages %i dots wide, random texts lose no character, and no page repeats the last",
  (width) => {
    const random = new SeededRandom(width);
    const alphabet = [..."il1.tso♥æmÖ  "];
    const reader = new GlyphReader(() => undefined);
    const layout = new TextPages(width, reader);
    for (let i = 0; i < 200; i++) {
      const letters = range(random.below(i % 2 ? 30 : width / 3)).map(() => alphabet[random.below(alphabet.length)]);
      const text = `${letters.join("")}!`.trim().replace(/ +/g, " ");
      const pages: number[][] = [];
      reader.text = text;
      for (layout.rewind(); pages.length === 0 || !layout.isLast; layout.turn()) {
        while (!layout.layOutMore());
        pages.push([...layout.columns]);
      }
      expect(pages.map(readDots).join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(pages.filter((page, index) => page.join() === pages[index + 1]?.join())).toEqual([]);
      const textWidth = [...text].reduce((sum, character) => sum + GLYPHS[character.charCodeAt(0)]!.length + 1, -1);
      expect(layout.fits).toBe(textWidth <= width);
    }
  },
);

describe("text on the matrix", () => {
  test("two digits stand still on one module, and are drawn as the font has them", () => {
    const table = sign();
    table.act(({ matrix }) => matrix.rest("17"));
    expect(watch(table, 5000)).toHaveLength(1);
    const drawn = table.chain.rows.map((row) =>
      row
        .toString(2)
        .padStart(8, "0")
        .replace(/./g, (bit) => ".#"[bit]),
    );
    expect(drawn.slice(0, 3)).toEqual([".#..###.", "##....#.", ".#....#."]);
  });

  test.each([1, 2, 4, 8])("a long text scrolls by once on %i chips, and then the background returns", (chips) => {
    const { bench, act } = sign(chips);
    act(({ matrix }) => (matrix.rest("42"), matrix.say("  Příliš žluťoučký\n kůň, Zoë!")));
    bench.do("expect text Příliš žluťoučký kůň, Zoë!", "wait 1000", "expect text 42");
    expect(() => bench.do("expect text Příliš žluťoučký kůň, Zoë!")).toThrow('but the matrix showed "42"');
  });

  test("a background goes round, and setting it again does not restart it", () => {
    const [once, often] = [sign(), sign()];
    for (let i = 0; i < 3; i++) {
      once.act(({ matrix }) => i === 0 && matrix.rest("Find the fox"));
      often.act(({ matrix }) => matrix.rest("Find the fox"));
    }
    expect(often.chain.columns).toEqual(once.chain.columns);
    often.bench.do("wait 20000", "expect text Find the fox");
  });

  test("an animation takes a text's place, and a background waits for either", () => {
    const { bench, chain, act } = sign();
    act(({ matrix }) => matrix.say("Cut short"));
    act(({ matrix }) => (matrix.play([frame(TICK, 2000)]), matrix.rest("Next one")));
    expect(chain.rows).toEqual(TICK);
    expect(() => bench.do("expect text Cut short")).toThrow('showed "Next one"');
    act(({ matrix }) => (matrix.play([frame(TICK, 100)]), matrix.say("Said"), matrix.rest(TICK)));
    bench.do("expect text Said", "wait 3000");
    expect(chain.rows).toEqual(TICK);
  });

  test.each(["off", "on"])("an empty text is darkness, with reduced-flashing %s", (calm) => {
    const table = sign();
    table.bench.ask(`set reduced-flashing ${calm}`);
    table.act(({ matrix }) => (matrix.rest(TICK), matrix.rest(" ")));
    expect(watch(table, 4000).map(({ columns }) => Math.max(...columns))).toEqual([0]);
  });

  test("a character that the font lacks is a box, and is named on the console once", () => {
    const { bench, chain, act } = sign();
    const warning = "warning: the matrix's font has no U+1F98A, so it shows a box";
    expect(act(({ matrix }) => matrix.rest("🦊"))).toContain(warning);
    expect(chain.columns).toEqual([0, ...MISSING, 0, 0]);
    expect(act(({ matrix }) => matrix.rest("🦊   fox"))).not.toContain(warning);
    expect(() => bench.do("expect text fox")).toThrow('showed "□ fox"');
    expect(() => bench.do("expect text 🦊 fox")).toThrow('font has no "🦊"');
  });

  test.each([1, 4])("with reduced-flashing, %i chips show still pages, and lose no letter", (chips) => {
    const table = sign(chips);
    const text = "Look: 1111 ill wombats see ♥♥ misunderstanding";
    table.act(({ matrix }) => matrix.rest(text));
    table.bench.ask("set reduced-flashing on");
    const pages = watch(table, 40_000).slice(1, -1);
    expect(pages.length).toBeGreaterThan(20);
    expect(Math.min(...pages.map(({ ms }) => ms))).toBeGreaterThanOrEqual(600);
    table.bench.do(`expect text ${text}`);
    expect(() => table.bench.do(`expect text ${text.replace("oo", "o")}`)).toThrow("but the matrix showed");
  });
});

describe("expect text", () => {
  test("wants the whole text, in any letter case, and says what was shown", () => {
    const { bench, act } = sign();
    act(({ matrix }) => (matrix.say("It’s right!"), matrix.rest("Score 12")));
    bench.do("expect text it's RIGHT!", "expect text Score 12");
    for (const wrong of ["Score 1", "12", "S", "Score12"]) {
      expect(() => bench.do(`expect text ${wrong}`)).toThrow(`showed "It's right!", then "Score 12"`);
    }
  });

  test("does not count a text that the line before replaced", () => {
    const { bench, act } = sign();
    act(({ matrix }) => matrix.rest("3"));
    act(({ matrix }) => matrix.rest("4"));
    expect(() => bench.do("expect text 3")).toThrow('showed "4"');
  });

  test.each(["cut gpio=4", "matrix-wiring orientation=1"])("reads the dots, so it fails after fault %s", (fault) => {
    const { bench, act } = sign();
    bench.do(`fault ${fault}`);
    act(({ matrix }) => matrix.rest("Fox"));
    expect(() => bench.do("expect text Fox")).toThrow("but the matrix showed");
  });

  test("gives way to a game's own field of that name", () => {
    sign(1, {}, { text: "狐" }).bench.do("expect text 狐");
  });
});
