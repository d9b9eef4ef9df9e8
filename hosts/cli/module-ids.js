// A game of the user's own imports Cardware by the IDs that XS knows it by, such as "modules/matrix/picture.js". This
// sends each to the built file, which the command line has loaded too. It is JavaScript because Node runs resolve hooks
// on a thread of their own.
import { existsSync } from "node:fs";

const root = new URL("../../", import.meta.url).href;
let publicFolders = [];

export function initialize(folders) {
  publicFolders = folders;
}

const isPublic = (id) => publicFolders.some((folder) => id.startsWith(`${folder}/`));
const builtFile = (id) => `${root}dist/cli/${id.replace(/\.[jt]s$/, "")}.js`;

export async function resolve(specifier, context, next) {
  if (isPublic(specifier)) {
    if (existsSync(new URL(builtFile(specifier)))) return next(builtFile(specifier), context);
    throw new Error(`Cardware has no "${specifier}" to import. Its docs/api/README.md says what there is, and where.`);
  }
  // A test may reach the same file by its path.
  const resolved = await next(specifier, context);
  const id = resolved.url.startsWith(root) ? resolved.url.slice(root.length) : "";
  return isPublic(id) ? next(builtFile(id), context) : resolved;
}
