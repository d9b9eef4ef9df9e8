/** Every verb: how it is written, what it does, how it is worded, and what the bot thinks it is worth. */

import { type Ability, type AbilityName, abilityOf, writeAbility } from "./abilities.js";
import { ATTACK_WORTH, type Body, bodyWorth, changeAttack, giveAbility, protections, unstopped } from "./body.js";

export type Verb = keyof typeof DEFINITIONS;

/** A verb with all that it needs but a target. */
export interface Action {
  readonly verb: Verb;
  /** 0 if it takes none. For `give`, the ability's. */
  readonly amount: number;
  /** What `give` gives. */
  readonly ability?: AbilityName;
  readonly thisTurn?: boolean;
}

/** What a verb may know and change of a player. */
export interface Side {
  readonly health: number;
  readonly maxHealth: number;
  /** Whether it is their turn. */
  readonly isActive: boolean;
  readonly mana: number;
  readonly cardsInDeck: number;
}

/** A verb's `worth` is to the target or its owner, in points of a creature's health. */
interface CreatureRule {
  /** A creature that is left with no health dies. The bot then counts its loss, and does not ask for `worth`. */
  readonly apply: <Changed extends Body>(body: Changed, action: Action) => Changed;
  readonly worth: (before: Body, after: Body, action: Action) => number;
  /** The creature's abilities that get in the way, for the screen to show. */
  readonly hindrances?: (body: Body, action: Action) => Ability[];
}

interface PlayerRule {
  readonly apply: (side: Side, action: Action) => Side;
  readonly worth: (before: Side, after: Side) => number;
  readonly isOnlyForSelf?: boolean;
}

export interface VerbDefinition {
  /** What is written between the verb and its target. */
  readonly takes: "nothing" | "amount" | "signed amount" | "ability";
  /** Whether it may end in `this turn`. */
  readonly mayBeBrief?: boolean;
  /** Whether the damage preview counts it. */
  readonly wounds?: boolean;
  /** For the rules sheet, where a card's wording leaves something unsaid. */
  readonly reminder?: string;
  /** What other games call it. A set that uses one of these words is pointed here. */
  readonly otherWords: readonly string[];
  /** How it may be written in plain English, as patterns with AMOUNT, ABILITY and TARGET. With no TARGET, it is `self`. */
  readonly phrasings: readonly string[];
  /** A clause for the card's text. `whom` is the target's words. */
  readonly wording: (action: Action, whom: string) => string;
  /** What the screen shows over each target. `change` is the change that was really made. */
  readonly label: (change: number, given?: Ability) => string;
  readonly onCreature?: CreatureRule;
  readonly onPlayer?: PlayerRule;
}

