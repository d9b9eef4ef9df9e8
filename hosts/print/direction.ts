/** Puts text that mixes left-to-right and right-to-left writing in the order in which it is seen (Unicode's UAX #9). */

import bidiFactory from "bidi-js";

export type Direction = "ltr" | "rtl";

/** A stretch of a line that runs one way. Its text is in the order of reading. */
export interface Run {
  readonly text: string;
  readonly direction: Direction;
}

// The package is CommonJS, and its typings describe its ES module.
const bidi = (bidiFactory as unknown as typeof bidiFactory.default)();

/** A paragraph runs the way that its first letter does, as a spreadsheet's cell does. */
export function directionOf(paragraph: string): Direction {
  return directionAt(bidi.getEmbeddingLevels(paragraph).paragraphs[0]?.level ?? 0);
}

/** One line's runs from left to right, with brackets turned to face the right way. */
export function runsOf(line: string, paragraphDirection: Direction): Run[] {
  const embedding = bidi.getEmbeddingLevels(line, paragraphDirection);
  const { levels } = embedding;
  const mirrored = bidi.getMirroredCharactersMap(line, levels);
  const runs: { level: number; indices: number[] }[] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const level = levels[index] ?? 0;
    const run = runs.at(-1);
    if (run?.level === level) run.indices.push(index);
    else runs.push({ level, indices: [index] });
  }
  return runs.map(({ level, indices }) => {
    const characters = indices.sort((a, b) => a - b).map((index) => mirrored.get(index) ?? line.charAt(index));
    return { text: characters.join(""), direction: directionAt(level) };
  });
}

function directionAt(level: number): Direction {
  return level % 2 === 0 ? "ltr" : "rtl";
}
