import { readerHardware } from "../../../../hardware/parts/reader/hardware.js";
import { readersHardware } from "../../../../hardware/parts/reader/readers-hardware.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import { silently, type Action, type Verb } from "../../lines/verb.js";
import { LineError, readChoice } from "../../lines/words.js";
import { cardLine } from "./card-box.js";
import { readSpecification } from "./card-line.js";
import { READER_FAULTS, READERS_FAULTS } from "./faults.js";
import { READER_PROBES, READERS_PROBES } from "./probes.js";
import { RfidCards } from "./rfid-cards.js";

/** The RFID cards of a bench that has a reader, or several. */
export function rfidCards(bench: Bench): RfidCards {
  return bench.stateOf(bench.board.has(readersHardware) ? readersExtension : readerExtension);
}

function cardVerb(act: (cards: RfidCards, name: string) => void): Verb {
  return {
    usage: "NAME",
    read([word = ""], { cardNames }): Action {
      const name = cardNames.find(word);
      return silently((bench) => act(rfidCards(bench), name));
    },
  };
}

export const readerExtension: PartExtension<RfidCards> = {
  name: "reader",
  hardware: readerHardware,
  attach: (bench) => new RfidCards(bench),
  faults: READER_FAULTS,
  probes: READER_PROBES,

  verbs: {
    card: {
      usage: "NAME KIND [uid=HEX blockN=HEX ...]",
      read([name = "", kind = "", ...words], { cardNames }): Action {
        const specification = readSpecification(kind, words);
        cardNames.declare(name);
        return silently((bench) => rfidCards(bench).add(name, specification));
      },
    },
    place: cardVerb((cards, name) => cards.place(name)),
    lift: cardVerb((cards, name) => cards.lift(name)),
    tap: cardVerb((cards, name) => cards.tap(name)),
    dump: {
      usage: "NAME",
      read([word = ""], { cardNames }): Action {
        const name = cardNames.find(word);
        return (bench) => ({ card: name, blocks: rfidCards(bench).get(name).memory.units.map(toHex) });
      },
    },
  },

  saved: {
    verbs: ["card"],
    lines: (bench) => rfidCards(bench).savedLines(),
    revision: (bench) => rfidCards(bench).revision,
  },

  /** A deck is made by tapping blank cards. */
  starterLines({ starterCards = 0, named }, random): string[] {
    const where = named?.readers ? ` on ${named.readers[0] ?? ""}` : "";
    const names = Array.from({ length: starterCards }, (_, index) => `deck${index + 1}`);
    return names.flatMap((name) => [
      cardLine("deck", name, random),
      `place ${name}${where}`,
      "wait 100",
      `lift ${name}`,
    ]);
  },
};

/** A line that says which of several readers a card goes on. With only one, it need not. */
function cardOnReaderVerb(verb: string, act: (cards: RfidCards, name: string, reader: string) => void): Verb {
  return {
    usage: "NAME [on READER]",
    read([word = "", ...where], { cardNames, named: { readers = [] } }): Action {
      const name = cardNames.find(word);
      const [on = "on", readerWord] = where.length === 0 && readers.length === 1 ? ["on", ...readers] : where;
      if (on.toLowerCase() !== "on" || readerWord === undefined) {
        throw new LineError(`say which reader: ${verb} NAME on ${readers.join("|")}`);
      }
      const reader = readChoice("reader", readerWord, readers);
      return silently((bench) => act(rfidCards(bench), name, reader));
    },
  };
}

/** Several readers share one box of cards. */
export const readersExtension: PartExtension<RfidCards> = {
  ...readerExtension,
  name: "readers",
  hardware: readersHardware,
  faults: READERS_FAULTS,
  probes: READERS_PROBES,
  verbs: {
    ...readerExtension.verbs,
    place: cardOnReaderVerb("place", (cards, name, reader) => cards.place(name, reader)),
    tap: cardOnReaderVerb("tap", (cards, name, reader) => cards.tap(name, undefined, undefined, reader)),
  },
};
