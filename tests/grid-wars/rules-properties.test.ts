import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { CAMPS, SLOTS } from "../../games/grid-wars/rules/board.js";
import { creatureAt, type Match, startMatch } from "../../games/grid-wars/rules/match.js";
import type { Move, Step } from "../../games/grid-wars/rules/moves.js";
import { legalMoves, step } from "../../games/grid-wars/rules/rules.js";
import { starterSet } from "./station-support.js";

const HAND = starterSet().map((card) => ({ card, sticker: card.name }));
const HOUSE = { startingHealth: 12, manaCap: null };
const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);
const life = (match: Match) => total([...match.health, ...match.board.map((each) => each?.health ?? 0)]);

function overRandomMatches(check: (history: { before: Match; move: Move; after: Step }[]) => void, numRuns = 40) {
  const rolls = fc.array(fc.noBias(fc.nat(9999)), { minLength: 250, maxLength: 250 });
  const property = fc.property(rolls, (rolls) => {
    let before = startMatch(HOUSE);
    const history = [];
    for (const roll of rolls) {
      // Taking back is made rare, so that the matches get somewhere.
      const takesBack = roll % 7 === 0;
      const moves = legalMoves(before, HAND).filter(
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
