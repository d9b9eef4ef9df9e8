/** The files that a game of the user's own starts with. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT, PUBLIC_FOLDERS } from "../node/paths.js";

/** A game in `examples` that can be copied. The copy gets its own name and title in place of these. */
export interface Template {
  readonly folder: string;
  readonly name: string;
  readonly title: string;
  readonly files: readonly string[];
}

const COMMON_FILES = ["game.ts", "game.scenario", "manifest.json", "pins.json"];
const CARD_GAME_FILES = [...COMMON_FILES, "cards.csv", "cards.ts"];

const example = (folder: string): string => join(PACKAGE_ROOT, "examples", folder);

export const DEFAULT_TEMPLATE: Template = {
  folder: example("new-game"),
  name: "my-game",
  title: "My Game",
  files: [...COMMON_FILES, "machine.ts", "rules.ts", "rules.test.ts"],
};

/** By the word that `--template` takes. Each is also on the virtual table's front page. */
export const TEMPLATES: ReadonlyMap<string, Template> = new Map([
  ["quiz", { folder: example("quiz"), name: "animal-quiz", title: "Animal Quiz", files: CARD_GAME_FILES }],
  ["lock", { folder: example("lock"), name: "wizards-vault", title: "Wizard's Vault", files: CARD_GAME_FILES }],
]);

/** Where the game finds Cardware. */
export const LINK = "node_modules/cardware";
/** Where a template's manifest finds it, so that a template can also be built where it is. */
const FROM_EXAMPLES = "../..";

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

export function filesFor(name: string, template: Template = DEFAULT_TEMPLATE): Record<string, string> {
  const title = name.replace(/(^|-)(.)/g, (_, dash: string, letter: string) => (dash && " ") + letter.toUpperCase());
  const copies = template.files.map((file): [string, string] => [
    file,
    readFileSync(join(template.folder, file), "utf8").replaceAll(template.name, name).replaceAll(template.title, title),
  ]);
  const files = Object.fromEntries(copies);
  const cardware = `node ${LINK}/hosts/cli/cardware.js`;
  return {
    ...files,
    "manifest.json": (files["manifest.json"] ?? "").replace(FROM_EXAMPLES, LINK),
    "package.json": json({
      name,
      private: true,
      type: "module",
      scripts: { start: `${cardware} table`, test: `${cardware} test`, cardware },
      devDependencies: { cardware: `file:${PACKAGE_ROOT}` },
    }),
    "tsconfig.json": json({
      extends: `./${LINK}/tsconfig.json`,
      compilerOptions: {
        paths: Object.fromEntries(PUBLIC_FOLDERS.map((folder) => [`${folder}/*`, [`./${LINK}/${folder}/*`]])),
      },
      include: ["*.ts", "parts", "bench"],
      exclude: ["*.test.ts"],
    }),
    ".gitignore": "node_modules/\n",
  };
}
