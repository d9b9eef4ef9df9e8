/** The sentences that the players read. */

import { opponentOf, type Player, type Slot } from "../rules/board.js";
import type { Card } from "../rules/card.js";
import { targetOf } from "../rules/language/targets.js";
import { countCards } from "../rules/language/verbs.js";
import { creatureAt, drawsCard, type Match, OPENING_HAND, type Waiting } from "../rules/match.js";
import type { Refusal } from "../rules/moves.js";
import { possibleAttackers } from "../rules/rules.js";
import { nameOf } from "./seats.js";
import type { Problem } from "./sensed-board.js";

/** The screen marks every slot, so a sentence names only a few. */
const MAX_SLOTS_NAMED = 3;

/** What a player's side of the screen tells them to do. */
export function promptFor(
  player: Player,
  match: Match | undefined,
  problems: ReadonlyMap<Slot, Problem>,
  bots: readonly Player[],
): string {
  if (!match || match.phase === "over") {
    const result = match?.winner ? `${nameOf(match.winner, bots)} wins! ` : "";
    const action = problems.size > 0 ? "Take every card off the board, then press" : "Press";
    return `${result}${action} the button to start ${match ? "a new" : "a"} match.`;
  }
  const corrections = describeProblems(match, problems);
  const sentences: string[] = [];
  if (player === match.player) {
    sentences.push(drawReminder(match), ...(match.waiting ? [] : drawNotices(match, player)));
    if (match.waiting) sentences.push(waitingPrompt(match.waiting));
    sentences.push(corrections || phasePrompt(match));
  } else {
    if (match.turn === 1) sentences.push(drawReminder(match));
    sentences.push(...drawNotices(match, player));
    sentences.push(corrections || `${nameOf(match.player, bots)}'s ${match.phase} phase.`);
  }
  return sentences.filter((sentence) => sentence !== "").join(" ");
}

/** What the bot's own side says. */
export function describeBot(match: Match | undefined, player: Player, cardsInHand: number): string {
  if (!match || match.phase === "over") return "";
  if (match.player === player && match.waiting) return `The bot plays ${match.waiting.card.name}.`;
  return `The bot holds ${cardsInHand} ${cardsInHand === 1 ? "card" : "cards"}.`;
}

export function describeRefusal(refusal: Refusal, match: Match | undefined, card?: Card): string {
  const name = card?.name ?? "That card";
  const reminder = match?.waiting ? ` ${waitingPrompt(match.waiting)}` : "";
  switch (refusal) {
    case "untimely":
      return match && match.phase !== "over"
        ? "Cards can be scanned only in the placement phase."
        : "No match is being played. Press the button to start one.";
    case "card-waiting":
      return `Finish or cancel the waiting card first.${reminder}`;
    case "spent":
      return `${name} has already been played in this match.`;
    case "unaffordable":
      return `Not enough mana: ${name} costs ${card?.cost ?? 0}, and you have ${match?.mana ?? 0}.`;
    case "no-room":
      return `You have no empty slot for ${name}.`;
    case "no-target":
      return `${name} has no creature to target.`;
    case "wrong-slot":
      return `That slot cannot be used.${reminder}`;
    case "wrong-target":
      return `That is not a target.${reminder}`;
    case "sick":
      return "That creature is sick, and cannot attack until your next turn.";
    case "frozen":
      return "That creature is frozen, and cannot attack in this turn.";
    case "nothing-to-undo":
      return "There is nothing to undo.";
  }
}

export function describeConceding(player: Player, bots: readonly Player[]): string {
  return `Player ${player} gives up, and ${nameOf(opponentOf(player), bots).toLowerCase()} wins.`;
}

export function listSlots(slots: readonly Slot[]): string {
  const more = slots.length - MAX_SLOTS_NAMED;
  return `${slots.slice(0, MAX_SLOTS_NAMED).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

function drawReminder(match: Match): string {
  if (match.phase !== "placement" || match.waiting || match.earlier) return "";
  if (match.turn === 1) return `Draw ${OPENING_HAND} cards for your opening hand.`;
  return drawsCard(match) ? "Draw a card." : "";
}

/** Each names its card, so that a player who has drawn already does not draw again. */
function drawNotices(match: Match, player: Player): string[] {
  const notices = match.drawNotices?.filter((notice) => notice.player === player) ?? [];
  if (notices.length === 0) return [];
  const total = notices.reduce((sum, { count }) => sum + count, 0);
  const names = [...new Set(notices.map(({ cardName }) => cardName))];
  return [`Draw ${countCards(total)} for ${names.join(" and ")}.`];
}

/** What a player is told when a play that made them draw is undone. */
export function describePutBack(count: number): string {
  if (count === 0) return "";
  return `Put the last ${count === 1 ? "card" : `${count} cards`} that you drew back on top of your deck.`;
}

function waitingPrompt({ card, needs }: Waiting): string {
  if (needs === "slot") return `Lay ${card.name} in one of your empty slots.`;
  return `Touch ${targetOf(needs).phrases[0]} for ${card.name}.`;
}

function phasePrompt(match: Match): string {
  if (match.waiting) return "";
  if (match.phase === "placement") return "Scan a card to play it, or press the button to attack.";
  if (match.phase === "defense") return "Press the button to pass the turn.";
  return possibleAttackers(match).length > 0
    ? "Turn the creatures that attack, then press the button."
    : "None of your creatures can attack. Press the button.";
}

/** Tells the players which cards to remove, put back or straighten. */
function describeProblems(match: Match, problems: ReadonlyMap<Slot, Problem>): string {
  const sentence = (problem: Problem, say: (cards: string, slots: string) => string): string[] => {
    const slots = [...problems.keys()].filter((slot) => problems.get(slot) === problem);
    const [first] = slots;
    if (!first) return [];
    // A stray in a bot's slot is not the creature that the screen shows there.
    const name = problem === "remove" ? undefined : creatureAt(match, first)?.card.name;
    const cards = slots.length > 1 ? "the cards" : (name ?? "the card");
    return [say(cards, listSlots(slots))];
  };
  const isFrozen = [...problems].some(([slot, problem]) => problem === "straighten" && creatureAt(match, slot)?.frozen);
  const why = match.phase === "placement" ? "" : `: a ${isFrozen ? "frozen" : "sick"} creature cannot attack`;
  return [
    ...sentence("remove", (cards, slots) => `Remove ${cards} from ${slots}.`),
    ...sentence("put-back", (cards, slots) => `Put ${cards} back in ${slots}.`),
    ...sentence("straighten", (cards, slots) => `Straighten ${cards} in ${slots}${why}.`),
  ].join(" ");
}
