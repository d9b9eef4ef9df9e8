// The manifests, read without the SDK. tests/sdk builds with them.
import { describe, expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { PART_FOLDERS } from "../../hosts/cli/sdk/drivers.js";
import { followImports } from "../../hosts/cli/sdk/imports.js";
import { BUILDS } from "../../hosts/games/builds.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { SHIPPED_PARTS } from "../../modules/index.js";

const read = (path: string) => readFileSync(join(PACKAGE_ROOT, path), "utf8");
const manifestAt = (path: string) => JSON.parse(read(path));
const idsIn = (folder: string) =>
  readdirSync(join(PACKAGE_ROOT, folder), { encoding: "utf8" })
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => `${folder}/${file.slice(0, -3)}`);

const FOLDERS = ["modules", "games"].flatMap((top) =>
  readdirSync(join(PACKAGE_ROOT, top), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${top}/${name}`),
);
const GAMES = BUILDS.map(({ game }) => game.name);
const FIRMWARE_MANIFESTS = [
  ...FOLDERS.map((folder) => `${folder}/manifest.json`),
  "modules/machine/core.json",
  "modules/rfid/pn532/manifest.json",
];

/** A manifest, and those of Cardware's that it includes by default. */
function included(path: string): string[] {
  const { include = [], build = {} } = manifestAt(path);
  const others = include
    .map((other: string) => build[`${other.slice(2, -1)} ?=`] ?? other)
    .filter((other: string) => !other.includes("$("));
  return [path, ...others.flatMap((other: string) => included(posix.join(path, "..", other)))];
}

/** The TypeScript that a manifest itself maps. An ID must be its file's path, for relative imports to work. */
function mappedBy(path: string) {
  return Object.entries<string | string[]>(manifestAt(path).modules ?? {}).flatMap(([target, sources]) =>
    [sources]
      .flat()
      .filter((source) => !source.includes("$("))
      .flatMap((source) => {
        const file = posix.join(path, "..", source);
        expect(target).toBe(posix.join(file, "..", "*"));
        return file.endsWith("*") ? idsIn(posix.dirname(file)) : [file];
      }),
  );
}

const modulesOf = (...paths: string[]) => [...new Set(paths.flatMap(included))].flatMap(mappedBy);

/** What these modules import, and do not have among them. */
function missingFrom(ids: string[]) {
  const { files } = followImports(ids.map((id) => join(PACKAGE_ROOT, `${id}.ts`)));
  const reached = files.map((file) => file.slice(PACKAGE_ROOT.length + 1, -3).replaceAll("\\", "/"));
  return reached.filter((id) => !ids.includes(id));
}

// A game's subfolders run on its station, not on the ESP32.
test.each([...FOLDERS, "modules/rfid/pn532"])("the manifest of %s has each of its files", (folder) => {
  expect(modulesOf(`${folder}/manifest.json`)).toEqual(expect.arrayContaining(idsIn(folder)));
});

describe.each([
  ...FIRMWARE_MANIFESTS,
  "modules/manifest.json",
  "modules/rfid/core.json",
  "modules/rfid/mfrc522-driver.json",
])("%s", (path) => {
  // The linker finds a bad import only in a preloaded module, and a wildcard in `preload` skips TypeScript.
  test("preloads each file that it maps", () => {
    expect([...(manifestAt(path).preload ?? [])].sort()).toEqual(mappedBy(path).sort());
  });

  test("includes all that it imports, so that it can be used alone", () => {
    expect(missingFrom(modulesOf(path))).toEqual([]);
  });

  test("leaves the type check of the project that includes it alone", () => {
    expect(included(path).filter((each) => manifestAt(each).typescript)).toEqual([]);
  });
});

describe.each(GAMES)("%s", (game) => {
  const firmware = `games/${game}/manifest.json`;
  const simulator = [firmware, "hosts/simulator/manifest.json", `hosts/games/${game}/manifest.json`];

  test("has the drivers of its own parts, and no others", () => {
    const { parts } = BUILDS.find((build) => build.game.name === game)!.game;
    const drivers = modulesOf(firmware).filter((id) => /^modules\/.*\/part$/.test(id));
    expect(drivers.sort()).toEqual(parts.map((part) => `modules/${PART_FOLDERS[part]}/part`).sort());
  });

  test("has all that it imports on the ESP32", () => {
    expect(missingFrom(modulesOf(firmware, "hosts/esp32/manifest.json"))).toEqual([]);
  });

  test("has all that it imports in the simulator", () => {
    expect(missingFrom(modulesOf(...simulator))).toEqual([]);
  });

  test("has in the simulator what it adds to the bench and to the screen", () => {
    const files = readdirSync(join(PACKAGE_ROOT, "hosts", "games", game), { recursive: true, encoding: "utf8" });
    const additions = files
      .map((file) => `hosts/games/${game}/${file.replaceAll("\\", "/").slice(0, -3)}`)
      .filter((id) => /\/(bench|simulator)\/index$/.test(id));
    expect(modulesOf(...simulator)).toEqual(expect.arrayContaining(additions));
  });

  test("has no other game in the simulator", () => {
    const isOtherGames = (id: string) => /(^|\/)games\//.test(id) && !id.includes(`games/${game}/`);
    expect(modulesOf(...simulator).filter(isOtherGames)).toEqual([]);
  });
});

test("the simulator has every file that a user's part can import from the models and the bench", () => {
  const ids = ["hardware/virtual", "hardware/parts", "hosts/bench"].flatMap((top) =>
    readdirSync(join(PACKAGE_ROOT, top), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => `${top}/${file.replaceAll("\\", "/").slice(0, -3)}`),
  );
  const linked = modulesOf("hosts/simulator/manifest.json");
  expect(ids.filter((id) => !linked.includes(id))).toEqual([]);
});

describe("the list of the shipped parts", () => {
  const partIn = async (id: string) => (await import(`../../${id}.js`)).default;

  test("in the ESP32's entry point is that of modules/index.ts, in its order", async () => {
    const ids = read("hosts/esp32/linked-parts.ts").match(/(?<=")modules\/[\w-]+\/part(?=")/g)!;
    expect(await Promise.all(ids.map(partIn))).toEqual(SHIPPED_PARTS);
  });

  test.each(SHIPPED_PARTS)("in the command line has the folder of the $name", async (part) => {
    expect(await partIn(`modules/${PART_FOLDERS[part.name]}/part`)).toBe(part);
  });
});

describe("ESP-IDF's options", () => {
  const optionsOf = (module: string) =>
    read(`modules/${module}/sdkconfig/sdkconfig.defaults.release`).match(/^CONFIG.*/gm)!;

  test("for a pump are those of every machine, and the watchdog's", () => {
    expect(optionsOf("pump").filter((option) => !option.includes("TASK_WDT"))).toEqual(optionsOf("machine"));
    expect(optionsOf("pump")).toEqual(expect.arrayContaining(["CONFIG_ESP_TASK_WDT_PANIC=y"]));
  });

  test("make a panic restart the chip, and never halt it", () => {
    expect(optionsOf("machine")).toEqual(
      expect.arrayContaining(["CONFIG_ESP_SYSTEM_PANIC_GDBSTUB=n", "CONFIG_ESP_SYSTEM_PANIC_SILENT_REBOOT=y"]),
    );
  });
});
