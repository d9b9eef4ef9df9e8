/** Every ability: how it is written, what it does, how it is explained, and what the bot thinks it is worth. */

export type AbilityName = keyof typeof DEFINITIONS;

export interface Ability {
  readonly name: AbilityName;
  /** 0 for one that takes no amount. */
  readonly amount: number;
}

/** What an ability may know of a creature. */
export interface Holder {
  readonly attack: number;
  readonly health: number;
  readonly abilities?: readonly Ability[];
}

/** What an ability does once its lane has resolved. `blow` is every creature whose power was in the blow. */
export interface Reaction {
  readonly verb: "damage" | "heal";
  readonly amount: number;
  readonly target: "self" | "opponent" | "blow";
}

export interface AbilityDefinition {
  readonly takesAmount?: boolean;
  /** What other games call it. A set that uses one of these words is pointed here. */
  readonly otherWords: readonly string[];
  /** The reminder text, for the card and the screen. */
  readonly reminder: (amount: number) => string;
  /** For the bot, in points of a creature's health. */
  readonly worth: (holder: Holder, amount: number) => number;

  // Its rule is one or more of these.
  /** It ends sickness when the creature is laid, or is given it. */
  readonly endsSickness?: boolean;
  /** A blow hits it before the creatures of its camp that lack this. */
  readonly isHitFirst?: boolean;
  /** How much it stops of a blow or a `damage`. */
  readonly stops?: (damage: number, amount: number) => number;
  /** Whether its power goes past the facing camp, to the player. */
  readonly bypasses?: (defenders: readonly Holder[]) => boolean;
  /** Whether a creature that loses health to its blow dies, given how many lost some to it before. */
  readonly kills?: (woundedBefore: number) => boolean;
  readonly afterAttacking?: (holder: Holder, amount: number) => Reaction;
  readonly afterBeingHit?: (holder: Holder, amount: number) => Reaction;
}

const DEFINITIONS = Object.freeze({
  haste: ability({
    otherWords: ["charge", "rush", "swift", "speed"],
    reminder: () => "It can attack in the turn that it is laid.",
    worth: ({ attack }) => attack / 2,
    endsSickness: true,
  }),
  guard: ability({
    otherWords: ["taunt", "provoke", "defender", "blocker", "bodyguard"],
    reminder: () => "Attacks hit it before the rest of its camp.",
    worth: ({ health }) => health / 5,
    isHitFirst: true,
  }),
  armour: ability({
    takesAmount: true,
    otherWords: ["armor", "armored", "armoured", "tough", "shield", "divine shield", "barrier", "resist"],
    reminder: (amount) => `It stops the first ${amount} damage each time that it is hit.`,
    worth: ({ health }, amount) => amount * (1 + health / 4),
    stops: (damage, amount) => Math.min(damage, amount),
  }),
  flying: ability({
    otherWords: ["fly", "flight", "flyer", "flier", "elusive", "evasive", "unblockable", "reach"],
    reminder: () => "It hits the player, unless the facing camp has a flying creature.",
    worth: ({ attack }) => attack / 2,
    bypasses: (defenders): boolean => !defenders.some((defender) => hasAbility(defender, "flying")),
  }),
  drain: ability({
    otherWords: ["lifesteal", "life steal", "lifelink", "leech", "vampiric"],
    reminder: () => "When it attacks, you heal by its attack.",
    worth: ({ attack }) => attack * 0.75,
    afterAttacking: ({ attack }) => ({ verb: "heal", amount: attack, target: "self" }),
  }),
  thorns: ability({
    takesAmount: true,
    otherWords: ["spikes", "retaliate", "counterattack", "reflect"],
    reminder: (amount) => `When an attack hits it, each creature in that attack takes ${amount} damage.`,
    worth: (_holder, amount) => amount * 2,
    afterBeingHit: (_holder, amount) => ({ verb: "damage", amount, target: "blow" }),
  }),
  venom: ability({
    otherWords: ["deathtouch", "death touch", "poisonous", "poison", "venomous", "lethal", "deadly", "bane"],
    reminder: () => "The first creature that its attack wounds dies.",
    worth: () => 3,
    kills: (woundedBefore) => woundedBefore === 0,
  }),
});

export const ABILITIES = Object.freeze(Object.keys(DEFINITIONS) as AbilityName[]);
const NONE: readonly Ability[] = Object.freeze([]);

function ability(definition: AbilityDefinition): AbilityDefinition {
  return Object.freeze(definition);
}

export function abilityOf(name: AbilityName): AbilityDefinition {
  return DEFINITIONS[name];
}

export function abilitiesOf(holder: Holder): readonly Ability[] {
  return holder.abilities ?? NONE;
}

export function hasAbility(holder: Holder, name: AbilityName): boolean {
  return abilitiesOf(holder).some((each) => each.name === name);
}

/** The list with one more ability. If it has that one already, the amounts add up. */
export function withAbility(abilities: readonly Ability[], added: Ability): Ability[] {
  if (!abilities.some(({ name }) => name === added.name)) return [...abilities, added];
  return abilities.map((each) => (each.name === added.name ? { ...each, amount: each.amount + added.amount } : each));
}

/** As it is written in a set, such as `armour 2`. */
export function writeAbility({ name, amount }: Ability): string {
  return abilityOf(name).takesAmount ? `${name} ${amount}` : name;
}
