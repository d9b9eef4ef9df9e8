import { indexOf, opponentOf, type Player, seatOf, type Slot } from "./board.js";
import type { Card } from "./card.js";
import { type Action, type Side, verbOf } from "./language/verbs.js";
import { type Creature, type Match, sideIn } from "./match.js";
import type { Hit, MatchEvent, Step } from "./moves.js";

/** A creature, and the slot that it is in or died in. */
export interface Placed {
  readonly slot: Slot;
  readonly creature: Creature;
}

/** A working copy of a match, which one move changes blow by blow. */
export class Battlefield {
  readonly board: (Creature | null)[];
  readonly events: MatchEvent[];
  /** Creatures that have died, and whose `on death` is still to come. */
  readonly fallen: Placed[] = [];
  readonly #match: { -readonly [Field in keyof Match]: Match[Field] };

  constructor(match: Match, events: MatchEvent[] = []) {
    this.board = match.board.slice();
    this.#match = { ...match, board: this.board };
    this.events = events;
  }

  /** Whose turn it is. */
  get player(): Player {
    return this.#match.player;
  }

  get loser(): Player | undefined {
    const { health } = this.#match;
    if (health[0] === 0) return 1;
    return health[1] === 0 ? 2 : undefined;
  }

  /** Applies an action to a player. `card` is the one that does it, if one does. */
  affectPlayer(player: Player, action: Action, card?: Card): Hit {
    const before = sideIn(this.#match, player);
    const after = verbOf(action.verb).onPlayer?.apply(before, action) ?? before;
    const drawn = before.cardsInDeck - after.cardsInDeck;
    this.#store(player, after);
    if (drawn > 0 && card) this.#draw(player, drawn, card);
    // A verb changes one figure, so this is the change in that one.
    const amount = Math.abs(after.health - before.health) + (after.mana - before.mana) + drawn;
    return { target: player, amount, destroyed: after.health === 0 };
  }

  /** Applies an action to the creature in a slot. Returns `undefined` if there is none. */
  affectCreature(slot: Slot, action: Action): Hit | undefined {
    const index = indexOf(slot);
    const before = this.board[index];
    const rule = verbOf(action.verb).onCreature;
    if (!before || !rule) return undefined;
    const after = rule.apply(before, action);
    const destroyed = after.health === 0;
    this.board[index] = destroyed ? null : after;
    if (destroyed) this.fallen.push({ slot, creature: before });

    const { card } = before;
    const amount = Math.abs(after.health - before.health) + (after.attack - before.attack);
    const hit: Hit = { target: slot, amount, card, destroyed };
    const hindrances = before.abilities && rule.hindrances?.(before, action);
    return hindrances?.length ? { ...hit, abilities: hindrances.map((ability) => ({ ...ability, slot, card })) } : hit;
  }

  /** The match with these changes, ended if a player has no health left. The battlefield is not used after this. */
  settle(): Step {
    const match = this.#match;
    const { loser, events } = this;
    return loser ? defeat(match, loser, events) : { match, events };
  }

  #store(player: Player, side: Side): void {
    const match = this.#match;
    match.health = withSeat(match.health, player, side.health);
    if (side.isActive) match.mana = side.mana;
  }

  #draw(player: Player, count: number, { name }: Card): void {
    const match = this.#match;
    const { extraCards = [0, 0], drawNotices = [] } = match;
    match.extraCards = withSeat(extraCards, player, extraCards[seatOf(player)] + count);
    match.drawNotices = [...drawNotices, { player, count, cardName: name }];
  }
}

export function defeat(match: Match, loser: Player, events: readonly MatchEvent[]): Step {
  const winner = opponentOf(loser);
  return {
    match: { ...match, phase: "over", winner, attackers: [], waiting: null, earlier: null },
    events: [...events, { type: "won", player: winner }],
  };
}

function withSeat(pair: readonly [number, number], player: Player, value: number): [number, number] {
  return player === 1 ? [value, pair[1]] : [pair[0], value];
}
