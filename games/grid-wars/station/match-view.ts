/** The part of the view that shows the match. */

import { type Player, seatOf, type Slot } from "../rules/board.js";
import { type HouseRules, manaInTurn, type Match } from "../rules/match.js";
import { campViews, previewAttack, slotViews } from "./board-view.js";
import { cardView } from "./card-view.js";
import { useTouchButton } from "./doubted-slot.js";
import { describeBot, describePutBack, promptFor } from "./prompts.js";
import type { Referee } from "./referee.js";
import { BOT_SEAT } from "./seats.js";
import type { SensedBoard } from "./sensed-board.js";
import type { Button, SideView, StationView } from "./view.js";

export const PICK_CARD = "pick";
export const PLAY_BOT = "solo";
export const PLAY_BOT_BUTTON: Button = Object.freeze({ label: "Play the bot", touch: PLAY_BOT });

export type MatchView = Omit<StationView, "alerts" | "dialog">;

export function matchView(
  referee: Referee,
  sensedBoard: SensedBoard,
  nextRules: HouseRules,
  offersBot: boolean,
  doubted?: Slot,
): MatchView {
  const { match, liveMatch, bots, person } = referee;
  const { startingHealth } = match?.houseRules ?? nextRules;
  const preview = previewAttack(match, sensedBoard);
  const { damage } = preview;
  const problems = sensedBoard.problems(match);

  const buttons = (player: Player): Button[] => {
    const useTouch = doubted ? [useTouchButton(doubted)] : [];
    if (liveMatch) return player === person ? [...useTouch, ...buttonsFor(liveMatch, sensedBoard)] : [];
    return offersBot && player !== BOT_SEAT ? [...useTouch, PLAY_BOT_BUTTON] : useTouch;
  };

  const side = (player: Player): SideView => {
    const isActive = player === referee.player;
    const bot = bots.includes(player);
    // Between matches, either player may be the one who pressed or scanned.
    const refusal = !bot && (player === person || !liveMatch) ? referee.refusal : undefined;
    const prompt = bot
      ? describeBot(match, player, referee.botHand(player).length)
      : `${describePutBack(referee.cardsToPutBack(player))} ${promptFor(player, match, problems, bots)}`.trim();
    const mana = match && isActive ? match.mana : 0;
    const refill = match ? manaInTurn(match.houseRules, isActive ? match.turn : match.turn - 1) : 0;
    return {
      bot,
      health: match?.health[seatOf(player)] ?? startingHealth,
      maxHealth: startingHealth,
      mana,
      maxMana: Math.max(refill, mana),
      incomingDamage: damage.get(player) ?? 0,
      prompt: refusal ?? prompt,
      warning: refusal !== undefined,
      buttons: buttons(player),
    };
  };

  const shown = match?.waiting?.card ?? referee.lastScanned;
  return {
    phase: match?.phase ?? "idle",
    player: referee.player,
    winner: match?.winner ?? null,
    sides: [side(1), side(2)],
    slots: slotViews(match, sensedBoard, damage),
    camps: campViews(match, sensedBoard, preview),
    scanned: shown && { card: cardView(shown), waiting: Boolean(match?.waiting) },
    cues: referee.cues.latest,
  };
}

export function mayPickCard(match: Match | undefined, sensedBoard: SensedBoard): boolean {
  return (
    sensedBoard.readerHasFailed &&
    match?.phase === "placement" &&
    !match.waiting &&
    !sensedBoard.bots.includes(match.player)
  );
}

function buttonsFor(match: Match, sensedBoard: SensedBoard): Button[] {
  const concede: Button = { label: "Concede", touch: "concede" };
  if (sensedBoard.bots.includes(match.player)) return [concede];
  const buttons: Button[] = [];
  if (mayPickCard(match, sensedBoard)) buttons.push({ label: "Pick a card", touch: PICK_CARD, primary: true });
  if (match.waiting) buttons.push({ label: "Cancel", touch: "cancel" });
  else if (match.earlier) buttons.push({ label: "Undo", touch: "undo" });
  return [...buttons, concede];
}
