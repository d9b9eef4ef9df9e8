import { playerOf } from "../../../games/balloon/effects.js";
import type { PunchedTable } from "../punched-table.js";
import type { Script } from "./self-play.js";

const PLAYERS = 3;
const GLANCE_MS = 1000;

/** The table's own bots take every seat. All that they need is someone to say how many they are. */
export function* playBalloon(table: PunchedTable): Script {
  const playerCard = table.spares.find(({ card }) => playerOf(card.code) === PLAYERS);
  table.people.clear();
  for (;;) {
    yield GLANCE_MS;
    if (playerCard && table.view?.player === 0 && table.view.wants !== "nothing") table.slide(playerCard);
  }
}
