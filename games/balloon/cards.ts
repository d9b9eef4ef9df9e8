import type { PunchedCard } from "../../modules/machine/definition.js";
import { BLANK } from "../../modules/matrix/picture.js";
import { DIGITS, ICONS } from "./art.js";
import { PLAYER_CODES } from "./effects.js";

function effectCard(code: number, count: number, name: string, text: string): PunchedCard {
  return Object.freeze({ code, count, name, text, picture: ICONS[code] ?? BLANK });
}

/** The 49 effect cards, and the five player cards, which are not dealt. */
export const CARDS: readonly PunchedCard[] = Object.freeze([
  effectCard(1, 6, "Whisper", "Let out 10."),
  effectCard(2, 6, "Big Sigh", "Let out 20."),
  effectCard(3, 4, "Backdraught", "Let out 30, and reverse the order of play."),
  effectCard(4, 3, "Slow Leak", "Let out 30 at the start of your next turn."),
  effectCard(5, 2, "Damp Squib", "A rival's cards may fizzle, until one does."),
  effectCard(6, 6, "Puff", "Pump in 10."),
  effectCard(7, 6, "Gust", "Pump in 20."),
  effectCard(9, 4, "Whirlwind", "Pump in 30, and reverse the order of play."),
  effectCard(10, 3, "Hiccup", "A rival's cards may add 30, until one does."),
  effectCard(11, 2, "Short Fuse", "If a rival dawdles next turn, the pump starts."),
  effectCard(13, 3, "Halfway", "Fill half the room left, or let out half the air."),
  effectCard(14, 3, "Wobble", "Up, down, up by 10. Or down, up, down."),
  effectCard(27, 1, "The Brink", "Pump up to 99."),
  ...PLAYER_CODES.map((code, index) =>
    Object.freeze({ code, count: 0, name: `Player ${index + 1}`, text: "", picture: DIGITS[index + 1] ?? BLANK }),
  ),
]);

export function cardName(code: number | null): string {
  return CARDS.find((card) => card.code === code)?.name ?? "That card";
}
