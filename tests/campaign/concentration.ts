import { PICTURES } from "../../games/concentration/pictures.js";
import { ARDUINO_TRAILER, CONCENTRATION, valueBlock } from "../support/concentration.js";
import { hex, int32At, range } from "../support/hex.js";
import type { Dice } from "./dice.js";
import type { Meanwhile, Plan } from "./plan.js";
import type { Run } from "./run.js";
import { storedPayload, watchSettings, whenStored } from "./stored.js";
import { liftAll, watchCardWrites, watchTaps } from "./taps.js";

const arduino = (number: number) =>
  `block4=${hex(valueBlock(7))} block5=${hex(valueBlock(number))} block7=${hex(ARDUINO_TRAILER)}`;

/** Many share their first bytes, and so differ only late in the cascade. */
const OURS = [
  ...range(4).map((n) => `classic${n} classic uid=dd${hex([1 << n])}03d4`),
  ...range(4).map((n) => `sticker${n} ${["ntag", "ntag215", "ntag216", "ultralight"][n]} uid=04a3c6cae261${hex([n])}`),
  "formatted classic-ndef uid=0102030b",
  "sticker4 ultralight-c uid=04a3c6cae26110",
  "mini classic-mini uid=0102030a",
  "large classic-4k uid=04a3c611223344",
  "longest classic uid=04a3c611223344556677",
  ...range(3).map((n) => `arduino${n} classic uid=7a0000${hex([n])} ${arduino(n + 1)}`),
];
const FOREIGN = [
  `hotel classic uid=40000001 block4=${hex([..."ROOM 214 3NIGHTS"].map((letter) => letter.charCodeAt(0)))}`,
  `purse classic uid=40000002 block4=${hex(valueBlock(1250, 4))}`,
  "keyed classic uid=40000003 block7=a0a1a2a3a4a5ff078069b0b1b2b3b4b5",
  "link ntag uid=04a3c640000004 page4=030cd101085501652e636f6d2f61fe00",
  "guarded ntag uid=04a3c640000006 page41=04000008",
  "random classic uid=08000007",
  "bank bank uid=40000005",
];
const nameOf = (declaration: string) => declaration.split(" ")[0];
const FOREIGN_NAMES = FOREIGN.map(nameOf);

/** A new card is stored first, and counted in a later callback. A garbage collection may come between the two. */
const COUNTED_WITHIN_MS = 50;

interface Deck {
  place: number;
  id: number;
  cards: string[];
}

function storedDecks(run: Run) {
  const names = new Map(run.bench.cards.names.map((name) => [hex(run.bench.card(name).uid), name]));
  return range(8, 1).flatMap((place): Deck[] => {
    const payload = storedPayload(run, `deck${place}`);
    const cards: string[] = [];
    for (let at = 4; payload && at < payload.length; at += 1 + payload[at]) {
      cards.push(names.get(hex(payload.slice(at + 1, at + 1 + payload[at])))!);
    }
    return payload ? [{ place, id: int32At(payload, 0), cards }] : [];
  });
}

/** Every deck with a pair keeps its cards, in flash and on the cards themselves, until it is forgotten. */
function watchDecks(run: Run) {
  const seen = { decks: [] as Deck[], forgetting: new Set<number>() };
  let storedAtMs = 0;
  whenStored(run, () => {
    storedAtMs = run.nowMs;
    const decks = storedDecks(run).filter(({ cards }) => cards.length >= 2);
    for (const { id, cards } of seen.decks) {
      const now = decks.find((deck) => deck.id === id)?.cards;
      const kept = now ? cards.every((card, index) => now[index] === card) : seen.forgetting.has(id);
      run.require(kept, "storage", () => `deck ${id} had ${cards}, and now has ${now ?? "gone"}`);
    }
    seen.decks = decks;
    for (const id of seen.forgetting) if (!decks.some((deck) => deck.id === id)) seen.forgetting.delete(id);
  });
  run.afterLine.push(() => {
    for (const { id, cards } of seen.decks) {
      cards.forEach((name, index) => {
        const label = run.bench.card(name).memory.units.slice(4, name.startsWith("sticker") ? 12 : 6);
        const intact = hex(label.flat()) === hex([...valueBlock(id), ...valueBlock(index + 1)]);
        run.require(intact, "storage", () => `${name} is card ${index + 1} of deck ${id}, but does not say so`);
      });
    }
    const { mode, cards } = run.machine.snapshot();
    if (!run.bench.powered || mode !== "enrolling" || (cards as number) < 2) return;
    const sizes = seen.decks.map((deck) => deck.cards.length);
    const justStored = run.nowMs < Math.max(storedAtMs, run.stalledUntilMs) + COUNTED_WITHIN_MS;
    const stored = sizes.includes(cards as number) || (justStored && sizes.includes((cards as number) + 1));
    run.require(stored, "storage", () => `the machine counts ${cards} cards, but has stored no such deck`);
  });
  return seen;
}

