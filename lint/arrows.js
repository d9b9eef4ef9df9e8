// Which folders may import which. arrows-rule.js enforces it.
import { readdirSync } from "node:fs";

const foldersIn = (path) =>
  readdirSync(new URL(`../${path}`, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const GAMES = foldersIn("games/");
const DRIVERS = foldersIn("modules/").filter(
  (name) => !["machine", "io", "storage", "console", "spi-bus", "cards", "sheets"].includes(name),
);

const SERVICES = ["modules/{io,storage,console,spi-bus}/**"];
const BENCH_CORE = ["hosts/bench/*"];
const BENCH = ["modules/**", "hardware/**", "hosts/bench/**"];
/** What a host's frame may use: all of the bench but its parts. */
const FRAME = [
  ...SERVICES,
  "modules/machine/**",
  "modules/matrix/{picture,marks}.ts",
  "hardware/{boards,pin-rules,virtual}/**",
  "hardware/{virtual-board,parts/*}.ts",
  ...BENCH_CORE,
  "hosts/bench/{lines,extension,scenario,session}/**",
  "hosts/bench/parts/*",
];
/** What it takes to check a game's spreadsheet. */
const CARD_SHEETS = ["modules/sheets/**", "modules/cards/card.ts", "modules/matrix/font.ts"];

/**
 * The arrows of docs/architecture.md. The first entry that matches a file says what else it may import. Code that runs on
 * XS may import no package.
 */
export const ARROWS = [
  // Firmware. Only the list knows the drivers, and the two files that programs import their types from.
  { from: "modules/index.ts", to: ["modules/**"] },
  { from: "modules/machine/{definition,platform}.ts", to: ["modules/**"] },
  { from: "modules/machine/**", to: [...SERVICES, "modules/machine/**", "modules/index.ts"] },
  // Several readers, or several buttons, are made of the one.
  { from: "modules/readers/**", to: [...SERVICES, "modules/rfid/**", "modules/machine/part-definition.ts"] },
  { from: "modules/buttons/**", to: [...SERVICES, "modules/button/**", "modules/machine/part-definition.ts"] },
  // A game's own cards stand on the parts, as a game does.
  { from: "modules/cards/**", to: ["modules/**"] },
  ...DRIVERS.map((name) => ({
    from: `modules/${name}/**`,
    to: [...SERVICES, `modules/${name}/**`, "modules/machine/part-definition.ts", "modules/matrix/picture.ts"],
  })),
  { from: "modules/**", to: SERVICES },
  ...GAMES.map((name) => ({ from: `games/${name}/**`, to: ["modules/**", `games/${name}/**`] })),

  // The models share nothing with the drivers, so that one mistake cannot sit on both sides.
  { from: "hardware/virtual/**", to: ["hardware/virtual/**"] },
  { from: "hardware/boards/**", to: ["hardware/boards/**"] },
  { from: "hardware/parts/**", to: ["hardware/{virtual,parts}/**", "hardware/boards/pin-map.ts"] },
  { from: "hardware/**", to: ["hardware/{virtual,boards,pin-rules}/**", "hardware/parts/*"] },

  // The bench, from the bottom up.
  ...["", "lines", "extension", "scenario", "session"].map((folder, index, folders) => ({
    from: folder ? `hosts/bench/${folder}/**` : "hosts/bench/*",
    to: [
      ...FRAME.filter((pattern) => !pattern.startsWith("hosts/")),
      ...BENCH_CORE,
      ...folders.slice(1, index + 1).map((lower) => `hosts/bench/${lower}/**`),
    ],
  })),
  { from: "hosts/bench/parts/**", to: BENCH },

  // Only a game's own folder and the lists import a game.
  ...GAMES.flatMap((name) => {
    const own = [...BENCH, `games/${name}/**`, `hosts/games/${name}/{*,bench/**}`];
    const host = (folder, shared) => [...own, `hosts/games/${name}/${folder}/**`, ...shared];
    return [
      { from: `hosts/games/${name}/web/**`, to: host("web", ["hosts/web/**"]), packages: true },
      { from: `hosts/games/${name}/simulator/**`, to: host("simulator", ["hosts/simulator/**"]), packages: true },
      {
        from: `hosts/games/${name}/cli/**`,
        to: host("cli", ["hosts/{node,print}/**", "hosts/games/cli-game.ts"]),
        packages: true,
      },
      { from: `hosts/games/${name}/**`, to: [...own, "hosts/print/rulebook.ts"] },
    ];
  }),
  { from: "hosts/games/cli-game.ts", to: ["hosts/print/**"], packages: true },
  { from: "hosts/games/*", to: [...BENCH, "games/*/game.ts", "hosts/games/**", "hosts/web/web-game.ts"] },

  // The hosts. A frame reaches its parts through their list.
  { from: "hosts/web/main.ts", to: [...FRAME, "hosts/web/**", "hosts/games/{builds,web}.ts"], packages: true },
  { from: "hosts/web/{parts,front}/**", to: [...BENCH, "hosts/web/**"], packages: true },
  {
    from: "hosts/web/**",
    to: [
      ...FRAME,
      "hosts/web/{*,drawer/*,live/*,gallery/*,parts/index.ts}",
      "hosts/print/rulebook.ts",
      "hosts/node/{page-options,live-state,gallery-index}.ts",
    ],
    packages: true,
  },
  { from: "hosts/simulator/parts/**", to: [...BENCH, "hosts/simulator/**"], packages: true },
  { from: "hosts/simulator/**", to: [...FRAME, "hosts/simulator/{*,parts/index.ts}", "hosts/esp32/*"], packages: true },
  {
    from: "hosts/esp32/**",
    to: [...SERVICES, "modules/machine/**", "hardware/boards/pin-map.ts", "hosts/esp32/*"],
    packages: true,
  },
  { from: "hosts/install/**", to: ["hosts/install/**"], packages: true },
  { from: "hosts/node/**", to: ["hosts/node/**", "hardware/boards/pin-map.ts"], packages: true },
  { from: "hosts/print/**", to: ["modules/matrix/picture.ts", "hosts/{node,print}/**"], packages: true },
  { from: "hosts/package/**", to: ["hosts/{node,package}/**", "hosts/cli/own-games/page-plugin.ts"], packages: true },
  {
    from: "hosts/cli/**",
    // The monitor hides the link's lines, whose format it must know.
    to: [
      ...FRAME,
      ...CARD_SHEETS,
      "modules/link/lines.ts",
      "hosts/{cli,node,print,install}/**",
      "hosts/games/{builds,cli}.ts",
    ],
    packages: true,
  },
];
