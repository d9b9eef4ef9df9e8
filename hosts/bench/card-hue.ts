/** The hue of one of a game's own cards, in degrees, on screen and on paper. Neighbouring rows get distant hues. */
export function hueOfRow(row: number): number {
  const goldenAngle = 137.5;
  return Math.round(25 + row * goldenAngle) % 360;
}
