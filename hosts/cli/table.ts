import { existsSync, readdirSync } from "node:fs";
import { Failure, reasonFor } from "./failure.js";
import { buildPage, servePage, TABLE_PAGE } from "./pages.js";
import { fromUsersFolder } from "./paths.js";

export const DEFAULT_PORT = 4200;

export async function table({ port, out }: { port?: number; out?: string }): Promise<void> {
  if (out === undefined) {
    const { address } = await servePage(TABLE_PAGE, { port: port ?? DEFAULT_PORT, strictPort: port !== undefined });
    return console.log(`The virtual table is at ${address} (Ctrl+C stops it)`);
  }
  const folder = fromUsersFolder(out);
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty; name a new folder");
    await buildPage(TABLE_PAGE, folder);
  } catch (error) {
    throw new Failure(`cannot write the table to ${out}: ${reasonFor(error)}`);
  }
  console.log(`The virtual table is in ${folder}. Any web server can serve it.`);
}
