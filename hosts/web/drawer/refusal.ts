import { LineError } from "../../bench/lines/words.js";

/** Does something with what a person typed. Returns the reason if it is refused. */
export function refusalOf(act: () => void): string | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    if (error instanceof LineError) return error.message;
    throw error;
  }
}
