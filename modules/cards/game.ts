/** A game whose cards mean something: each is a row of a spreadsheet. */

import { defineGame, partNames, type GameDefinition, type Machine } from "../machine/definition.js";
import type { AnyPart, ByName, DriversOf } from "../machine/part-definition.js";
import type { NamedParts, PartName, PartNames, Parts } from "../machine/parts.js";
import type { Services } from "../machine/services.js";
import type { CardReader } from "../rfid/card-reader.js";
import { keysOf, type NamedCard } from "./card.js";
import { CardMachine } from "./card-machine.js";
import { cardCommands } from "./commands.js";
import type { Deck } from "./deck.js";
import { EnrolledCards } from "./enrolled-cards.js";
import { Enrolment } from "./enrolment.js";
import { RunningDeck } from "./running-deck.js";
import { Signs, type SignParts } from "./signs.js";

/** What a game calls its readers. */
export type ReaderName<Names extends PartNames> = Names extends { readers: readonly (infer Name extends string)[] }
  ? Name
  : "reader";

/** What `defineCardGame` takes: a game's definition, with its cards. */
export interface CardGameDefinition<
  Card extends NamedCard,
  Needed extends PartName,
  Own extends AnyPart = never,
  Names extends PartNames = object,
> extends Omit<GameDefinition<Needed, Own, Names>, "create" | "cards" | "starterCards"> {
  /** The default export of `cards.ts`, which Cardware makes from the spreadsheet. */
  readonly cards: readonly Card[];
  /**
   * Whether switching on with a spare card on the reader offers to replace a lost one. It does unless this is `false`.
   * A lock should say `false`, or a player could make a key. The console's `enrol` always works.
   */
  readonly replaceByHand?: boolean;
  /** Starts the game, at each boot. It gets `deck` beside the drivers, and may leave out any of what it returns. */
  create(
    parts: Pick<Parts, Needed> & NamedParts<Names> & DriversOf<Own> & { deck: Deck<Card, ReaderName<Names>> },
    services: Services,
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- A game with nothing to show returns nothing.
  ): Partial<Machine> | void;
}

/**
 * Defines a game that is told which of its cards has arrived. The machine first asks for each card by name, and keeps
 * them through power cuts. It takes over the readers' `onSample`.
 *
 * @example
 * ```ts
 * export default defineCardGame({
 *   name: "zoo",
 *   title: "Zoo",
 *   howToPlay: ["Tap an animal to see its name."],
 *   parts: ["reader", "matrix"],
 *   cards,
 *   create({ deck, matrix }) {
 *     deck.onCard = (card) => matrix.say(card.name);
 *   },
 * });
 * ```
 */
export function defineCardGame<
  Card extends NamedCard,
  Needed extends PartName,
  Own extends AnyPart = never,
  const Names extends PartNames = object,
>(definition: CardGameDefinition<Card, Needed, Own, Names>): GameDefinition<Needed, Own, Names> {
  // All that `create` refers to is constant and frozen, so that it can stay in flash.
  const game = Object.freeze(definition);
  const cards = Object.freeze(game.cards);
  for (const card of cards) Object.freeze(card);
  const keys = keysOf(cards);
  if (!partNames(game).some((part) => part === "reader" || part === "readers")) {
    throw new RangeError('A card game needs "reader" in its parts, or readers in named');
  }

  return defineGame({
    ...game,
    create(parts, services): Machine {
      const enrolled = new EnrolledCards(services.records, keys);
      const enrolment = new Enrolment(cards, enrolled, new Signs(parts as SignParts, services), services.clock);
      const replaceByHand = game.replaceByHand ?? true;
      const deck = new RunningDeck({ cards, readers: readersOf(parts), enrolled, enrolment, replaceByHand }, services);
      const own = game.create({ ...parts, deck }, services) ?? {};
      for (const command of cardCommands(cards, enrolled, enrolment)) services.commands.addDefault(command);
      return new CardMachine(own, deck, enrolled, enrolment);
    },
  });
}

function readersOf(parts: object): ByName<CardReader> {
  const { reader, readers } = parts as { reader: CardReader; readers?: ByName<CardReader> };
  return readers ?? { reader };
}
