import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { CLEAR_PICTURES, OPAQUE_PICTURES } from "../support/pictures.js";
import { BALLOON_CODES, folderWith, GREEN_PNG, HEADER, print, printSet } from "../support/printing.js";
import { describeWith, findProgram } from "../support/programs.js";

const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };
const PER_MM = 10;

function pagesOf(pdf: string) {
  const pages = execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8" }).split("\f");
  return pages.slice(0, -1).map((page) => page.replace(/\s+/g, " "));
}

/** A page as poppler draws it, measured in millimetres. */
function render(pdf: string, page: number) {
  const words = ["-r", `${25.4 * PER_MM}`, "-f", `${page}`, "-l", `${page}`, pdf];
  const bytes = execFileSync("pdftoppm", words, { maxBuffer: 1e8 });
  const [header, across, down] = /^P6\s(\d+) (\d+)\s255\s/.exec(bytes.toString("latin1", 0, 30))!;
  const colour = (x: number, y: number) => {
    const at = header.length + 3 * (Math.floor(y * PER_MM) * Number(across) + Math.floor(x * PER_MM));
    return [...bytes.subarray(at, at + 3)];
  };
  const black = (x: number, y: number) => Math.max(...colour(x, y)) < 100;
  const [width, height] = [Number(across) / PER_MM, Number(down) / PER_MM];
  return { width, height, colour, black, inked: (x: number, y: number) => Math.min(...colour(x, y)) < 200 };
}

/** The middle of each black stretch along a line. */
function marksAlong(length: number, black: (at: number) => boolean) {
  const stretches: number[][] = [];
  for (let at = 0.05; at < length - 0.1; at += 0.1) {
    if (!black(at)) continue;
    const last = stretches.at(-1);
    if (last && at - last[1] < 0.15) last[1] = at;
    else stretches.push([at, at]);
  }
  return stretches.map(([from, to]) => (from + to) / 2);
}

/** Within 0.16 mm: Jest allows half of ten to the minus `digits`. */
const near = (millimetres: number) => expect.closeTo(millimetres, -Math.log10(2 * 0.16));

/** Checks the paper's size and that the crop marks are those of a centred grid, and returns the grid's corner. */
function expectGrid(page: ReturnType<typeof render>, paper: number[], card: number[], counts: number[]) {
  expect({ width: page.width, height: page.height }).toEqual({ width: near(paper[0]), height: near(paper[1]) });
  const [xs, ys] = [0, 1].map((axis) =>
    Array.from({ length: counts[axis] + 1 }, (_, cut) => paper[axis] / 2 + (cut - counts[axis] / 2) * card[axis]),
  );
  expect({
    marksAcross: marksAlong(page.width, (x) => page.black(x, ys[0] - 3)),
    marksDown: marksAlong(page.height, (y) => page.black(xs[0] - 3, y)),
  }).toEqual({ marksAcross: xs.map(near), marksDown: ys.map(near) });
  return [xs[0], ys[0]];
}

