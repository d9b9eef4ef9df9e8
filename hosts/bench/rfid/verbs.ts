import { toHex } from "../../../modules/io/bytes.js";
import type { Bench } from "../bench.js";
import { CARD_KINDS, makeCard, type CardKind, type CardSpecification } from "./card-kinds.js";
import { Options } from "../scenario/options.js";
import { silently, type Action, type Verb } from "../scenario/verb.js";
import { LineError, readChoice } from "../scenario/words.js";

function readSpecification(kindWord: string, words: readonly string[]): CardSpecification {
  const kind = readChoice("kind of card", kindWord, Object.keys(CARD_KINDS) as CardKind[]);
  const options = new Options(words);
  const uid = options.hex("uid");
  const presets = options.numberedHex(["block", "page"]);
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
      const name = context.cardNames.find(word);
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
      const specification = readSpecification(kind, words);
      cardNames.declare(name);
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
      const name = context.cardNames.find(word);
      return (bench) => ({ card: name, blocks: bench.card(name).memory.units.map(toHex) });
    },
  },
};
