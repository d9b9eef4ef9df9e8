/** The part of the view that shows the match. */

import { type Player, seatOf } from "../rules/board.js";
import { type HouseRules, manaInTurn, type Match } from "../rules/match.js";
import { campViews, previewDamage, slotViews } from "./board-view.js";
import { cardView } from "./card-view.js";
import { promptFor } from "./prompts.js";
import type { Referee } from "./referee.js";
import type { Table } from "./table.js";
import type { Button, SideView, StationView } from "./view.js";

export const PICK_CARD = "pick";

export function matchView(
  referee: Referee,
  table: Table,
  nextRules: HouseRules,
): Omit<StationView, "alerts" | "dialog"> {
  const { match, liveMatch } = referee;
  const { startingHealth } = match?.houseRules ?? nextRules;
  const damage = previewDamage(match, table);
  const problems = table.problems(match);

  const side = (player: Player): SideView => {
    const isActive = player === referee.player;
    // Between matches, either player may be the one who pressed or scanned.
    const refusal = isActive || !liveMatch ? referee.refusal : undefined;
    return {
      health: match?.health[seatOf(player)] ?? startingHealth,
      maxHealth: startingHealth,
      mana: match && isActive ? match.mana : 0,
      maxMana: match ? manaInTurn(match.houseRules, isActive ? match.turn : match.turn - 1) : 0,
      incomingDamage: damage.get(player) ?? 0,
      prompt: refusal ?? promptFor(player, match, problems),
      warning: refusal !== undefined,
      buttons: liveMatch && isActive ? buttonsFor(liveMatch, table) : [],
    };
  };

  const shown = match?.waiting?.card ?? referee.lastScanned;
  return {
    phase: match?.phase ?? "idle",
    player: referee.player,
    winner: match?.winner ?? null,
    sides: [side(1), side(2)],
    slots: slotViews(match, table, damage),
    camps: campViews(match, table),
    scanned: shown && { card: cardView(shown), waiting: Boolean(match?.waiting) },
    cues: referee.cues.latest,
  };
}

export function mayPickCard(match: Match | undefined, table: Table): boolean {
  return table.readerHasFailed && match?.phase === "placement" && !match.waiting;
}

function buttonsFor(match: Match, table: Table): Button[] {
  const buttons: Button[] = [];
  if (mayPickCard(match, table)) buttons.push({ label: "Pick a card", touch: PICK_CARD, primary: true });
  if (match.waiting) buttons.push({ label: "Cancel", touch: "cancel" });
  else if (match.earlier) buttons.push({ label: "Undo", touch: "undo" });
  return [...buttons, { label: "Concede", touch: "concede" }];
}
