import { beforeAll, describe, expect, jest, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS } from "../../hosts/games/builds.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { manualsQuiz } from "../cards/support.js";
import { LARGEST_MIXES, MIX_NAME, mixOf, someMixes, writeMix } from "../mixes/mixes.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { describeWithSdk } from "../support/programs.js";
import { BUILD_MS, checked, copyLuckyDip, edit, TARGETS, writeFiles } from "./builds.js";

jest.setTimeout(BUILD_MS);
const scratch = scratchFolder();
const CLEAN = { status: 0, stderr: "" };

describeWithSdk()("cardware check with no arguments (needs MODDABLE)", () => {
  let result: ReturnType<typeof cardware>;
  beforeAll(() => {
    result = cardware(["check"]);
  });

  test("links every game for both boards, and the example, with no warning", () => {
    expect(result).toMatchObject(CLEAN);
    expect(
      result.stdout
        .replace(/:.* for|, with no warnings/g, "")
        .trim()
        .split("\n"),
    ).toEqual([
      ...BUILDS.flatMap(({ game }) => TARGETS.map((target) => `${game.name} ${target}`)),
      "rfid-only esp32/nodemcu",
    ]);
  });

  describe.each(BUILDS.flatMap(({ game }) => TARGETS.map((target) => ({ game, target }))))(
    "$game.name for $target",
    ({ game, target }) => {
      test("holds the drivers of its parts, and no others", () => {
        expect(checked(game.name, target).linkedParts()).toEqual([...game.parts].sort());
      });

      test("restarts after a panic or an abort", () => {
        const { read, sdkconfig } = checked(game.name, target);
        expect(read("mc.defines.h")).toMatch(/MODDEF_XS_ABORTHOOK \(1\)/);
        expect(sdkconfig()).toContain("CONFIG_ESP_SYSTEM_PANIC_SILENT_REBOOT=y");
        expect(sdkconfig()).not.toMatch(/PANIC_GDBSTUB=y|COREDUMP_ENABLE_TO_UART=y/);
      });

      test("has the watchdog only with a pump", () => {
        expect(checked(game.name, target).hasWatchdog()).toBe(game.parts.includes("pump"));
      });
    },
  );

  test.each(TARGETS)("the watchdog on %s bites after a second", (target) => {
    expect(checked("balloon", target).sdkconfig()).toMatch(
      /WDT_EN=y\s+\S+WDT_INIT=y\s+\S+WDT_PANIC=y\s+\S+WDT_TIMEOUT_S=1/,
    );
  });

  test("the S3 gets its own pin map", () => {
    expect(checked("balloon", "esp32/esp32s3").read("mc.config.js")).toMatch(/"motor": 15/);
  });
});

describeWithSdk()("cardware check on a shipped game with --pins (needs MODDABLE)", () => {
  const fixture = join(PACKAGE_ROOT, "tests", "fixtures", "pin-map-1.json");

  test("builds the builder's map in", () => {
    expect(cardware(["check", "concentration", "--pins", fixture])).toMatchObject(CLEAN);
    expect(checked("concentration", "esp32/nodemcu").read("mc.config.js")).toMatch(/"red": 13,\s+"green": 14/);
  });

  test("adds the driver and the watchdog of a pump that is wired, though the game has no use for it", () => {
    writeFiles(scratch, {
      "pump.json": JSON.stringify({ ...JSON.parse(readFileSync(fixture, "utf8")), pump: { motor: 25, valve: 26 } }),
    });
    expect(cardware(["check", "concentration", "--pins", join(scratch, "pump.json")]).status).toBe(0);
    const image = checked("concentration", "esp32/nodemcu");
    expect(image.linkedParts()).toEqual(["buzzer", "leds", "matrix", "pump", "reader"]);
    expect(image.hasWatchdog()).toBe(true);
  });
});

