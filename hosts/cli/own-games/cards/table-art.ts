/** The cards' pictures, in the forms that the two simulators draw. */

import { encodeDots, DOTS_ACROSS } from "../../../bench/card-dots.js";
import { iconBodies } from "../../../print/icons.js";
import type { CardPicture } from "./art.js";
import type { GameCards } from "./load.js";

const ICON_COLOUR = "#1d1f27";

function fileOf(picture: CardPicture): { type: string; bytes: Buffer } {
  if (typeof picture === "object") return picture;
  const body = iconBodies().get(picture)?.replaceAll("currentColor", ICON_COLOUR);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`;
  return { type: "image/svg+xml", bytes: Buffer.from(svg) };
}

/** By each card's name, a data URL. */
export function artForPage(cards: GameCards | undefined): Record<string, string> {
  const urls = [...(cards?.pictures ?? [])].map(([name, picture]) => {
    const { type, bytes } = fileOf(picture);
    return [name, `data:${type};base64,${bytes.toString("base64")}`] as const;
  });
  return Object.fromEntries(urls);
}

/** By each card's name, what `encodeDots` gives. */
export async function artForSimulator({ pictures }: GameCards): Promise<Record<string, string>> {
  const { default: sharp } = await import("sharp");
  const dots: [string, string][] = [];
  for (const [name, picture] of pictures) {
    const small = sharp(fileOf(picture).bytes).resize(DOTS_ACROSS, DOTS_ACROSS);
    dots.push([name, encodeDots(await small.ensureAlpha().raw().toBuffer())]);
  }
  return Object.fromEntries(dots);
}
