/** Finds the shipped sets by name, wherever Cardware is installed. */

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fromUsersFolder, PACKAGE_ROOT } from "../../../../node/paths.js";
import { SHIPPED_SETS, type ShippedSetName } from "../../bench/shipped-sets.js";

export function shippedFile(name: ShippedSetName): string {
  return join(PACKAGE_ROOT, "games", "grid-wars", `${name}.csv`);
}

/** The file that a user means by this word. A file of their own comes before a shipped set of the same name. */
export function fileOfSet(nameOrPath: string): string {
  const set = SHIPPED_SETS.find(({ name }) => name === nameOrPath);
  if (!set) return nameOrPath;
  const ownPath = fromUsersFolder(nameOrPath);
  return existsSync(ownPath) && statSync(ownPath).isFile() ? nameOrPath : shippedFile(set.name);
}