const DEFINITIONS = Object.freeze({
  damage: verb({
    takes: "amount",
    wounds: true,
    phrasings: ["deals? AMOUNT damage to TARGET", "TARGET takes? AMOUNT damage"],
    otherWords: ["deal", "deals", "hit", "hurt", "dmg", "lose"],
    wording: ({ amount }, whom) => `deal ${amount} damage to ${whom}`,
    label: (change) => `−${change}`,
    onCreature: {
      apply: (body, { amount }) => ({ ...body, health: Math.max(body.health - unstopped(body, amount), 0) }),
      worth: healthGained,
      hindrances: (body, { amount }) => protections(body, amount),
    },
    onPlayer: {
      apply: (side, { amount }) => ({ ...side, health: Math.max(side.health - amount, 0) }),
      worth: playerHealthWorth,
    },
  }),
  heal: verb({
    takes: "amount",
    phrasings: ["heal TARGET (?:by|for) AMOUNT", "restore AMOUNT health to TARGET", "(?:you )?gain AMOUNT life"],
    otherWords: ["restore", "cure", "mend", "repair", "regenerate"],
    wording: ({ amount }, whom) => `heal ${whom} by ${amount}`,
    label: signed,
    onCreature: { apply: healed, worth: healthGained },
    onPlayer: { apply: healed, worth: playerHealthWorth },
  }),
  attack: verb({
    takes: "signed amount",
    mayBeBrief: true,
    phrasings: ["give TARGET AMOUNT attack", "TARGET (?:gets?|has|have) AMOUNT attack"],
    otherWords: ["buff", "debuff", "pump", "power", "strength", "weaken", "boost"],
    wording: ({ amount }, whom) => `give ${whom} ${amount < 0 ? "" : "+"}${amount} attack`,
    label: signed,
    onCreature: {
      apply: (body, { amount, thisTurn }) => changeAttack(body, thisTurn ? "thisTurn" : "lasting", amount),
      // The bot itself counts the attack that is dealt in this turn.
      worth: (before, after, { thisTurn }) => (thisTurn ? 0 : ATTACK_WORTH * (after.attack - before.attack)),
    },
  }),
  health: verb({
    takes: "amount",
    phrasings: ["give TARGET AMOUNT health", "TARGET gets? AMOUNT health"],
    otherWords: ["toughness", "hp", "fortify"],
    wording: ({ amount }, whom) => `give ${whom} +${amount} health`,
    label: signed,
    onCreature: {
      apply: (body, { amount }) => ({ ...body, health: body.health + amount, maxHealth: body.maxHealth + amount }),
      worth: healthGained,
    },
  }),
  ready: verb({
    takes: "nothing",
    phrasings: ["make TARGET ready(?: to attack)?", "ready TARGET"],
    otherWords: ["untap", "wake", "awaken", "thaw", "unfreeze"],
    wording: (_action, whom) => `make ${whom} ready to attack`,
    label: () => "ready",
    // The bot itself counts the attack that is dealt in this turn.
    onCreature: { apply: (body) => ({ ...body, sick: false }), worth: () => 0 },
  }),
  destroy: verb({
    takes: "nothing",
    wounds: true,
    phrasings: ["destroy TARGET"],
    otherWords: ["kill", "slay", "exile", "banish", "sacrifice", "remove"],
    wording: (_action, whom) => `destroy ${whom}`,
    reminder: "The creature dies, whatever its health or armour.",
    label: () => "destroyed",
    onCreature: { apply: (body) => ({ ...body, health: 0 }), worth: healthGained },
  }),
  freeze: verb({
    takes: "nothing",
    phrasings: ["freeze TARGET(?: for a turn)?"],
    otherWords: ["stun", "tap", "exhaust", "sleep", "root", "detain"],
    wording: (_action, whom) => `freeze ${whom} for a turn`,
    reminder: "The creature cannot attack in its owner's next turn.",
    label: () => "frozen",
    onCreature: {
      apply: (body) => ({ ...body, willFreeze: true }),
      worth: (before) => (before.willFreeze ? 0 : -before.attack),
    },
  }),
  give: verb({
    takes: "ability",
    mayBeBrief: true,
    phrasings: ["give TARGET ABILITY", "give ABILITY to TARGET", "TARGET gains? ABILITY"],
    otherWords: ["grant", "bestow"],
    wording: (action, whom) => `give ${whom} ${writeAbility(givenBy(action))}`,
    label: (_change, given) => (given ? writeAbility(given) : ""),
    onCreature: {
      apply: (body, action) => giveAbility(body, givenBy(action), action.thisTurn),
      worth: (before, after, action) => {
        const { bypasses, kills, afterAttacking, endsSickness } = abilityOf(givenBy(action).name);
        const lastingWorth = endsSickness ? 0 : bodyWorth(after) - bodyWorth(before);
        if (!action.thisTurn) return lastingWorth;
        const helpsAttack = Boolean(bypasses ?? kills ?? afterAttacking);
        return helpsAttack && !after.sick ? lastingWorth / 2 : 0;
      },
    },
  }),
  mana: verb({
    takes: "amount",
    phrasings: ["(?:gain|add) AMOUNT mana(?: this turn)?"],
    otherWords: ["ramp", "energy", "ritual"],
    wording: ({ amount }) => `gain ${amount} mana this turn`,
    label: (change) => `+${change} mana`,
    onPlayer: {
      isOnlyForSelf: true,
      apply: (side, { amount }) => (side.isActive ? { ...side, mana: side.mana + amount } : side),
      worth: (before, after) => after.mana - before.mana,
    },
  }),
  draw: verb({
    takes: "amount",
    phrasings: ["draw AMOUNT cards?", "TARGET draws? AMOUNT cards?"],
    otherWords: ["cantrip", "cycle"],
    wording: ({ amount }, whom) => `${whom === "yourself" ? "draw" : `${whom} draws`} ${countCards(amount)}`,
    reminder: "Take the cards from the top of the deck when the screen says so.",
    label: (change) => `draw ${change}`,
    onPlayer: {
      apply: (side, { amount }) => ({ ...side, cardsInDeck: Math.max(side.cardsInDeck - amount, 0) }),
      worth: (before, after) => 2 * (before.cardsInDeck - after.cardsInDeck),
    },
  }),
});

export const VERBS = Object.freeze(Object.keys(DEFINITIONS) as Verb[]);

function verb(definition: VerbDefinition): VerbDefinition {
  return Object.freeze(definition);
}

export function verbOf(name: Verb): VerbDefinition {
  return DEFINITIONS[name];
}

/** The ability that a `give` names. */
export function givenBy({ ability, amount }: Action): Ability {
  if (!ability) throw new TypeError("This action gives no ability");
  return { name: ability, amount };
}

export function countCards(count: number): string {
  return count === 1 ? "a card" : `${count} cards`;
}

function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

function healed<Healed extends Side | Body>(target: Healed, { amount }: Action): Healed {
  return { ...target, health: Math.min(target.health + amount, target.maxHealth) };
}

function healthGained(before: Body, after: Body): number {
  return after.health - before.health;
}

/** A point of a player's health counts for more, the less of it there is. */
export function playerHealthWorth(before: Pick<Side, "health">, after: Pick<Side, "health">): number {
  return (after.health - before.health) * (0.4 + 4 / before.health);
}
