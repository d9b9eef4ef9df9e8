import type { ScriptedOptions } from "../support/scripted-bench.js";
import { sign } from "../support/sign.js";

/** Narrow letters and wide ones, with accents joined and apart. */
export const LONG_TEXT = "Will Zoë fill 11 little tills? Žluťoučký kůň, cafe\u0301, WOMBAT ♥";
/** The usual wiring, upside down, and the two dearest kinds with rows as columns. */
const ORIENTATIONS = [0, 3, 4, 7];

/** The longest callback while eight chips show a long text, scrolled and in pages. */
export function textBlockMs(options: ScriptedOptions) {
  const { bench, act } = sign(8, options);
  const { processor } = bench.board.esp32!;
  const longest = (orientation: number, calm: boolean) => {
    act(({ matrix }) => {
      matrix.driver.configure({ orientation });
      matrix.calm = calm;
      matrix.rest(LONG_TEXT);
    });
    processor.longestBlockUs = 0;
    // It is long enough for the text to start again.
    bench.advance(20_000);
    return processor.longestBlockUs / 1000;
  };
  return Math.max(longest(0, true), ...ORIENTATIONS.map((orientation) => longest(orientation, false)));
}
