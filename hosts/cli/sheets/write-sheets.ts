/** Writes the build sheets to a folder, where they may replace earlier sheets and nothing else. */

import { join } from "node:path";
import { Failure, reasonFor } from "../../node/failure.js";
import { makeFolder, readIfThere } from "../../node/files.js";
import { type ForceOption, type Output, writeOutputs } from "../../node/outputs.js";
import { fromUsersFolder } from "../../node/paths.js";
import type { Sheets } from "./sheets.js";

/** How each sheet has begun in every release. An editor may have changed its line ends. */
const OPENINGS: Readonly<Record<keyof Sheets, RegExp>> = {
  "wiring.svg": /^<svg [^>]*>\s*<title>Wiring for [\w-]+: /,
  "devkit.svg": /^<svg [^>]*>\s*<title>Where the wires go for [\w-]+</,
  "pins.md": /^# Pins for [\w-]+\s+On the .*\. This circuit has /,
  "parts.md": /^# Parts for [\w-]+\s+\| Count +\| Part +\| Note +\|/,
  "pin-map.example.json": /^\{\s+"version": \d+,\s+"board": /,
};

export function writeSheets(sheets: Sheets, out: string, options: ForceOption): void {
  const folder = fromUsersFolder(out);
  try {
    makeFolder(folder);
  } catch (error) {
    throw new Failure(`cannot write the sheets to ${out}: ${reasonFor(error)}`);
  }
  // A builder's own map begins as the example does, so the example is known by the table beside it.
  const hasPinTable = OPENINGS["pins.md"].test(readIfThere(folder, "pins.md") ?? "");
  const outputs = (Object.keys(sheets) as (keyof Sheets)[]).map((name): Output => {
    const isOwn = (content: Buffer): boolean => {
      const text = content.toString();
      return text === sheets[name] || (OPENINGS[name].test(text) && (hasPinTable || !name.endsWith(".json")));
    };
    return { path: join(out, name), content: sheets[name], isOwn };
  });
  writeOutputs(outputs, options);
  for (const { path } of outputs) console.log(`Wrote ${path}`);
}