describeWithSdk()("cardware check on a user's game (needs MODDABLE)", () => {
  const check = (folder: string) => cardware(["check"], { cwd: folder });

  test.each([LARGEST_MIXES[0], mixOf([])!, ...someMixes(2, 11)].map((mix, index) => ({ ...mix, index })))(
    "links just the drivers of $label",
    (mix) => {
      const folder = writeMix(join(scratch, `mix${mix.index}`), mix);
      expect(check(folder)).toMatchObject(CLEAN);
      const image = checked(MIX_NAME, mix.pinMap.target, folder);
      expect(image.linkedParts()).toEqual([...mix.parts].sort());
      expect(image.hasWatchdog()).toBe(mix.parts.includes("pump"));
    },
  );

  test("links a part of its own, but not that part's model", () => {
    const folder = join(PACKAGE_ROOT, "examples", "servo-latch");
    expect(check(folder)).toMatchObject(CLEAN);
    const image = checked("servo-latch", "esp32/nodemcu", folder);
    expect(image.linkedParts()).toEqual(["button", "reader"]);
    expect(image.read("mc.xs.c")).toContain("parts/latch/driver");
    expect(image.read("mc.xs.c")).not.toContain("parts/latch/model");
  });

  describe("that imports drivers which it does not list, has a pump wired, a wrong type and a file not preloaded", () => {
    const folder = join(scratch, "untidy");
    let result: ReturnType<typeof cardware>;
    beforeAll(() => {
      copyLuckyDip(folder);
      writeFiles(folder, { "spare.ts": 'export { Button } from "modules/button/button.js";\n' });
      edit(join(folder, "rules.ts"), (text) =>
        [
          'export const WRONG: number = "one";',
          'export { canonical } from "modules/punched-card/codes.js";',
          'export type { HubLink } from "modules/link/hub-link.js";',
          text,
        ].join("\n"),
      );
      edit(join(folder, "pins.json"), (text) =>
        JSON.stringify({ ...JSON.parse(text), pump: { motor: 13, valve: 33 } }),
      );
      edit(join(folder, "manifest.json"), (text) =>
        text.replace('"./rules"', '"./rules", "./spare"').replace("games/lucky-dip/rules", "games/lucky-dip/spare"),
      );
      result = check(folder);
    });

    test("links it", () => {
      expect(result).toMatchObject({ status: 0 });
    });

    test("adds the pump and the drivers that it imports, but none for a type", () => {
      const parts = checked("lucky-dip", "esp32/nodemcu", folder).linkedParts();
      expect(parts).toEqual(["button", "buzzer", "leds", "matrix", "pump", "reader", "slot"]);
    });

    test("warns of the type", () => {
      expect(result.stderr).toMatch(/warning: the types of lucky-dip do not check:\nrules\.ts\(1,14\): error TS2322/);
    });

    test("warns of the file", () => {
      expect(result.stderr).toMatch(/warning: rules\.ts .*Add "games\/lucky-dip\/rules" to "preload"/);
    });
  });

  test("links a game whose cards are a spreadsheet, with no warning", () => {
    expect(check(manualsQuiz(scratch))).toMatchObject(CLEAN);
  });

  test("links and preloads the files that the manifest leaves out, and the drivers that they import", () => {
    const folder = copyLuckyDip(join(scratch, "unlisted"));
    writeFiles(folder, {
      "art/stars.ts": 'export { STARS } from "../counts.js";\n',
      "counts.ts": 'export { Button } from "modules/button/button.js";\nexport const STARS = 3;\n',
    });
    edit(join(folder, "rules.ts"), (text) => `export { STARS } from "./art/stars.js";\n${text}`);
    expect(check(folder)).toMatchObject(CLEAN);

    const image = checked("lucky-dip", "esp32/nodemcu", folder);
    expect(image.read("makefile")).toContain("-p games/lucky-dip/art/stars.xsb");
    expect(image.read("makefile")).toContain("-p games/lucky-dip/counts.xsb");
    expect(image.linkedParts()).toContain("button");
  });
});
