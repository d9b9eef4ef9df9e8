/** The console's commands for a game's own cards. */

import { CommandError, type Command } from "../console/commands.js";
import { plainText, toHex } from "../io/bytes.js";
import type { NamedCard } from "./card.js";
import type { EnrolledCards } from "./enrolled-cards.js";
import type { Enrolment } from "./enrolment.js";

export function cardCommands(cards: readonly NamedCard[], enrolled: EnrolledCards, enrolment: Enrolment): Command[] {
  return [
    {
      name: "cards",
      summary: "List the game's cards, with their numbers and UIDs",
      *run(): Generator<string> {
        for (const [row, { name }] of cards.entries()) {
          yield `${row + 1}. ${plainText(name)}: ${toHex(enrolled.uidOf(row)) || "not enrolled"}`;
        }
      },
    },
    {
      name: "enrol",
      usage: "CARD",
      summary: "Replace a card, by its name or number",
      run: ([word = ""]): string[] => {
        enrolment.askFor(rowCalled(word, cards));
        return [];
      },
    },
    {
      name: "forget-cards",
      summary: "Forget every card, and ask for them all again",
      run: (): string[] => {
        enrolled.erase();
        enrolment.askForMissing();
        return [];
      },
    },
  ];
}

/** A name comes before a number, because a card may be called "7". A hyphen stands for a space. */
function rowCalled(word: string, cards: readonly NamedCard[]): number {
  const named = cards.findIndex(({ name }) => name.toLowerCase().split(" ").join("-") === word);
  if (named >= 0) return named;
  const row = Number(word.endsWith(".") ? word.slice(0, -1) : word) - 1;
  if (cards[row]) return row;
  throw new CommandError(`there is no card called "${word}"; type cards for the list`);
}
