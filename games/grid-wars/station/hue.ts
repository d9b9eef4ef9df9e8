import type { CardView } from "./view.js";

/** Each deck has a colour, and each of its cards a shade near it. A card with no deck may be any colour. */
export function hueOf({ name, deck }: CardView): number {
  return deck ? hash(deck) + Math.round((hash(name) - 180) / 6) : hash(name);
}

/** From 0 to 359. The multiplier is one that makes the starter set's Ember warm and its Tide cool. */
function hash(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (sum * 173 + text.charCodeAt(index)) % 360;
  return sum;
}
