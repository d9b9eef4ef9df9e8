/** Checks that stored JSON has the shape that this version writes. */

import { isCamp, isSlot, type Player, SLOTS } from "../../rules/board.js";
import type { Card, Effect } from "../../rules/card.js";
import { readColour } from "../../rules/colours.js";
import { ABILITIES, type Ability } from "../../rules/language/abilities.js";
import { TARGETS } from "../../rules/language/targets.js";
import { TRIGGERS } from "../../rules/language/triggers.js";
import { verbOf, VERBS } from "../../rules/language/verbs.js";
import type { HouseRules } from "../../rules/match.js";
import type { Move } from "../../rules/moves.js";
import type { SlotMap } from "../ports.js";

export const FORMAT = 1;
export const SENSOR_COUNT = 2 * SLOTS.length;

/**
 * The deepest nesting that is accepted; stored texts reach 8. A far deeper one would overflow the stack when written.
 */
const MAX_DEPTH = 16;

/** The hub event behind a write. `serial` rises across all the stored texts, so the latest can be told. */
export interface EventMark {
  readonly id: string;
  readonly serial: number;
}

type Fields = Readonly<Record<string, unknown>>;

export function check(condition: boolean): asserts condition {
  if (!condition) throw new TypeError("The stored text has an unexpected shape");
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** Whether a text is of a later format. It is not parsed, because that format need not be laid out as this one is. */
export function isNewer(text: string): boolean {
  return Number(/"format"\s*:\s*(\d+)/.exec(text)?.[1]) > FORMAT;
}

export function parseFields(text: string): Fields {
  const value: unknown = JSON.parse(text);
  check(isShallow(value, MAX_DEPTH));
  return fieldsOf(value);
}

export function parseVersioned(text: string): Fields {
  const fields = parseFields(text);
  check(fields.format === FORMAT);
  return fields;
}

function isShallow(value: unknown, depth: number): boolean {
  return depth >= 0 && Object.values(fieldsOf(value)).every((inner) => isShallow(inner, depth - 1));
}

export function isListOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): value is Item[] {
  return Array.isArray(value) && value.every(isItem);
}

export function isPlayer(value: unknown): value is Player {
  return value === 1 || value === 2;
}

export function isOptionalMark(value: unknown): value is EventMark | undefined {
  const { id, serial } = fieldsOf(value);
  return value === undefined || (typeof id === "string" && isWhole(serial, 1));
}

export function isHouseRules(value: unknown): value is HouseRules {
  const { startingHealth, manaCap, catchUp = false } = fieldsOf(value);
  return isWhole(startingHealth, 1) && (manaCap === null || isWhole(manaCap, 1)) && typeof catchUp === "boolean";
}

export function isSlotMap(value: unknown): value is SlotMap {
  const sensors = SLOTS.flatMap((slot) => {
    const { presence, turn } = fieldsOf(fieldsOf(value)[slot]);
    return [presence, turn];
  });
  return (
    sensors.every((sensor) => isWhole(sensor, 0) && sensor < SENSOR_COUNT) && new Set(sensors).size === SENSOR_COUNT
  );
}

export function isMove(value: unknown): value is Move {
  const { type, card, sticker, slot, target, player } = fieldsOf(value);
  if (type === "scan") return isCard(card) && (sticker === null || typeof sticker === "string");
  if (type === "lay" || type === "turn") return isSlot(slot);
  if (type === "target") return isSlot(target) || isCamp(target);
  if (type === "concede") return isPlayer(player);
  return type === "cancel" || type === "undo" || type === "advance";
}

export function isCard(value: unknown): value is Card {
  const { name, type, cost, attack, health, effects, count, art = "", deck = "" } = fieldsOf(value);
  const { abilities = [], flavour = "", rarity = "", colour } = fieldsOf(value);
  return (
    (type === "creature" || type === "spell") &&
    [name, art, deck, flavour, rarity].every((text) => typeof text === "string") &&
    (colour === undefined || (typeof colour === "string" && readColour(colour) === colour)) &&
    isListOf(abilities, isAbility) &&
    [cost, attack, health, count].every((number) => isWhole(number, 0)) &&
    isListOf(effects, isEffect)
  );
}

export function isAbility(value: unknown): value is Ability {
  const { name, amount } = fieldsOf(value);
  return ABILITIES.some((known) => known === name) && isAmount(amount);
}

function isEffect(value: unknown): value is Effect {
  const { verb, amount, target, ability, thisTurn = false, trigger, sentence = 0 } = fieldsOf(value);
  const knownVerb = VERBS.find((known) => known === verb);
  if (!knownVerb) return false;
  const { takes } = verbOf(knownVerb);
  return (
    TARGETS.some((known) => known === target) &&
    isWhole(amount, takes === "signed amount" ? -Infinity : 0) &&
    (takes === "ability" ? isAbility({ name: ability, amount }) : ability === undefined) &&
    typeof thisTurn === "boolean" &&
    (trigger === undefined || TRIGGERS.some((known) => known === trigger)) &&
    isWhole(sentence, 0)
  );
}

/** Effects add up, so a figure in a match may pass the largest that a card can have. */
export function isAmount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0;
}

export function isWhole(value: unknown, min: number): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= min;
}
