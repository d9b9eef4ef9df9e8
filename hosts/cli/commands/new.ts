import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import pinMap from "../../../hardware/boards/concentration.js";
import { BUILDS } from "../../bench/builds.js";
import { Failure, reasonFor } from "../failure.js";
import { fromUsersFolder, PACKAGE_ROOT } from "../paths.js";
import { pinMapJson } from "../pin-maps.js";

const TEMPLATE = join(PACKAGE_ROOT, "examples", "new-game");
const COPIED = ["game.ts", "machine.ts", "rules.ts", "rules.test.ts", "game.scenario", "manifest.json"];
const LINK = "node_modules/cardware";

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function filesFor(name: string): Record<string, string> {
  const title = name.replace(/(^|-)(.)/g, (_, dash: string, letter: string) => (dash && " ") + letter.toUpperCase());
  const copies = COPIED.map((file): [string, string] => [
    file,
    readFileSync(join(TEMPLATE, file), "utf8").replaceAll("my-game", name).replaceAll("My Game", title),
  ]);
  const cardware = `node ${LINK}/hosts/cli/cardware.js`;
  return {
    ...Object.fromEntries(copies),
    "pins.json": pinMapJson(pinMap),
    "package.json": json({
      name,
      private: true,
      type: "module",
      scripts: { start: `${cardware} table`, test: `${cardware} test`, cardware },
      devDependencies: { cardware: `file:${PACKAGE_ROOT}` },
    }),
    "tsconfig.json": json({
      extends: `./${LINK}/tsconfig.json`,
      compilerOptions: { paths: { "modules/*": [`./${LINK}/modules/*`] } },
      include: ["*.ts"],
      exclude: ["*.test.ts"],
    }),
    ".gitignore": "node_modules/\n",
  };
}

export function newGame(path: string): void {
  const folder = fromUsersFolder(path);
  const name = basename(folder);
  // It also names the game's storage domain, which the ESP32 limits to 15 characters.
  if (!/^[a-z](-?[a-z0-9])*$/.test(name) || name.length > 15) {
    throw new Failure(
      `${JSON.stringify(name)} cannot name a game. Use up to 15 small letters, digits and hyphens, starting with a letter.`,
    );
  }
  if (name === "cardware" || BUILDS.some(({ game }) => game.name === name))
    throw new Failure(`the name ${name} is taken. Choose another.`);
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty; name a new folder");
    mkdirSync(join(folder, "node_modules"), { recursive: true });
    for (const [file, text] of Object.entries(filesFor(name))) writeFileSync(join(folder, file), text);
    // As `npm install` would link it. A junction needs no special rights on Windows.
    symlinkSync(PACKAGE_ROOT, join(folder, LINK), "junction");
  } catch (error) {
    throw new Failure(`cannot create ${path}: ${reasonFor(error)}`);
  }
  console.log(`${name} is in ${folder}. There, \`npm start\` plays it and \`npm test\` tests it.`);
}
