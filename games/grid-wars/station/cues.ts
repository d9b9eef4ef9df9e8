import type { Player } from "../rules/board.js";
import { verbOf } from "../rules/language/verbs.js";
import type { EffectEvent, Hit as RulesHit, MatchEvent } from "../rules/moves.js";
import { abilityView, cardView, capitalised, triggerView } from "./card-view.js";
import type { Cue, EffectCue, Hit } from "./view.js";

/** Older cues are dropped past this many, but never those of the latest move, up to `MAX_CUES_OF_A_MOVE`. */
const MAX_CUES = 16;
const MAX_CUES_OF_A_MOVE = 64;

type Happening = MatchEvent | { readonly type: "refused"; readonly player: Player };

/** The latest things for the screen to animate and sound. */
export class Cues {
  #latest: readonly Cue[] = [];
  #lastId = 0;

  get latest(): readonly Cue[] {
    return this.#latest;
  }

  add(happenings: readonly Happening[]): void {
    const shown = happenings.slice(-MAX_CUES_OF_A_MOVE);
    const cues = shown.map((happening, index) => cueFor(happening, this.#lastId + index + 1));
    this.#lastId += cues.length;
    this.#latest = [...this.#latest, ...cues].slice(-Math.max(MAX_CUES, cues.length));
  }
}

function cueFor(happening: Happening, id: number): Cue {
  if (happening.type === "effect") return { ...effectCue(happening), id };
  if (happening.type === "clash") {
    const { type, player, lane, hits } = happening;
    const attackers = happening.attackers.map(({ slot, card }) => ({ slot, card: cardView(card) }));
    return { id, type, player, lane, attackers, hits: hits.map(hitView) };
  }
  return { ...happening, id };
}

function effectCue(event: EffectEvent): EffectCue {
  const { type, player, slot, verb, trigger, ability, ended } = event;
  const cause = ability ? abilityView(ability) : trigger && triggerView(trigger);
  const label = (hit: RulesHit): string => capitalised(verbOf(verb).label(hit.amount, event.given));
  const hits = event.hits.map((hit) => ({ ...hitView(hit), label: label(hit) }));
  return { type, player, card: cardView(event.card), slot, cause, ended, verb, hits };
}

function hitView({ target, amount, destroyed, card, abilities }: RulesHit): Hit {
  return {
    target,
    amount,
    destroyed,
    card: card && cardView(card),
    abilities: abilities?.map((use) => ({ ...abilityView(use), slot: use.slot })),
  };
}
