/** The rules of Grid Wars: a match and a move in, a match and its events out. */

import { Battlefield, defeat } from "./battlefield.js";
import { opponentOf, ownerOf, PLAYERS, type Slot, SLOTS, slotsOf } from "./board.js";
import { resolveAttack } from "./combat.js";
import { inNewTurn } from "./language/body.js";
import { creatureAt, type HeldCard, manaInTurn, type Match, withNoticesSeen } from "./match.js";
import { type Move, refuse, type Step } from "./moves.js";
import { chooseTarget, lay, scan, scanRefusal, withdraw } from "./placement.js";
import { fireTriggers } from "./resolution.js";
import { candidates, emptySlots } from "./targets.js";

export function step(match: Match, move: Move): Step {
  if (match.phase === "over") return refuse(match, "untimely");
  switch (move.type) {
    case "scan":
      return scan(match, move);
    case "lay":
      return lay(match, move.slot);
    case "target":
      return chooseTarget(match, move.target);
    case "cancel":
      return withdraw(match);
    case "undo":
      return undo(match);
    case "turn":
      return turnCreature(match, move.slot);
    case "advance":
      return advance(match);
    case "concede":
      return defeat(match, move.player, []);
  }
}

/** Every move that `step` accepts. The rules do not know the hands, so the caller says what the player holds. */
export function legalMoves(match: Match, hand: readonly HeldCard[] = []): Move[] {
  if (match.phase === "over") return [];
  const { waiting } = match;
  const moves: Move[] = [];
  if (waiting) {
    if (waiting.needs === "slot") for (const slot of emptySlots(match)) moves.push({ type: "lay", slot });
    else for (const target of candidates(match, waiting.needs)) moves.push({ type: "target", target });
    moves.push({ type: "cancel" });
  } else {
    for (const held of hand) {
      if (!scanRefusal(match, held)) moves.push({ type: "scan", card: held.card, sticker: held.sticker });
    }
    for (const slot of possibleAttackers(match)) moves.push({ type: "turn", slot });
    moves.push({ type: "advance" });
  }
  if (waiting ?? match.earlier) moves.push({ type: "undo" });
  for (const player of PLAYERS) moves.push({ type: "concede", player });
  return moves;
}

export function possibleAttackers(match: Match): Slot[] {
  if (match.phase !== "attack") return [];
  return slotsOf(match.player).filter((slot) => creatureAt(match, slot)?.sick === false);
}

function undo(match: Match): Step {
  if (match.waiting) return withdraw(match);
  if (!match.earlier) return refuse(match, "nothing-to-undo");
  return { match: match.earlier, events: [{ type: "undone", player: match.player }] };
}

function turnCreature(match: Match, slot: Slot): Step {
  if (match.phase !== "attack") return refuse(match, "untimely");
  const creature = creatureAt(match, slot);
  if (!creature || ownerOf(slot) !== match.player) return refuse(match, "wrong-slot");
  if (creature.sick) return refuse(match, creature.frozen ? "frozen" : "sick");
  const others = match.attackers.filter((attacker) => attacker !== slot);
  const attackers = others.length < match.attackers.length ? others : [...others, slot];
  return { match: { ...match, attackers }, events: [] };
}

function advance(match: Match): Step {
  if (match.waiting) return refuse(match, "card-waiting");
  const seen = withNoticesSeen(match);
  if (match.phase === "placement") return { match: { ...seen, phase: "attack", earlier: match }, events: [] };
  return match.phase === "attack" ? resolveAttack(seen) : passTurn(seen);
}

function passTurn(match: Match): Step {
  const player = opponentOf(match.player);
  const turn = match.turn + 1;
  const board = match.board.map(
    (creature, index) => creature && inNewTurn(creature, ownerOf(SLOTS[index] as Slot) === player),
  );
  const mana = manaInTurn(match.houseRules, turn);
  const field = new Battlefield({ ...match, phase: "placement", player, turn, mana, board }, [
    { type: "turn", player },
  ]);
  fireTriggers(field, "turn");
  return field.settle();
}
