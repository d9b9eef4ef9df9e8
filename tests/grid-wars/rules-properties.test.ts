import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { CAMPS, ownerOf, SLOTS } from "../../games/grid-wars/rules/board.js";
import { parseEffects, writeEffects } from "../../games/grid-wars/rules/effects.js";
import { creatureAt, type HeldCard, type Match, startMatch } from "../../games/grid-wars/rules/match.js";
import type { Move, Step } from "../../games/grid-wars/rules/moves.js";
import { legalMoves, step } from "../../games/grid-wars/rules/rules.js";
import { slotsReached } from "../../games/grid-wars/rules/targets.js";
import { isMatchState, matchFrom, statesOf } from "../../games/grid-wars/station/stored/checkpoint.js";
import { Journal } from "../../games/grid-wars/station/stored/journal.js";
import { randomCards } from "./random-cards.js";
import { MemoryStore, starterSet } from "./station-support.js";

const HAND = starterSet().map((card) => ({ card, sticker: card.name }));
const HOUSE = { startingHealth: 12, manaCap: null };
const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);
const life = (match: Match) => total([...match.health, ...match.board.map((each) => each?.health ?? 0)]);

type History = { before: Match; move: Move; after: Step }[];

function overRandomMatches(
  check: (history: History) => void,
  numRuns = 40,
  deal: (seed: number) => HeldCard[] = () => HAND,
) {
  const rolls = fc.array(fc.noBias(fc.nat(9999)), { minLength: 250, maxLength: 250 });
  const property = fc.property(rolls, (rolls) => {
    let before = startMatch(HOUSE);
    const hand = deal(rolls[0]);
    const history = [];
    for (const roll of rolls) {
      // Taking back is made rare, so that the matches get somewhere.
      const takesBack = roll % 7 === 0;
      const moves = legalMoves(before, hand).filter(
        ({ type }) => type !== "concede" && (takesBack || (type !== "undo" && type !== "cancel")),
      );
      if (moves.length === 0) break;
      const move = moves[roll % moves.length];
      const after = step(before, move);
      history.push({ before, move, after });
      before = after.match;
    }
    check(history);
  });
  fc.assert(property, { seed: 4, numRuns, endOnFailure: true });
}

test("damage is conserved: what the attackers deal is what the defenders lose, short of a killing blow", () => {
  let dealt = 0;
  overRandomMatches((history) => {
    for (const { before, move, after } of history) {
      if (before.phase !== "attack" || move.type !== "advance") continue;
      const power = total(before.attackers.map((slot) => creatureAt(before, slot)!.attack));
      const lost = life(before) - life(after.match);
      if (after.match.winner) expect(lost).toBeLessThanOrEqual(power);
      else expect(lost).toBe(power);
      dealt += lost;
    }
  });
  expect(dealt).toBeGreaterThan(200);
});

test("mana, health and attack stay within their limits", () => {
  overRandomMatches((history) => {
    const broken = history.filter(
      ({ after: { match } }) =>
        match.mana < 0 ||
        match.health.some((health) => health < 0 || health > HOUSE.startingHealth) ||
        match.health.includes(0) !== (match.phase === "over") ||
        new Set(match.spent).size !== match.spent.length ||
        match.board.some((each) => each && (each.attack < 0 || each.health < 1 || each.health > each.maxHealth)),
    );
    expect(broken).toEqual([]);
  });
});

test("replaying the moves, through JSON, gives the same states", () => {
  const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
  overRandomMatches((history) => {
    let match = startMatch(HOUSE);
    for (const { move, after } of history) {
      match = copy(step(match, copy(move)).match);
      expect(JSON.stringify(match)).toBe(JSON.stringify(after.match));
    }
  }, 15);
});

test("the legal moves are exactly those that are accepted", () => {
  const everyMove = [
    ...HAND.map((held) => ({ type: "scan", ...held })),
    ...SLOTS.flatMap((slot) => ["lay", "turn"].map((type) => ({ type, slot }))),
    ...[...SLOTS, ...CAMPS].map((target) => ({ type: "target", target })),
    ...["cancel", "undo", "advance"].map((type) => ({ type })),
    ...[1, 2].map((player) => ({ type: "concede", player })),
  ] as Move[];
  const listed = (moves: Move[]) => moves.map((move) => JSON.stringify({ ...move, card: undefined })).sort();
  overRandomMatches((history) => {
    for (const { after } of history) {
      const accepted = everyMove.filter((move) => !step(after.match, move).refusal);
      expect(listed(legalMoves(after.match, HAND))).toEqual(listed(accepted));
    }
  }, 8);
});

