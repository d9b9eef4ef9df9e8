import { isAbsolute, join, normalize } from "node:path";
import type { Plugin } from "vite";
import { TABLE_PAGE } from "../../node/built-pages.js";
import { noteWanted } from "../../node/inputs.js";
import { PACKAGE_ROOT, PUBLIC_FOLDERS } from "../../node/paths.js";
import { artForPage } from "./cards/table-art.js";
import type { OwnBuild, PageGame } from "./own-build.js";

/** A game's own table may also import from the virtual table. */
const IMPORTABLE_FOLDERS = [...PUBLIC_FOLDERS, TABLE_PAGE];

const forVite = (...parts: string[]): string => join(...parts).replaceAll("\\", "/");

/** The source of hosts/web/own-games.ts, with these games and the templates in its lists. */
async function listModule(games: readonly OwnBuild[]): Promise<string> {
  // Loaded late, because a page that is built already has them.
  const { templatesForPage } = await import("./templates.js");
  const imports: string[] = [];
  const imported = (file: string | undefined): string => {
    if (file === undefined) return "undefined";
    const name = `own${imports.length}`;
    imports.push(`import ${name} from ${JSON.stringify(forVite(file))};`);
    return name;
  };
  const fieldsOf = ({ files, pinMap, cards }: PageGame): string => {
    const fields = [
      `game: ${imported(files.game)}`,
      `pinMap: ${JSON.stringify(pinMap)}`,
      `ownParts: [${files.parts.map(imported).join()}]`,
      `extension: ${imported(files.bench)}`,
      `cardArt: ${JSON.stringify(artForPage(cards))}`,
      `web: ${imported(files.web)}`,
    ];
    return fields.join();
  };
  const own = games.map((game) => `{ ${fieldsOf(game)} }`);
  const templates = [...(await templatesForPage())].map(([word, game]) => `{ template: "${word}", ${fieldsOf(game)} }`);
  const lists = [`export const OWN_GAMES = [${own.join()}];`, `export const TEMPLATE_GAMES = [${templates.join()}];`];
  return [...imports, ...lists].join("\n");
}

/** Puts the user's games, if any, and the templates into the virtual table as Vite builds it. */
export function ownGamesPlugin(games: readonly OwnBuild[]): Plugin {
  const isCardware = (id: string): boolean => IMPORTABLE_FOLDERS.some((folder) => id.startsWith(`${folder}/`));
  return {
    name: "own-games",
    enforce: "pre",
    resolveId: (id) => (isCardware(id) ? forVite(PACKAGE_ROOT, id.replace(/\.js$/, ".ts")) : undefined),
    load: (id) => (id === forVite(PACKAGE_ROOT, TABLE_PAGE, "own-games.ts") ? listModule(games) : undefined),
    moduleParsed({ id }): void {
      const isUsers = isAbsolute(id) && !id.startsWith(forVite(PACKAGE_ROOT, "/")) && !id.includes("/node_modules/");
      if (isUsers) noteWanted(normalize(id));
    },
  };
}
