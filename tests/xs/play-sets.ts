import { chooseMove } from "../../games/grid-wars/bot/bot.js";
import { readCardSet } from "../../games/grid-wars/rules/card-set.js";
import { parseEffects } from "../../games/grid-wars/rules/effects.js";
import { startMatch } from "../../games/grid-wars/rules/match.js";
import { step } from "../../games/grid-wars/rules/rules.js";
import { cardView } from "../../games/grid-wars/station/card-view.js";
import { botHand, seatBot } from "../../games/grid-wars/station/stored/bot-seats.js";
import { randomCards } from "../grid-wars/random-cards.js";

const MAX_TURNS = 30;

/** Reads each card's printed text back, and has bots play this set and a random one. It returns lines to compare. */
export function playSets(rows: string[][]): string[] {
  return [readCardSet(rows), randomCards(60, 1)].flatMap((cards) => {
    const lines = cards.map((card) => JSON.stringify(parseEffects(cardView(card).effectText!)));
    for (let seed = 0; seed < 3; seed++) {
      const seats = [seatBot(1, cards, seed), seatBot(2, cards, seed + 100)];
      let match = startMatch();
      while (!match.winner && match.turn <= MAX_TURNS) {
        match = step(match, chooseMove(match, botHand(seats[match.player - 1], match))).match;
        lines.push(
          `${match.health} ${match.mana} ${match.board.map((each) => each && `${each.attack}/${each.health}`)}`,
        );
      }
    }
    return lines;
  });
}