export const CONCENTRATION_PLAN: Plan = {
  build: CONCENTRATION,
  mustSee: ["arrivals", "card writes", "torn writes", "settings stored", "wins", "power cuts in a write"],
  setUp(run) {
    run.do(...[...OURS, ...FOREIGN].map((declaration) => `card ${declaration}`));
    watchTaps(run);
    watchCardWrites(run, (name) =>
      FOREIGN_NAMES.includes(name) ? [] : name.startsWith("sticker") ? range(8, 4) : [4, 5],
    );
    const seen = watchDecks(run);
    const changeSetting = watchSettings(run, { volume: [0, 10], brightness: [0, 15], gain: [0, 7] });
    const { bench } = run;

    const blanks = () => OURS.map(nameOf).filter((name) => !seen.decks.some(({ cards }) => cards.includes(name)));
    const anyCard = (dice: Dice) => dice.pick(bench.cards.names);
    const swipe = (name: string | undefined, dice: Dice, meanwhile: Meanwhile, ms = dice.between(80, 400)) => {
      if (!name) return;
      const before = run.machine.snapshot().mode;
      run.do(`place ${name}`);
      meanwhile(ms);
      const { memory } = bench.card(name);
      const revision = memory.revision;
      run.do(`lift ${name}`);
      if (memory.revision !== revision) run.count("torn writes");
      meanwhile(dice.between(100, 400));
      if (before !== "won" && run.machine.snapshot().mode === "won") run.count("wins");
    };

    const moves = {
      enrol: { weight: 6, make: (dice, meanwhile) => swipe(dice.pick(blanks()), dice, meanwhile) },
      snatch: {
        weight: 6,
        make: (dice, meanwhile) => swipe(dice.pick(blanks()), dice, meanwhile, dice.between(5, 90)),
      },
      foreign: { weight: 2, make: (dice, meanwhile) => swipe(dice.pick(FOREIGN_NAMES), dice, meanwhile) },
      any: { weight: 1, make: (dice, meanwhile) => swipe(anyCard(dice), dice, meanwhile) },
      rest: { weight: 2, make: (dice, meanwhile) => swipe(anyCard(dice), dice, meanwhile, dice.between(500, 4000)) },
      pair: {
        weight: 4,
        make(dice, meanwhile) {
          const cards = dice.pick(seen.decks)?.cards ?? [];
          const first = 2 * dice.below(cards.length >> 1);
          for (const name of cards.slice(first, first + 2)) swipe(name, dice, meanwhile);
        },
      },
      stack: {
        weight: 2,
        make(dice, meanwhile) {
          const stack = dice.shuffled(bench.cards.names).slice(0, dice.between(2, 4));
          for (const verb of ["place", "lift"]) {
            for (const name of dice.shuffled(stack)) {
              run.do(`${verb} ${name}`);
              meanwhile(dice.pick([0, dice.between(1, 400)]));
            }
          }
          meanwhile(100);
        },
      },
      setting: { weight: 1, make: changeSetting },
      keepDecks: {
        weight: 2,
        make(dice) {
          const deck = dice.pick(seen.decks);
          if (!deck) return;
          const forget = blanks().length < 6;
          // A stall holds the command back, and by then the place could be another deck's.
          if (bench.board.esp32!.processor.stalledUntilUs > run.nowMs * 1000) return;
          if (forget) seen.forgetting.add(deck.id);
          run.do(`type ${forget ? "forget" : "extend"} ${deck.place}`, "wait 10");
        },
      },
    } satisfies ReturnType<Plan["setUp"]>["moves"];

    function proveRecovery(dice: Dice, deadlineMs: number) {
      liftAll(run);
      run.waitUntil(deadlineMs - 300);
      run.do("type decks");
      run.waitUntil(deadlineMs - 150);
      const inUse = Number(/ID (\d+), in use/.exec(bench.terminal.reply!.join())?.[1]);
      const { mode, cards, arrivals } = run.machine.snapshot();
      const deck = seen.decks.find(({ id }) => id === inUse) ?? dice.pick(seen.decks);
      const number = deck ? dice.below(deck.cards.length & ~1) : 0;
      const name = deck?.cards[number] ?? dice.pick(OURS.map(nameOf));
      run.do(`place ${name}`);
      run.waitUntil(deadlineMs);
      run.do(`expect arrivals ${(arrivals as number) + 1}`);
      // A celebration takes no cards, and what becomes of a loose card depends on what tore it.
      if (deck && !(mode === "won" && cards)) run.do(`expect matrix ${hex(PICTURES[number >> 1])}`);
      run.do(`lift ${name}`, "wait 100");
    }

    return { moves, proveRecovery };
  },
};
