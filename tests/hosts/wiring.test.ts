import { describe, expect, test } from "@jest/globals";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BOARD_MAPS, PIN_MAPS } from "../../hardware/boards/index.js";
import { pinWarnings } from "../../hardware/pin-rules/pin-warnings.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { buildSheets } from "../../hosts/cli/sheets/sheets.js";
import { wrap } from "../../hosts/cli/sheets/svg.js";
import { cardware, scratchFolder } from "../support/cli.js";

const folder = scratchFolder();
const GUIDES = join(PACKAGE_ROOT, "docs", "build");
const MAPS = Object.entries(BOARD_MAPS).flatMap(([board, maps]) =>
  Object.entries(maps).map(([game, map]) => ({ board, game, map })),
);

const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");
const cells = (markdown) =>
  markdown.split("\n").map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
const gpios = (text) => new Set([...text.matchAll(/GPIO (\d+)/g)].map(([, pin]) => Number(pin)));
const pinsOf = (part) =>
  typeof part === "object"
    ? Object.entries(part).flatMap(([key, value]) => (key === "port" ? [] : pinsOf(value)))
    : [part].filter(Number.isInteger);

describe("the sheets", () => {
  test.each(MAPS)("of $game on $board have every pin of the map and no other, and power", ({ game, map }) => {
    const { "pins.md": table, "wiring.svg": diagram } = buildSheets(game, map);
    expect(gpios(table)).toEqual(new Set(pinsOf(map)));
    expect(gpios(diagram)).toEqual(new Set(pinsOf({ ...map, console: {} })));
    for (const rail of [">3V3<", ">GND<"]) expect(diagram).toContain(rail);
  });

  test.each([
    ["concentration", { "3.3V": "3V3", SCK: 18, MOSI: 23, MISO: 19, "SDA (select)": 21, RST: 22, "Green anode": 26 }],
    ["balloon", { VCC: "5V", CLK: 18, DIN: 23, "CS (load)": 4, "Photoresistor A1": 39, "Pump MOSFET gate": 25 }],
    ["grid-wars", { "A0 (1)": 25, "A2 (3)": 27, "Enable E3 (6)": 13, "Column 5": 33, "All collectors": "3V3" }],
  ])("of %s put each signal on its own pin", (game, wires) => {
    const rows = cells(buildSheets(game, PIN_MAPS[game])["pins.md"]);
    const found = Object.fromEntries(rows.map(([, to, from]) => [to, [...gpios(from ?? "")][0] ?? from]));
    expect(found).toMatchObject(wires);
  });

  test("follow the map's parts and not the game's name, and add up what two parts both need", () => {
    const { "parts.md": list } = buildSheets("balloon", { ...PIN_MAPS.concentration, pump: { motor: 13, valve: 14 } });
    expect(cells(list)).toContainEqual(["4", "Resistor, 330 Ω", ""]);
    expect(list).toContain("MFRC522");
    expect(list).toContain("Flyback");
    expect(list).not.toContain("photoresistor");
  });

  describe.each(["pins.md", "wiring.svg"])("in %s", (name) => {
    /** The sheet's words, with the diagram's lines joined again. */
    const words = (game, map) => {
      const sheet = buildSheets(game, map)[name];
      return sheet
        .replace(/<.*?>|[`“”]/g, "")
        .replaceAll("&#39;", "'")
        .replace(/\s+/g, " ");
    };

    test("say when to connect a pump's 12 V, by the game's own name", () => {
      const sheet = words("pop-quiz", PIN_MAPS.balloon);
      expect(sheet).toContain("Connect the 12 V only after status on the console has answered game: pop-quiz.");
      expect(sheet).toContain("Disconnect it before you flash anything");
      expect(sheet).toContain("type rewired");
      expect(words("concentration", PIN_MAPS.concentration)).not.toContain("12 V");
    });

    test("carry the whole warning for an accepted pin", () => {
      const map = { ...PIN_MAPS.concentration, buzzer: { pin: 16 }, accept: [16] };
      expect(words("concentration", map)).toContain(pinWarnings(map)[0].text);
    });

    test("name the S3's socket, and its jumper where the 5V pin is used", () => {
      expect(words("balloon", BOARD_MAPS.s3.balloon)).toMatch(/marked UART or COM.*IN-OUT/);
      expect(words("grid-wars", BOARD_MAPS.s3["grid-wars"])).not.toContain("IN-OUT");
      expect(words("balloon", PIN_MAPS.balloon)).not.toMatch(/UART or COM|IN-OUT/);
    });

    test("say how to reach a console that is not on USB", () => {
      const map = { ...PIN_MAPS.balloon, console: { port: 1, transmit: 21, receive: 22 } };
      expect(words("balloon", map)).toContain("its RX on GPIO 21, its TX on GPIO 22");
    });
  });

  test("draw a chain's own supply apart from the board's pins", () => {
    const diagram = buildSheets("quiz", { ...PIN_MAPS.concentration, matrix: { select: 4, chips: 4 } })["wiring.svg"];
    expect(diagram).toContain('text-anchor="middle">5 V supply<');
    expect(diagram).not.toContain("undefined");
  });

  test("mark each wire of a pin that has a warning", () => {
    const map = { ...PIN_MAPS.concentration, spi: { port: 2, clock: 17, in: 19, out: 23 }, accept: [17] };
    expect(buildSheets("concentration", map)["wiring.svg"].match(/See warning/g)).toHaveLength(2);
  });

  test("pad a name in wide characters by the columns that it takes", () => {
    const listFor = (board) => buildSheets("balloon", { ...PIN_MAPS.balloon, board })["parts.md"];
    expect(listFor("基板").replace("基板", "wide")).toBe(listFor("wide"));
  });

  test("keep a board's name as text", () => {
    const sheets = buildSheets("balloon", { ...PIN_MAPS.balloon, board: "<b>R&D</b> | *v2*\n# [a](b)\u0007" });
    expect(sheets["wiring.svg"]).toContain("&#60;b&#62;R&#38;D&#60;/b&#62; | *v2* # [a](b)</title>");
    expect(sheets["wiring.svg"]).not.toContain("<b>");
    for (const name of ["pins.md", "parts.md"])
      expect(sheets[name]).toContain(String.raw`\<b\>R\&D\</b\> \| \*v2\* \# \[a\](b)`);
  });
});

describe("cardware wiring", () => {
  const wiring = (...words) => cardware(["wiring", ...words], { cwd: folder });

  test("prints the table and the list for the chosen board, and says how to get the files", () => {
    const sheets = buildSheets("balloon", BOARD_MAPS.s3.balloon);
    const { status, stdout } = wiring("balloon", "--board", "s3");
    expect(status).toBe(0);
    for (const text of [sheets["pins.md"], sheets["parts.md"], "--out FOLDER"]) expect(stdout).toContain(text);
  });

  test("writes a map that a builder can edit and give back", () => {
    expect(wiring("concentration", "--out", "new/sheets").status).toBe(0);
    const map = JSON.parse(read(folder, "new/sheets/pin-map.example.json"));
    writeFileSync(join(folder, "mine.json"), JSON.stringify({ ...map, buzzer: { pin: 33 } }));
    expect(wiring("concentration", "--pins", "mine.json", "--out", "new/sheets").status).toBe(0);
    const drawn = gpios(read(folder, "new/sheets/wiring.svg"));
    expect(drawn).toContain(33);
    expect(drawn).not.toContain(32);
  });

  test("writes nothing for an unsafe map", () => {
    writeFileSync(join(folder, "unsafe.json"), JSON.stringify({ ...PIN_MAPS.concentration, buzzer: { pin: 34 } }));
    const { status, stderr } = wiring("concentration", "--pins", "unsafe.json", "--out", "refused");
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("34") });
    expect(readdirSync(folder)).not.toContain("refused");
  });

  test("says when the folder is a file", () => {
    writeFileSync(join(folder, "taken"), "");
    expect(wiring("balloon", "--out", "taken")).toMatchObject({
      status: 1,
      stderr: "cardware: cannot write the sheets to taken: it is a file, not a folder\n",
    });
  });
});

describe("the build guides", () => {
  test.each(Object.keys(PIN_MAPS))("have the current sheets for %s", (game) => {
    const advice = Object.entries(buildSheets(game, PIN_MAPS[game]))
      .filter(([name, text]) => !existsSync(join(GUIDES, game, name)) || read(GUIDES, game, name) !== text)
      .map(([name]) => `${name} is out of date. Run: npm run -s cardware -- wiring ${game} --out docs/build/${game}`);
    expect(advice).toEqual([]);
  });

  test("show every sheet and drawing, and no picture that is missing", () => {
    const pages = readdirSync(GUIDES).filter((name) => name.endsWith(".md"));
    const shown = pages.flatMap((page) => [...read(GUIDES, page).matchAll(/\(([^()]+\.svg)\)/g)].map(([, to]) => to));
    const drawings = readdirSync(join(GUIDES, "drawings")).map((name) => `drawings/${name}`);
    expect(new Set(shown)).toEqual(
      new Set([...drawings, ...Object.keys(PIN_MAPS).flatMap((game) => [`${game}/wiring.svg`, `${game}/devkit.svg`])]),
    );
  });
});

test("a picture's text keeps a number with its unit", () => {
  expect(wrap("It rests for 10 s.", 15)).toEqual(["It rests for", "10 s."]);
});
