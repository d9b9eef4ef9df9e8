import { dotRuns, DOTS_ACROSS, type DotRun } from "../../../bench/card-dots.js";
import type { NamedFace } from "../../../bench/parts/reader/named-cards.js";
import { box, inset, type Box } from "../../box.js";
import { CREAM, INK } from "../../colours.js";
import { LINE_HEIGHT, wrap, type Scene } from "../../scene.js";

/** Pale colours, a sixth of the hue circle apart, from red on. */
const TINTS = ["#F7BDB5", "#F5E6A3", "#BDEBB0", "#B0E8E8", "#BCC6F7", "#EFBDEF"];
/** On a card too small for a picture of this many dots, there is only the name. */
const MIN_DOTS = 16;
/** On average, in pixels. */
const LETTER_WIDTH = 8;
const EDGES_WIDTH = 16;

/** Each picture's dots, by its size and its card's name, so that they are not worked out for every frame. */
const drawn = new Map<string, readonly DotRun[]>();

/** The width that a card needs, with its edges and the gap to the next, so that no word of its name is cut short. */
export function widthForName({ name }: NamedFace): number {
  const longestWord = Math.max(...name.split(" ").map((word) => word.length));
  return longestWord * LETTER_WIDTH + EDGES_WIDTH;
}

/** One of a game's own cards, which lies face up. */
export function drawNamedFace(scene: Scene, area: Box, { name, art, hue }: NamedFace): void {
  const face = inset(area, 2);
  scene.panel(area, CREAM);
  scene.panel(face, TINTS[Math.round(hue / 60) % TINTS.length] ?? CREAM);
  const maxLines = Math.max(1, Math.floor((face.height - (art ? 2 * MIN_DOTS : 0)) / LINE_HEIGHT));
  const wrapped = wrap(name, Math.floor(face.width / LETTER_WIDTH));
  const lines =
    wrapped.length > maxLines ? [...wrapped.slice(0, maxLines - 1), wrapped.slice(maxLines - 1).join(" ")] : wrapped;
  const nameHeight = lines.length * LINE_HEIGHT;
  const across = Math.min(DOTS_ACROSS, face.width - 4, face.height - nameHeight - 6);
  const hasPicture = art !== undefined && across >= MIN_DOTS;
  const top = face.y + (hasPicture ? 2 : Math.floor((face.height - nameHeight) / 2));
  lines.forEach((line, index) =>
    scene.label(box(face.x, top + index * LINE_HEIGHT, face.width, LINE_HEIGHT), line, INK),
  );
  if (!hasPicture) return;

  const x = face.x + Math.floor((face.width - across) / 2);
  const y = face.y + Math.floor((face.height + nameHeight - across) / 2);
  const key = `${across} ${name}`;
  const runs = drawn.get(key) ?? dotRuns(art, across);
  drawn.set(key, runs);
  for (const { column, row, length, colour } of runs) scene.fill(box(x + column, y + row, length, 1), colour);
}
