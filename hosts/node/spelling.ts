import { distance } from "fastest-levenshtein";

/** The known word nearest to `word`, if it is at most `maxTypos` away. */
export function nearestWord(
  word: string,
  known: readonly string[],
  maxTypos: number = Math.max(1, Math.round(word.length / 3)),
): string | undefined {
  let nearest: string | undefined;
  let fewestTypos = maxTypos + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= fewestTypos) continue;
    const edits = distance(word, candidate);
    // Swapped letters are two edits, but one typo.
    const isSwap = edits === 2 && sortedLetters(word) === sortedLetters(candidate);
    const typos = isSwap ? 1 : edits;
    if (typos < fewestTypos) {
      nearest = candidate;
      fewestTypos = typos;
    }
  }
  return nearest;
}

function sortedLetters(word: string): string {
  return Array.from(word).sort().join("");
}
