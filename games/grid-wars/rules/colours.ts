/** The colours that a card's `colour` may name. */

const NAMED_COLOURS: Readonly<Record<string, string>> = Object.freeze({
  red: "#cc3329",
  crimson: "#b3173a",
  orange: "#e67e22",
  amber: "#e8a317",
  yellow: "#ebcb26",
  gold: "#d4a72c",
  lime: "#86c232",
  olive: "#7d8033",
  green: "#339947",
  teal: "#1f8f8a",
  cyan: "#2bb8d9",
  blue: "#2e6bd1",
  navy: "#22356f",
  indigo: "#4b3fb0",
  violet: "#8a4fd6",
  purple: "#7b35a3",
  magenta: "#c433a6",
  pink: "#e87aa8",
  brown: "#855633",
  white: "#f2f2f2",
  silver: "#bfbfbf",
  grey: "#808080",
  gray: "#808080",
  black: "#262626",
});

export const COLOUR_NAMES: readonly string[] = Object.freeze(Object.keys(NAMED_COLOURS));

/** Reads a name, `#rgb` or `#rrggbb`, as `#rrggbb`. The `#` may be left off the long form. */
export function readColour(text: string): string | undefined {
  const word = text.trim().toLowerCase();
  if (COLOUR_NAMES.includes(word)) return NAMED_COLOURS[word];
  if (/^#[\da-f]{3}$/.test(word)) return word.replace(/[\da-f]/g, "$&$&");
  return /^#?[\da-f]{6}$/.test(word) ? `#${word.slice(-6)}` : undefined;
}
