/** A creature's figures, and the ways in which they change. */

import { abilitiesOf, type Ability, abilityOf, type Holder, withAbility } from "./abilities.js";

/** Where a creature's attack comes from. An aura is a `while alive` sentence. */
export interface AttackParts {
  readonly lasting: number;
  readonly thisTurn: number;
  readonly auras: number;
}

export interface Body extends Holder {
  readonly maxHealth: number;
  /** Whether it cannot attack. That ends at the start of its owner's next turn. */
  readonly sick: boolean;
  /** It will be sick in its owner's next turn. */
  readonly willFreeze?: boolean;
  /** It is sick in this turn because it was frozen. */
  readonly frozen?: boolean;
  /** Absent while all of its attack is lasting. */
  readonly attackParts?: AttackParts;
  /** What its abilities go back to when the turn ends. Absent unless it was given one for this turn. */
  readonly lastingAbilities?: readonly Ability[];
}

/** For the bot, attack counts for more than health, because it is dealt again every turn. */
export const ATTACK_WORTH = 1.5;

export function bodyWorth(holder: Holder): number {
  let worth = ATTACK_WORTH * holder.attack + holder.health;
  if (holder.abilities) for (const { name, amount } of holder.abilities) worth += abilityOf(name).worth(holder, amount);
  return worth;
}

/** The abilities that stop some of this damage, each with the amount that it stops. */
export function protections(holder: Holder, damage: number): Ability[] {
  const found: Ability[] = [];
  let rest = damage;
  for (const { name, amount } of abilitiesOf(holder)) {
    const stopped = abilityOf(name).stops?.(rest, amount) ?? 0;
    if (stopped > 0) found.push({ name, amount: stopped });
    rest -= stopped;
  }
  return found;
}

/** How much of this damage gets past the creature's abilities. */
export function unstopped(holder: Holder, damage: number): number {
  if (!holder.abilities) return damage;
  return protections(holder, damage).reduce((rest, { amount }) => rest - amount, damage);
}

export function changeAttack<Changed extends Body>(body: Changed, part: keyof AttackParts, amount: number): Changed {
  if (part === "lasting" && !body.attackParts) return { ...body, attack: Math.max(body.attack + amount, 0) };
  const parts = body.attackParts ?? { lasting: body.attack, thisTurn: 0, auras: 0 };
  // Attack stops at 0, and what could not be taken is not owed. An aura counts in full, because it is taken back in full.
  const change = part === "thisTurn" ? Math.max(amount, -body.attack) : amount;
  return withAttackParts(body, { ...parts, [part]: parts[part] + change });
}

function withAttackParts<Changed extends Body>(body: Changed, parts: AttackParts): Changed {
  const { thisTurn, auras } = parts;
  // A lasting loss can eat into a bonus, but no further.
  const lasting = Math.max(parts.lasting, 0 - Math.max(thisTurn + auras, 0));
  const attackParts = thisTurn === 0 && auras === 0 ? undefined : { lasting, thisTurn, auras };
  return { ...body, attack: Math.max(lasting + thisTurn + auras, 0), attackParts };
}

export function giveAbility<Changed extends Body>(body: Changed, given: Ability, thisTurn = false): Changed {
  const abilities = withAbility(abilitiesOf(body), given);
  let { lastingAbilities } = body;
  if (thisTurn) lastingAbilities ??= abilitiesOf(body);
  else if (lastingAbilities) lastingAbilities = withAbility(lastingAbilities, given);
  const sick = body.sick && !abilityOf(given.name).endsSickness;
  return { ...body, abilities, lastingAbilities, sick };
}

/** The creature as a new turn finds it: without what it had for the last one, and rested if the turn is its owner's. */
export function inNewTurn<Changed extends Body>(before: Changed, isOwnersTurn: boolean): Changed {
  let body = before;
  if (body.attackParts?.thisTurn) body = withAttackParts(body, { ...body.attackParts, thisTurn: 0 });
  if (body.lastingAbilities) body = { ...body, abilities: body.lastingAbilities, lastingAbilities: undefined };
  if (body.frozen) body = { ...body, sick: false, frozen: undefined };
  if (!isOwnersTurn) return body;
  if (body.willFreeze) return { ...body, sick: true, frozen: true, willFreeze: undefined };
  return body.sick ? { ...body, sick: false } : body;
}