describe("with random cards from the whole language", () => {
  const deal = (seed: number) => randomCards(80, seed).map((card) => ({ card, sticker: card.name }));
  const overMatches = (check: (history: History) => void, numRuns = 40) => overRandomMatches(check, numRuns, deal);
  const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

  test("chains of triggers end: a creature dies once, and each clause happens at most once in a move", () => {
    let chains = 0;
    overMatches((history) => {
      for (const { after } of history) {
        const deaths = after.events.flatMap((event) => ("hits" in event ? event.hits : []));
        const dead = deaths.filter((hit) => hit.destroyed).map(({ target }) => target);
        expect(dead).toEqual([...new Set(dead)]);

        const fired = after.events.flatMap((event) =>
          event.type === "effect" && event.trigger === "on death" ? event : [],
        );
        for (const { card, slot } of fired) {
          const clauses = card.effects.filter(({ trigger }) => trigger === "on death");
          expect(dead).toContain(slot);
          expect(fired.filter((event) => event.slot === slot).length).toBeLessThanOrEqual(clauses.length);
        }
        const killed = fired.flatMap(({ hits }) => hits.filter((hit) => hit.destroyed).map(({ target }) => target));
        if (fired.some(({ slot }) => killed.includes(slot!))) chains++;
      }
    }, 80);
    expect(chains).toBeGreaterThan(5);
  });

  test("figures stay within their limits, and the match ends with one player at 0", () => {
    overMatches((history) => {
      const broken = history.filter(
        ({ after: { match } }) =>
          match.mana < 0 ||
          match.health.some((health) => health < 0 || health > HOUSE.startingHealth) ||
          match.health.filter((health) => health === 0).length !== (match.phase === "over" ? 1 : 0) ||
          match.board.some((each) => each && (each.attack < 0 || each.health < 1 || each.health > each.maxHealth)),
      );
      expect(broken).toEqual([]);
    });
  });

  test("each creature is under exactly the auras of those that live", () => {
    let held = 0;
    overMatches((history) => {
      for (const { after } of history.filter(({ after }) => !after.match.winner)) {
        const expected = SLOTS.map(() => 0);
        for (const slot of SLOTS) {
          const card = creatureAt(after.match, slot)?.card;
          for (const { target, amount } of card?.effects.filter(({ trigger }) => trigger === "while alive") ?? []) {
            for (const reached of slotsReached({ player: ownerOf(slot), card: card!, slot }, target, {})) {
              if (creatureAt(after.match, reached)) expected[SLOTS.indexOf(reached)] += amount;
            }
          }
        }
        expect(after.match.board.map((each) => each?.attackParts?.auras ?? 0).join()).toBe(expected.join());
        held += expected.filter(Boolean).length;
      }
    });
    expect(held).toBeGreaterThan(1000);
  });

  test("undo gives back the match as it was before the card was scanned", () => {
    let undone = 0;
    overMatches((history) => {
      let beforeScan: Match | undefined;
      for (const { before, move, after } of history) {
        if (move.type === "scan") beforeScan = before;
        if (!["scan", "lay", "target"].includes(move.type) || after.match.winner) continue;
        expect(step(after.match, { type: "undo" }).match).toEqual(beforeScan);
        undone++;
      }
    }, 6);
    expect(undone).toBeGreaterThan(100);
  });

  test("replaying the journal agrees with play", () => {
    overMatches((history) => {
      const store = new MemoryStore();
      const journal = new Journal(store);
      journal.start(HOUSE, 1, []);
      for (const { move } of history) journal.play([move]);
      const resumed = new Journal(store);
      expect(resumed.file.alerts).toEqual([]);
      expect(resumed.match).toEqual(history.at(-1)!.after.match);
    });
  });

  test("play goes on from a checkpoint as it does without one", () => {
    overMatches((history) => {
      for (const { before, move, after } of history.filter((_, index) => index % 3 === 0)) {
        const states = copy(statesOf(before));
        expect(states.filter((state) => !isMatchState(state))).toEqual([]);
        expect(step(matchFrom(states, HOUSE)!, move).match).toEqual(after.match);
      }
    }, 6);
  });

  test("an effect reads back as it was written", () => {
    for (const { effects, type } of randomCards(500, 1)) {
      expect(parseEffects(writeEffects(effects), undefined, type)).toEqual(effects);
    }
  });
});
