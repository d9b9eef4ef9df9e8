/** The colours of a printed card's front. */

import { hueOf } from "../../../../../games/grid-wars/station/hue.js";
import type { CardView } from "../../../../../games/grid-wars/station/view.js";
import { hsl } from "../../../../print/art.js";
import { BLACK, inkOn, mixed, WHITE } from "../../../../print/colours.js";

export interface Palette {
  readonly frame: string;
  /** The words on the frame. */
  readonly name: string;
  readonly kind: string;
  /** The picture. A creature's is dark on light, and a spell's light on dark. */
  readonly background: string;
  readonly rays: string;
  readonly icon: string;
}

const RARITY_COLOURS = new Map([
  ["common", "#e4e1d8"],
  ["uncommon", "#a9dcc0"],
  ["rare", "#f4cf5a"],
  ["epic", "#d3b0f5"],
  ["legendary", "#ffa862"],
  ["mythic", "#ffa862"],
]);

export function paletteOf(card: CardView): Palette {
  return card.colour === undefined ? deckPalette(card) : ownPalette(card, card.colour);
}

export function rarityColour(rarity: string): string {
  return RARITY_COLOURS.get(rarity.toLowerCase()) ?? WHITE;
}

/** The frame is the very colour that the designer asked for, and the rest are lighter and darker mixes of it. */
function ownPalette({ type }: CardView, frame: string): Palette {
  const words = { frame, name: inkOn(frame), kind: inkOn(frame) };
  const dark = mixed(frame, BLACK, 0.6);
  if (type === "spell") return { ...words, background: dark, rays: mixed(frame, BLACK, 0.5), icon: WHITE };
  return { ...words, background: mixed(frame, WHITE, 0.6), rays: mixed(frame, WHITE, 0.74), icon: dark };
}

function deckPalette(card: CardView): Palette {
  const hue = hueOf(card);
  const words = { frame: hsl(hue, 55, 21), name: WHITE, kind: hsl(hue, 60, 85) };
  if (card.type === "spell") return { ...words, background: hsl(hue, 65, 38), rays: hsl(hue, 65, 44), icon: WHITE };
  return { ...words, background: hsl(hue, 85, 76), rays: hsl(hue + 8, 90, 83), icon: words.frame };
}
