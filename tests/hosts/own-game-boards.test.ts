import { afterEach, beforeEach, describe, expect, jest, test } from "@jest/globals";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BOARD_MAPS } from "../../hardware/boards/index.js";
import { choosePinMap } from "../../hosts/cli/pin-maps.js";
import { cardware, scratchFolder } from "../support/cli.js";

const parent = scratchFolder();
const { devkit, s3 } = BOARD_MAPS;
const HOME_MADE = { ...devkit.concentration, buzzer: { pin: 33 } };

describe("--board, for a user's game", () => {
  const choose = (parts, board, pinMap = devkit.concentration, name = "quiz") =>
    choosePinMap({ game: { name, title: "Quiz", parts }, pinMap }, { board });
  beforeEach(() => void jest.spyOn(console, "error").mockImplementation(() => {}));
  afterEach(() => void jest.restoreAllMocks());

  test.each([
    [["reader", "matrix", "leds", "buzzer"], "concentration"],
    [["leds"], "concentration"],
    [["pump"], "balloon"],
    [["slot", "matrix"], "balloon"],
    [["reader", "button", "link"], "grid-wars"],
  ])("with %j, gives the whole map of the %s machine", async (parts, machine) => {
    expect(await choose(parts, "devkit", HOME_MADE)).toBe(devkit[machine]);
    expect(await choose(parts, "s3", HOME_MADE)).toBe(s3[machine]);
  });

  test("lets the game's own map choose between machines", async () => {
    expect(await choose(["matrix", "buzzer"], "s3", devkit.concentration)).toBe(s3.concentration);
    expect(await choose(["matrix", "buzzer"], "s3", devkit.balloon)).toBe(s3.balloon);
    expect(await choose(["reader"], "devkit", s3["grid-wars"])).toBe(devkit["grid-wars"]);
  });

  test.each([
    ["matches neither", HOME_MADE],
    ["matches both", { ...devkit.balloon, buzzer: undefined, slot: undefined, pump: undefined }],
  ])("refuses to guess between machines when its own map %s", async (_, map) => {
    await expect(choose(["matrix"], "s3", map)).rejects.toThrow(/its parts fit balloon and concentration.*--pins/s);
  });

  test("says what each machine lacks when none fits", async () => {
    await expect(choose(["reader", "pump"], "s3")).rejects.toThrow(
      "balloon has no reader; concentration has no pump; grid-wars has no pump.",
    );
  });

  test("warns that the machine's map has neither the game's long display nor its reader's chip", async () => {
    const { matrix, reader } = devkit.concentration;
    await choose(["leds"], "s3", {
      ...HOME_MADE,
      matrix: { ...matrix, chips: 4 },
      reader: { ...reader, chip: "pn532" },
    });
    expect(console.error).toHaveBeenLastCalledWith(
      expect.stringMatching(/^warning: .* \(reader.chip: pn532, matrix.chips: 4\).*cardware new NAME --board/),
    );
  });

  test("takes any name for a game's", async () => {
    expect(await choose(["pump"], "s3", devkit.balloon, "constructor")).toBe(s3.balloon);
  });
});

test("a new game that is given a pump gets sheets from --board, before its pins.json has one", () => {
  const cwd = join(parent, "puff");
  cardware(["new", "puff"], { cwd: parent });
  const source = readFileSync(join(cwd, "game.ts"), "utf8");
  writeFileSync(join(cwd, "game.ts"), source.replace(/parts: \[.*\]/, 'parts: ["pump", "matrix"]'));

  const chosen = cardware(["wiring", "puff", "--board", "s3"], { cwd });
  expect(chosen.stderr).toBe("Puff gets the pins of the balloon machine, on the ESP32-S3 DevKit.\n");
  expect(chosen.stdout).toMatch(/Pump MOSFET gate +\| GPIO 15 /);
  expect(chosen.stdout).toContain("`game: puff`");

  const unchosen = cardware(["wiring", "puff"], { cwd });
  expect(unchosen.status).toBe(1);
  expect(unchosen.stderr).toMatch(/"pump" is missing.*`cardware wiring balloon --out FOLDER`/s);
}, 60_000);
