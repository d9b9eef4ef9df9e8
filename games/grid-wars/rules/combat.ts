/** The defense phase. It names no ability: each one's definition says how it takes part. */

import { endAuras } from "./auras.js";
import { Battlefield, type Placed } from "./battlefield.js";
import { type Camp, campIn, indexOf, type Lane, LANES, opponentOf, ownerOf, type Slot, slotsIn } from "./board.js";
import { abilitiesOf, type AbilityDefinition, abilityOf } from "./language/abilities.js";
import { unstopped } from "./language/body.js";
import type { Match } from "./match.js";
import { type AbilityUse, effectEvent, type Hit, type Source, type Step } from "./moves.js";
import { fireTriggers, resolveDeaths } from "./resolution.js";
import { playerReached } from "./targets.js";

/** What a blow did to a camp. */
interface Impact {
  readonly hits: Hit[];
  readonly reached: Placed[];
  /** The power that was left for the player. */
  readonly rest: number;
}

export function resolveAttack(match: Match): Step {
  const field = new Battlefield({ ...match, phase: "defense", attackers: [], earlier: null });
  if (match.attackers.length === 0) return field.settle();
  fireTriggers(field, "attack", match.attackers);
  for (const lane of LANES) if (!field.loser) fight(field, lane, match.attackers);
  return field.settle();
}

function fight(field: Battlefield, lane: Lane, turned: readonly Slot[]): void {
  const { player } = field;
  const attackers = creaturesIn(field, campIn(player, lane)).filter(({ slot }) => turned.includes(slot));
  if (attackers.length === 0) return;
  const defenders = creaturesIn(field, campIn(opponentOf(player), lane));

  const blow: Placed[] = [];
  const bypassing: AbilityUse[] = [];
  for (const attacker of attackers) {
    const use = findAbility(attacker, ({ bypasses }) => bypasses?.(defenders.map(({ creature }) => creature)));
    if (use) bypassing.push({ ...use, amount: attacker.creature.attack });
    else blow.push(attacker);
  }

  const { hits, reached, rest } = strike(field, blow, defenders);
  const power = powerOf(attackers);
  const toPlayer = rest + power - powerOf(blow);
  if (toPlayer > 0) {
    hits.push(withUses(field.affectPlayer(opponentOf(player), { verb: "damage", amount: toPlayer }), bypassing));
  }
  const cards = attackers.map(({ slot, creature }) => ({ slot, card: creature.card }));
  field.events.push({ type: "clash", player, lane, power, attackers: cards, hits });

  for (const attacker of attackers) react(field, attacker, "afterAttacking", blow);
  for (const defender of reached) react(field, defender, "afterBeingHit", blow);
  endAuras(field, field.fallen);
  resolveDeaths(field);
}

/** Deals a blow to a camp. Each creature absorbs what its abilities stop, and then its remaining health. */
function strike(field: Battlefield, blow: readonly Placed[], defenders: readonly Placed[]): Impact {
  const hits: Hit[] = [];
  const reached: Placed[] = [];
  let rest = powerOf(blow);
  let wounded = 0;
  for (const defender of inOrderOfHits(defenders)) {
    const { slot, creature } = defender;
    let hit = rest > 0 ? field.affectCreature(slot, { verb: "damage", amount: rest }) : undefined;
    if (!hit) break;
    reached.push(defender);
    rest = unstopped(creature, rest) - hit.amount;

    const wasWounded = hit.amount > 0;
    const killer = wasWounded && !hit.destroyed ? findKiller(blow, wounded) : undefined;
    if (killer) {
      field.affectCreature(slot, { verb: "destroy", amount: 0 });
      hit = withUses({ ...hit, amount: creature.health, destroyed: true }, [killer]);
    }
    if (wasWounded) wounded++;
    const guarding = findGuarding(defender);
    hits.push(guarding ? withUses(hit, [guarding]) : hit);
  }
  return { hits, reached, rest };
}

/** Carries out what a creature's abilities do once the lane has resolved, even if it has died. */
function react(
  field: Battlefield,
  { slot, creature }: Placed,
  occasion: "afterAttacking" | "afterBeingHit",
  blow: readonly Placed[],
): void {
  for (const { name, amount } of abilitiesOf(creature)) {
    const reaction = abilityOf(name)[occasion]?.(creature, amount);
    if (!reaction || field.loser) continue;
    const source: Source = { player: ownerOf(slot), card: creature.card, slot };
    const hits =
      reaction.target === "blow"
        ? blow.flatMap((attacker) => field.affectCreature(attacker.slot, reaction) ?? [])
        : [field.affectPlayer(playerReached(source.player, reaction.target), reaction)];
    if (hits.length > 0) field.events.push({ ...effectEvent(source, reaction, hits), ability: { name, amount } });
  }
}

function creaturesIn({ board }: Battlefield, camp: Camp): Placed[] {
  const placed: Placed[] = [];
  for (const slot of slotsIn(camp)) {
    const creature = board[indexOf(slot)];
    if (creature) placed.push({ slot, creature });
  }
  return placed;
}

function powerOf(attackers: readonly Placed[]): number {
  return attackers.reduce((sum, { creature }) => sum + creature.attack, 0);
}

function inOrderOfHits(defenders: readonly Placed[]): readonly Placed[] {
  const first = defenders.filter(findGuarding);
  return first.length === 0 ? defenders : [...first, ...defenders.filter((each) => !first.includes(each))];
}

function findGuarding(defender: Placed): AbilityUse | undefined {
  return findAbility(defender, ({ isHitFirst }) => isHitFirst);
}

function findKiller(blow: readonly Placed[], woundedBefore: number): AbilityUse | undefined {
  for (const attacker of blow) {
    const use = findAbility(attacker, ({ kills }) => kills?.(woundedBefore));
    if (use) return use;
  }
  return undefined;
}

function findAbility(
  { slot, creature }: Placed,
  applies: (definition: AbilityDefinition) => boolean | undefined,
): AbilityUse | undefined {
  const ability = creature.abilities?.find(({ name }) => applies(abilityOf(name)));
  return ability && { ...ability, slot, card: creature.card };
}

function withUses(hit: Hit, uses: readonly AbilityUse[]): Hit {
  return uses.length === 0 ? hit : { ...hit, abilities: [...(hit.abilities ?? []), ...uses] };
}
