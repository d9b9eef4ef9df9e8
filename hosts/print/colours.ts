/** Works with colours that are written as `#rrggbb`. */

export const WHITE = "#ffffff";
export const BLACK = "#000000";
/** At this luminance, black and white stand out equally (WCAG 2, "contrast ratio"). */
const MIDDLE_LUMINANCE = 0.179;

function channelsOf(colour: string): number[] {
  return [...Buffer.from(colour.slice(1), "hex")];
}

/** `share` is how much of `other` there is in it, from 0 to 1. */
export function mixed(colour: string, other: string, share: number): string {
  const others = channelsOf(other);
  const channels = channelsOf(colour).map((value, index) => value * (1 - share) + (others[index] ?? 0) * share);
  return `#${Buffer.from(channels.map(Math.round)).toString("hex")}`;
}

/** Black or white, whichever reads better on this colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > MIDDLE_LUMINANCE ? BLACK : WHITE;
}
