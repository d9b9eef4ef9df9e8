import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { type HeldCard, STANDARD_RULES, startMatch } from "../../games/grid-wars/rules/match.js";
import type { Move } from "../../games/grid-wars/rules/moves.js";
import { legalMoves, possibleAttackers, step } from "../../games/grid-wars/rules/rules.js";
import { starterSet } from "./station-support.js";

const CARDS = starterSet();

function deck(name: string): HeldCard[] {
  return CARDS.filter((card) => card.deck === name).flatMap((card) =>
    Array.from({ length: card.count }, (_, copy) => ({ card, sticker: `${card.name} ${copy}` })),
  );
}

/** Each player plays the dearest card that they can, at random places, and attacks with everything. */
function winnerOf(decks: HeldCard[][], first: 1 | 2, random: () => number) {
  const piles = decks.map((cards) =>
    cards
      .map((held) => ({ held, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ held }) => held),
  );
  let match = startMatch(STANDARD_RULES, first);
  const make = (move: Move) => (match = step(match, move).match);
  while (!match.winner && match.turn < 200) {
    const hand = piles[match.player - 1].slice(0, 5 + Math.floor(match.turn / 2));
    hand.sort((a, b) => b.card.cost - a.card.cost);
    for (;;) {
      const plays = legalMoves(match, hand).filter(({ type }) => ["scan", "lay", "target"].includes(type));
      if (plays.length === 0) break;
      make(plays[match.waiting ? Math.floor(random() * plays.length) : 0]);
    }
    make({ type: "advance" });
    for (const slot of possibleAttackers(match)) make({ type: "turn", slot });
    make({ type: "advance" });
    make({ type: "advance" });
  }
  return match.winner;
}

test("the starter set is two decks of 30, with 16 creatures and 8 spells that use the five plain verbs", () => {
  const spells = CARDS.filter(({ type }) => type === "spell");
  expect([...new Set(CARDS.map((card) => card.deck))]).toEqual(["Ember", "Tide"]);
  expect(deck("Ember")).toHaveLength(30);
  expect(deck("Tide")).toHaveLength(30);
  expect(CARDS.length - spells.length).toBeGreaterThanOrEqual(16);
  expect(spells.length).toBeGreaterThanOrEqual(8);
  expect(new Set(spells.flatMap(({ effects }) => effects.map(({ verb }) => verb)))).toEqual(
    new Set(["damage", "heal", "attack", "health", "ready"]),
  );
});

test("every card's art is an icon", () => {
  const { icons } = JSON.parse(readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8"));
  expect(CARDS.filter(({ art }) => !Object.hasOwn(icons, art ?? ""))).toEqual([]);
});

test("between simple players, each deck wins at least 40% of matches", () => {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const decks = [deck("Ember"), deck("Tide")];
  const winners = Array.from({ length: 400 }, (_, index) => winnerOf(decks, index % 2 ? 1 : 2, random));
  for (const player of [1, 2]) expect(winners.filter((winner) => winner === player).length).toBeGreaterThanOrEqual(160);
});
