import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { afterEach, expect, test } from "@jest/globals";
import { sourcesIn } from "../../hosts/cli/table/game-sources.js";
import { SaveWatcher } from "../../hosts/node/save-watcher.js";
import { scratchFolder } from "../support/cli.js";
import { saveAsExcel, saveAsLibreOffice } from "../support/saves.js";

const root = scratchFolder();
let watcher: SaveWatcher | undefined;
afterEach(() => watcher?.close());

/** Watches a new folder, and gathers what its spreadsheet held at each save. */
async function watchSheet(extra: string[] = []) {
  const folder = mkdtempSync(join(root, "watched-"));
  const file = join(folder, "cards.csv");
  writeFileSync(file, "old");
  const seen: string[] = [];
  watcher = new SaveWatcher(
    () => [...sourcesIn(folder), ...extra],
    () => seen.push(readFileSync(file, "utf8")),
  );
  // Node takes its first look at a file a moment later.
  await pause(50);
  const saved = async () => {
    while (seen.length === 0) await pause(20);
    return seen;
  };
  return { folder, file, seen, saved };
}

test.each([saveAsExcel, saveAsLibreOffice])("%p is one save, of the whole file", async (save) => {
  const { file, saved } = await watchSheet();
  await save(file, "the new cards");
  expect(watcher?.isSaving).toBe(true);
  expect(await saved()).toEqual(["the new cards"]);
  expect(watcher?.isSaving).toBe(false);
});

test("opening a spreadsheet, which makes a lock file, is no save", async () => {
  const { folder, seen } = await watchSheet();
  for (const name of ["~$cards.xlsx", ".~lock.cards.csv#", ".game.ts.swp"]) writeFileSync(join(folder, name), "owner");
  await pause(700);
  expect(seen).toEqual([]);
});

test("a file that is new to the list is a save only if it has changed since it was read", async () => {
  const extra: string[] = [];
  const { folder } = await watchSheet(extra);
  const [early, late] = [join(folder, "early.png"), join(folder, "late.png")];
  for (const image of [early, late]) writeFileSync(image, "");

  extra.push(early);
  watcher?.adopt(Date.now() + 1000);
  expect(watcher?.isSaving).toBe(false);
  extra.pop();
  expect(watcher?.isSaving).toBe(false);
  extra.push(late);
  watcher?.adopt(Date.now() - 10_000);
  expect(watcher?.isSaving).toBe(true);
});