describeWith(findProgram("pdftotext") && findProgram("pdftoppm"))("deck print's pages", () => {
  describe.each(["a4", "letter"] as const)("on %s", (paper) => {
    let gridWars: string;
    let balloon: string;
    beforeAll(() => {
      [gridWars, balloon] = ["grid-wars", "balloon"].map((game) => print(game, ["--paper", paper]).pdf);
    });

    test("Grid Wars cards are 63 x 88 mm, on both sides", () => {
      for (const page of [1, 2]) expectGrid(render(gridWars, page), PAPERS[paper], [63, 88], [3, 3]);
    });

    test("fronts and backs alternate, each with the credit, and one page of rules comes last", () => {
      for (const pdf of [gridWars, balloon]) {
        const pages = pagesOf(pdf);
        expect(pages).toHaveLength(15);
        for (const page of pages) expect(page).toContain("game-icons.net, CC BY 3.0");
        expect(pages.pop()).toContain("Before you play");
        pages.forEach((page, index) =>
          expect(page).toContain(`sheet ${Math.floor(index / 2) + 1} of 7, ${index % 2 ? "backs" : "fronts"}`),
        );
      }
      expect(
        pagesOf(gridWars)
          .join()
          .match(/ · (creature|spell)/g),
      ).toHaveLength(60);
      expect(pagesOf(balloon)[0]).toContain("must be opaque");
    });

    test("every Balloon card has 3 mm marks where the reader looks for its code", () => {
      const codes = [];
      for (let sheet = 0; sheet < 7; sheet++) {
        const page = render(balloon, 2 * sheet + 1);
        const [left, top] = expectGrid(page, PAPERS[paper], [90, 60], [2, 4]);
        for (let place = 0; place < 8 && codes.length < 55; place++) {
          let code = 0;
          for (let bit = 0; bit < 5; bit++) {
            const [x, y] = [left + 90 * (place % 2) + 15, top + 60 * Math.floor(place / 2) + 50 - 10 * bit];
            const ring = (r: number) => [
              page.black(x - r, y),
              page.black(x + r, y),
              page.black(x, y - r),
              page.black(x, y + r),
            ];
            if (ring(1.35).every(Boolean)) code |= 1 << bit;
            expect({ sheet, place, bit, blackOutsideMark: ring(1.65).includes(true) }).toEqual({
              sheet,
              place,
              bit,
              blackOutsideMark: false,
            });
          }
          codes.push(code);
        }
      }
      expect(codes).toEqual(BALLOON_CODES);
    });

    test("a Balloon back lies behind its front, with its arrows at the same edge", () => {
      const [front, back] = [13, 14].map((page) => render(balloon, page));
      const [left, top] = expectGrid(back, PAPERS[paper], [90, 60], [2, 4]);
      // The last row has one card, on the left.
      const y = top + 3 * 60 + 30;
      const inkOn = (inked: (x: number, down?: number) => boolean, artOffset: number) => ({
        arrow: inked(left + 7),
        besideArrow: inked(left + 11),
        art: inked(left + 45, artOffset),
        nextCardsArrow: inked(left + 97),
        nextCardsArt: inked(left + 135),
      });
      const wanted = { arrow: true, besideArrow: false, art: true, nextCardsArrow: false, nextCardsArt: false };
      expect({
        front: inkOn((x, down = 0) => front.inked(x, y + down), 0),
        back: inkOn((x, down = 0) => back.inked(back.width - x, y + down), 24),
      }).toEqual({ front: wanted, back: wanted });
    });
  });

  test("a lone card's back is in the opposite column, with a ring for the sticker", () => {
    const { pdf } = printSet("Imp,creature,1,2,1,,1,imp");
    const back = render(pdf, 2);
    const ringed = (column: number) =>
      Array.from({ length: 60 }, (_, step) => step / 10).some((angle) =>
        back.inked(42 + 63 * column + 12.5 * Math.cos(angle), 60.5 + 12.5 * Math.sin(angle)),
      );
    expect({ left: ringed(0), middle: ringed(1), right: ringed(2) }).toEqual({
      left: false,
      middle: false,
      right: true,
    });
    expect(pagesOf(pdf)[1]).toContain("sticker");
  });

  test("Concentration has 16 backs of bank-card size, and its rules", () => {
    const { pdf } = print("Concentration");
    expectGrid(render(pdf, 1), PAPERS.a4, [85.6, 54], [2, 5]);
    const pages = pagesOf(pdf);
    expect(pages.pop()).toContain("Keep the pair");
    // Twice on each back, and once in each margin.
    expect(pages.join().match(/Concentration/g)).toHaveLength(2 * 16 + 2);
  });

  test("names print whole in any European script, once a copy, with text written from the effect", () => {
    const names = [
      "Żółć l’Éclaireuse",
      "Ὁ Φύλακας",
      "Жар-птица",
      "The Most Honourable Keeper of the Seventh Gate of Dawn",
    ];
    const { pdf, stderr } = printSet(names.map((name) => `${name},spell,2,,,damage 3 enemy-camp,2,`).join("\n"));
    expect(stderr).toBe("");
    const [page] = pagesOf(pdf);
    for (const name of names) expect(page.split(name)).toHaveLength(3);
    expect(page.split("Deal 3 damage to an enemy camp.")).toHaveLength(9);
  });

  function printLooks(row: string) {
    const set = `name,type,cost,attack,health,abilities,effect,rarity,color,flavor\n${row}`;
    return print("set.csv", [], folderWith({ "set.csv": set }));
  }

  test("flavour, rarity and colour print, and abilities with their reminders", () => {
    const { pdf, stderr } = printLooks("Owl,creature,1,1,1,armour 2,On death: give haste own-all,Rare,#b87333,Who?");
    expect(stderr).toBe("");
    const [front, , rules] = pagesOf(pdf);
    expect(front).toContain("Armour 2. It stops the first 2 damage each time that it is hit.");
    expect(front).toContain("(Haste: It can attack in the turn that it is laid.) Who?");
    expect(front).toContain("Rare");
    expect(render(pdf, 1).colour(10.5 + 3.5, 16.5 + 40)).toEqual([0xb8, 0x73, 0x33]);
    expect(rules).toMatch(/Words on the cards Haste .* Armour 2 .* On death It happens when the creature dies/);
    expect(rules).not.toContain("Flying");
  });

  test("a flavour that is too long is cut short and named, and the rules stay whole", () => {
    const { pdf, stderr } = printLooks(`Owl,creature,1,1,1,"guard, flying",draw 1 self,,,${"Whom? ".repeat(83)}`);
    expect(stderr).toBe("cardware: warning: Owl: the text of its flavour is too long to fit, and is cut short.\n");
    expect(pagesOf(pdf)[0]).toMatch(/has a flying creature\. Draw a card\. Whom\?.*…/);
  });

  test("the second set prints by its name, with nothing cut short, and all its words on the rules sheet", () => {
    const { pdf, stderr } = print("gale-and-hedge", ["--paper", "letter"]);
    expect(stderr).toBe("");
    const rules = pagesOf(pdf).at(-1);
    for (const word of ["Haste", "Guard", "Armour", "Flying", "Drain", "Thorns", "Venom", "While alive", "Freeze"]) {
      expect(rules).toContain(word);
    }
  });

  test("a long word stays on its card", () => {
    const { pdf } = printSet(`${"W".repeat(38)},creature,1,1,1,,1,`);
    const boxes = execFileSync("pdftotext", ["-bbox", "-l", "1", pdf, "-"], { encoding: "utf8" });
    const pieces = [...boxes.matchAll(/xMin="([\d.]+)".*xMax="([\d.]+)".*>(W+)</g)];
    expect(pieces.map((piece) => piece[3]).join("")).toHaveLength(38);
    for (const [, from, to] of pieces) {
      expect((Number(from) * 25.4) / 72).toBeGreaterThan(10.5 + 14);
      expect((Number(to) * 25.4) / 72).toBeLessThan(10.5 + 60.5);
    }
  });

  test("an image fills the picture's frame", () => {
    const { pdf, status } = printSet("Moss,creature,1,1,1,,1,moss.png", { "moss.png": GREEN_PNG });
    expect(status).toBe(0);
    const page = render(pdf, 1);
    expect(page.colour(10.5 + 7, 16.5 + 18)).toEqual([0, 255, 0]);
    expect(page.colour(10.5 + 3.5, 16.5 + 40)).not.toEqual([0, 255, 0]);
  });

  describe("an image prints upright, and with its transparency", () => {
    const names = Object.keys({ ...CLEAR_PICTURES, ...OPAQUE_PICTURES });
    let pages: ReturnType<typeof render>[];
    beforeAll(async () => {
      const files = {};
      for (const [name, make] of Object.entries({ ...CLEAR_PICTURES, ...OPAQUE_PICTURES })) files[name] = await make();
      const { pdf } = printSet(names.map((name) => `${name},creature,1,1,1,,1,${name}`).join("\n"), files);
      pages = [1, 3, 5].map((page) => render(pdf, page));
    });

    test.each(names)("%s", (name) => {
      const index = names.indexOf(name);
      const [left, top] = [10.5 + 63 * (index % 3), 16.5 + 88 * (Math.floor(index / 3) % 3)];
      const shadeAt = (x: number, y: number) => {
        const colour = pages[Math.floor(index / 9)].colour(left + x, top + y);
        if (Math.max(...colour) < 30) return "black";
        if (Math.min(...colour) > 245) return "white";
        return Math.min(...colour) > 120 ? "the card's rays" : colour;
      };
      expect({ topLeft: shadeAt(18, 30), topRight: shadeAt(45, 30), below: shadeAt(18, 60) }).toEqual({
        topLeft: "black",
        topRight: "white",
        below: name in CLEAR_PICTURES ? "the card's rays" : "white",
      });
    });
  });

  describe("a right-to-left name is seen, from the left, as a spreadsheet shows it", () => {
    // By name, its words from left to right. pdftotext gives each word's letters from left to right too.
    const backwards = (word: string) => Array.from(word).reverse().join("");
    const [guard, night] = ["שומר", "לילה"];
    const cases: [string, string[]][] = [
      [`${guard} 12`, ["12", backwards(guard)]],
      [`${guard} Mk II ${night}`, [backwards(night), "Mk", "II", backwards(guard)]],
      [`Mk ${guard} ${night} 34`, ["Mk", "34", backwards(night), backwards(guard)]],
      [`${guard} (${night})`, [`(${backwards(night)})`, backwards(guard)]],
      [`${guard} 5 -> 6`, ["6", "<-", "5", backwards(guard)]],
      [`${guard} \u0661\u0662`, ["\u0661\u0662", backwards(guard)]],
    ];

    let boxes: string;
    beforeAll(() => {
      const { pdf } = printSet(cases.map(([name]) => `${name},creature,1,1,1,,1,`).join("\n"));
      boxes = execFileSync("pdftotext", ["-bbox", "-l", "1", pdf, "-"], { encoding: "utf8" });
    });

    test.each(cases)("%s", (name, seen) => {
      const index = cases.findIndex(([other]) => other === name);
      const [left, top] = [10.5 + 63 * (index % 3), 16.5 + 88 * Math.floor(index / 3)];
      const words = [...boxes.matchAll(/xMin="([\d.]+)" yMin="([\d.]+)".*?>(.*)<\/word/g)]
        .map(([, x, y, text]) => ({ x: (Number(x) * 25.4) / 72, y: (Number(y) * 25.4) / 72, text }))
        .filter(({ x, y }) => x > left + 15 && x < left + 63 && y > top && y < top + 14)
        .sort((a, b) => a.x - b.x);
      expect(words.map(({ text }) => text.replace("&lt;", "<"))).toEqual(seen);
    });
  });

  test("--duplex-offset moves the backs with their crop marks, and not the fronts", () => {
    const cwd = folderWith({ "set.csv": `${HEADER}Imp,creature,1,1,1,,1,` });
    const { pdf } = print("set.csv", ["--duplex-offset", "-1.5,2"], cwd);
    expectGrid(render(pdf, 1), PAPERS.a4, [63, 88], [3, 3]);
    const back = render(pdf, 2);
    expect(marksAlong(back.width, (x) => back.black(x, 15))).toEqual([9, 72, 135, 198].map(near));
    expect(marksAlong(back.height, (y) => back.black(6, y))).toEqual([18.5, 106.5, 194.5, 282.5].map(near));
    // The left side of the frame on the card's back.
    expect(back.inked(135 + 4, 60)).toBe(true);
  });
});
