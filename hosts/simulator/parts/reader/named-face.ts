import { dotRuns, DOTS_ACROSS, type DotRun } from "../../../bench/card-dots.js";
import type { NamedFace } from "../../../bench/parts/reader/named-cards.js";
import { box, inset, type Box } from "../../box.js";
import { CREAM, INK } from "../../colours.js";
import { LINE_HEIGHT, type Scene } from "../../scene.js";

/** Pale colours, a sixth of the hue circle apart, from red on. */
const TINTS = ["#F7BDB5", "#F5E6A3", "#BDEBB0", "#B0E8E8", "#BCC6F7", "#EFBDEF"];
/** On a card too small for a picture of this many dots, there is only the name. */
const MIN_DOTS = 16;

/** Each picture's dots, by its size and its card's name, so that they are not worked out for every frame. */
const drawn = new Map<string, readonly DotRun[]>();

/** One of a game's own cards, which lies face up. */
export function drawNamedFace(scene: Scene, area: Box, { name, art, hue }: NamedFace): void {
  const face = inset(area, 2);
  scene.panel(area, CREAM);
  scene.panel(face, TINTS[Math.round(hue / 60) % TINTS.length] ?? CREAM);
  const across = Math.min(DOTS_ACROSS, face.width - 4, face.height - LINE_HEIGHT - 6);
  if (!art || across < MIN_DOTS) return scene.label(face, name, INK);

  scene.label(box(face.x, face.y + 2, face.width, LINE_HEIGHT), name, INK);
  const x = face.x + Math.floor((face.width - across) / 2);
  const y = face.y + Math.floor((face.height + LINE_HEIGHT - across) / 2);
  const key = `${across} ${name}`;
  const runs = drawn.get(key) ?? dotRuns(art, across);
  drawn.set(key, runs);
  for (const { column, row, length, colour } of runs) scene.fill(box(x + column, y + row, length, 1), colour);
}
