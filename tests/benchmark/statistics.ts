/** By nearest rank. */
export function percentile(values: number[], percent: number) {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}
