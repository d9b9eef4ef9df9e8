/** Every trigger: how it is written, when it fires, how it is explained, and how often the bot expects it to. */

import type { Holder } from "./abilities.js";

export type Trigger = keyof typeof DEFINITIONS;

/** Something that has just happened, as one creature sees it. */
export interface Occasion {
  /** Creatures are about to attack, some have died, or a turn has begun. */
  readonly moment: "attack" | "death" | "turn";
  /** Whether this creature is one of those that attack, or died. */
  readonly isInvolved: boolean;
  readonly isOwnersTurn: boolean;
}

export interface TriggerDefinition {
  /** What other games call it. A set that uses one of these phrases is pointed here. */
  readonly otherWords: readonly string[];
  /** The reminder text, for the screen. */
  readonly reminder: string;
  /** For the bot: how many times the sentence is likely to happen, on a creature with these figures. */
  readonly times: (holder: Holder) => number;
  /** Its rule: when the sentence happens. */
  readonly fires?: (occasion: Occasion) => boolean;
  /** The sentence is an aura: it does not happen, but holds for as long as the creature lives. */
  readonly isAura?: boolean;
}

const DEFINITIONS = Object.freeze({
  // The default. Playing a card carries these sentences out, once their targets are chosen.
  "on play": trigger({
    otherWords: [
      "battlecry",
      "etb",
      "fanfare",
      "enters",
      "on enter",
      "on summon",
      "when played",
      "played",
      "play",
      "deploy",
    ],
    reminder: "It happens when the card is played.",
    times: () => 1,
  }),
  "on attack": trigger({
    otherWords: ["attack", "attacks", "when attacking", "on strike", "strike"],
    reminder: "It happens each time that the creature attacks, before any lane is fought.",
    times: turnsToLive,
    fires: ({ moment, isInvolved }) => moment === "attack" && isInvolved,
  }),
  "on death": trigger({
    otherWords: ["deathrattle", "last breath", "last words", "death", "dies", "destroyed", "when destroyed"],
    reminder: "It happens when the creature dies.",
    times: () => 0.7,
    fires: ({ moment, isInvolved }) => moment === "death" && isInvolved,
  }),
  "each turn": trigger({
    otherWords: ["upkeep", "every turn", "start of turn", "start of your turn", "end of turn", "end of your turn"],
    reminder: "It happens at the start of each of its owner's turns.",
    times: turnsToLive,
    fires: ({ moment, isOwnersTurn }) => moment === "turn" && isOwnersTurn,
  }),
  "while alive": trigger({
    otherWords: ["aura", "passive", "ongoing", "static", "anthem", "while in play"],
    reminder: "It holds until the creature dies, for creatures that come later too.",
    times: () => 1,
    isAura: true,
  }),
});

export const TRIGGERS = Object.freeze(Object.keys(DEFINITIONS) as Trigger[]);

function trigger(definition: TriggerDefinition): TriggerDefinition {
  return Object.freeze(definition);
}

export function triggerOf(name: Trigger): TriggerDefinition {
  return DEFINITIONS[name];
}

function turnsToLive({ health }: Holder): number {
  return Math.min(1 + health / 3, 3);
}
