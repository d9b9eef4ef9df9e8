import { join } from "node:path";
import type { Plugin } from "vite";
import type { CardFile } from "./deck/card-file.js";
import type { OwnBuild } from "./own-games.js";
import { PACKAGE_ROOT } from "./paths.js";

export interface PageExtras {
  /** The name of the game that opens in place of the front page. */
  readonly opening?: string;
  readonly games?: readonly OwnBuild[];
  readonly cardFile?: CardFile;
}

const forVite = (...parts: string[]): string => join(...parts).replaceAll("\\", "/");

function extrasModule({ opening, games = [], cardFile }: PageExtras): string {
  const images = [...(cardFile?.images ?? [])].map(([art, { type, bytes }]) => [
    art,
    `data:${type};base64,${bytes.toString("base64")}`,
  ]);
  return [
    ...games.map(({ folder }, index) => `import game${index} from ${JSON.stringify(forVite(folder, "game.ts"))};`),
    `export const OPENING_GAME = ${opening ? JSON.stringify(opening) : "undefined"};`,
    `export const OWN_BUILDS = [${games.map(({ pinMap }, index) => `{ game: game${index}, pinMap: ${JSON.stringify(pinMap)} }`).join()}];`,
    `export const OWN_CARDS = ${cardFile ? JSON.stringify(cardFile.cards) : "undefined"};`,
    `export const OWN_IMAGES = ${JSON.stringify(images)};`,
  ].join("\n");
}

/** Puts the user's games and cards into a page, through hosts/web/extras.ts. */
export function pageExtras(extras: PageExtras): Plugin {
  return {
    name: "page-extras",
    enforce: "pre",
    resolveId: (id) => (id.startsWith("modules/") ? forVite(PACKAGE_ROOT, id.replace(/\.js$/, ".ts")) : undefined),
    load: (id) => (id === forVite(PACKAGE_ROOT, "hosts", "web", "extras.ts") ? extrasModule(extras) : undefined),
  };
}
