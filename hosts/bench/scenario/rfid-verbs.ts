import { toHex } from "../../../modules/io/bytes.js";
import type { Bench } from "../bench.js";
import { CARD_KINDS, makeCard, type CardKind, type CardSpecification } from "../card-kinds.js";
import { Options } from "./options.js";
import { silently, type Action, type Context, type Verb } from "./verb.js";
import { LineError, quoted, readChoice } from "./words.js";

function readCardName(word: string, { cardNames }: Context): string {
  if (cardNames.has(word)) return word;
  const [name, ...others] = [...cardNames].filter((known) => known.toLowerCase() === word.toLowerCase());
  if (name !== undefined && others.length === 0) return name;
  throw new LineError(`there is no card called ${quoted(word)}; declare it first, with a card line`);
}

function readSpecification(kindWord: string, words: readonly string[]): CardSpecification {
  const kind = readChoice("kind of card", kindWord, Object.keys(CARD_KINDS) as CardKind[]);
  const options = new Options(words);
  const uid = options.hex("uid");
  options.known.push("blockN=HEX", "pageN=HEX");
  const presets = new Map<number, number[]>();
  for (const key of options.keys) {
    const index = /^(?:block|page)(\d+)$/.exec(key)?.[1];
    if (index !== undefined) presets.set(Number(index), options.hex(key) ?? []);
  }
  options.finish();
  if (!uid) throw new LineError("a card needs uid=HEX");

  try {
    makeCard({ kind, uid, presets });
  } catch (error) {
    throw error instanceof RangeError ? new LineError(error.message) : error;
  }
  return { kind, uid, presets };
}

function cardVerb(act: (bench: Bench, name: string) => void): Verb {
  return {
    usage: "NAME",
    needs: "reader",
    read: ([word = ""], context): Action => {
      const name = readCardName(word, context);
      return silently((bench) => act(bench, name));
    },
  };
}

/** The lines for a machine with an RFID reader. */
export const RFID_VERBS: Readonly<Record<string, Verb>> = {
  card: {
    usage: "NAME KIND [uid=HEX blockN=HEX ...]",
    needs: "reader",
    read: ([name = "", kind = "", ...words], { cardNames }) => {
      if (cardNames.has(name)) throw new LineError(`there is already a card called ${quoted(name)}`);
      const specification = readSpecification(kind, words);
      cardNames.add(name);
      return silently((bench) => bench.addCard(name, specification));
    },
  },
  place: cardVerb((bench, name) => bench.place(name)),
  lift: cardVerb((bench, name) => bench.lift(name)),
  tap: cardVerb((bench, name) => bench.tap(name)),
  dump: {
    usage: "NAME",
    needs: "reader",
    read: ([word = ""], context) => {
      const name = readCardName(word, context);
      return (bench) => ({ card: name, blocks: bench.card(name).memory.units.map(toHex) });
    },
  },
};
