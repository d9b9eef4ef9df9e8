/**
 * Makes one version of a table, and ends. Each has a process of its own, because Node loads a module only once, and a
 * game that is half written may never return.
 */

import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { InvalidArgumentError } from "commander";
import { rewired } from "../../bench/parts/make-build.js";
import { ScenarioError } from "../../bench/scenario/scenario.js";
import { Session } from "../../bench/session/session.js";
import { errorCode, Failure, reasonFor } from "../../node/failure.js";
import { GALLERY_FOLDER } from "../../node/gallery-index.js";
import { wantedFiles } from "../../node/inputs.js";
import { VERSION_META } from "../../node/live-state.js";
import type { OwnBuild } from "../own-games/own-build.js";
import { thrownAt } from "../thrown-at.js";
import { drawGallery, readContents, type TableContents, writePages } from "./contents.js";
import type { DraftMessage, DraftOrder } from "./draft-messages.js";

const START_TIMEOUT_MS = 20_000;

function send(message: DraftMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, sent));
}

/** Starts a game's machine once. Here, unlike in the page, an exception can be traced to the user's file and line. */
function tryStarting(build: OwnBuild): void {
  const start = (): Session => new Session(build, { seed: 1 });
  try {
    runInNewContext("start()", { start }, { timeout: START_TIMEOUT_MS });
  } catch (error) {
    const isStuck = errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    const thrown = error instanceof ScenarioError ? (error.cause ?? error) : error;
    const cause = isStuck ? "it seems to be in an endless loop" : reasonFor(thrown) + thrownAt(thrown, [build.folder]);
    throw new Failure(`${build.game.name} does not start: ${cause}`);
  }
}

function markPages(folder: string, version: string): void {
  const meta = `<meta name="${VERSION_META}" content="${version}" />`;
  const pages = [join(folder, "index.html"), join(folder, GALLERY_FOLDER, "index.html")];
  for (const page of pages.filter(existsSync)) {
    writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `${meta}</head>`));
  }
}

async function typeErrorsIn({ ownGames }: TableContents): Promise<string> {
  const folders = ownGames.map(({ folder }) => folder).filter((folder) => existsSync(join(folder, "tsconfig.json")));
  if (folders.length === 0) return "";
  // Loaded late, because it brings the TypeScript compiler.
  const { typeErrors } = await import("../type-check.js");
  return folders.map(typeErrors).join("\n").trim();
}

async function makeTable({ request, folder, version }: DraftOrder): Promise<void> {
  const contents = await readContents(request);
  const { opening, pinMap } = contents.pageOptions;
  for (const build of contents.ownGames) {
    tryStarting(pinMap && build.game.name === opening ? rewired(build, pinMap) : build);
  }
  await writePages(folder, contents);
  markPages(folder, version);
  await send({ kind: "ready", inputs: wantedFiles(), opening });
  // The table does not wait for these two, which are slow.
  await drawGallery(folder, contents);
  await send({ kind: "finished", typeErrors: await typeErrorsIn(contents) });
}

const [order] = (await once(process, "message")) as [DraftOrder];
try {
  await makeTable(order);
} catch (error) {
  const isWrongUsage = error instanceof InvalidArgumentError;
  await send({ kind: "failed", inputs: wantedFiles(), mistakes: reasonFor(error), isWrongUsage });
}
// A game may have left a timer running. Its warnings must be out first.
process.stderr.write("", () => process.exit());
