import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { decksOf } from "../../games/grid-wars/bot/decks.js";
import { ABILITIES } from "../../games/grid-wars/rules/language/abilities.js";
import { TRIGGERS } from "../../games/grid-wars/rules/language/triggers.js";
import { VERBS } from "../../games/grid-wars/rules/language/verbs.js";
import { STANDARD_RULES } from "../../games/grid-wars/rules/match.js";
import { Simulation } from "../../hosts/games/grid-wars/cli/balance/simulation.js";
import { shippedSet } from "./station-support.js";

const CARDS = shippedSet("gale-and-hedge");

test("the second set is two decks of 30, and each card has an icon, a flavour, a rarity and a colour", () => {
  const { icons } = JSON.parse(readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8"));
  expect(decksOf(CARDS).map((deck) => `${deck[0].deck} ${deck.length}`)).toEqual(["Gale 30", "Hedge 30"]);
  expect(CARDS.filter(({ art }) => !Object.hasOwn(icons, art ?? ""))).toEqual([]);
  expect(CARDS.filter(({ flavour, rarity, colour }) => !flavour || !rarity || !colour)).toEqual([]);
});

test("it uses every ability, trigger and verb", () => {
  const effects = CARDS.flatMap((card) => card.effects);
  expect(new Set(CARDS.flatMap(({ abilities = [] }) => abilities.map(({ name }) => name)))).toEqual(new Set(ABILITIES));
  expect(new Set(effects.map(({ trigger = "on play" }) => trigger))).toEqual(new Set(TRIGGERS));
  expect(new Set(effects.map(({ verb }) => verb))).toEqual(new Set(VERBS));
});

// So few matches show only a gross change. The manual has the figures of a full run.
test("bots play every card of it, every match has a winner, and neither deck is far ahead", () => {
  const { wins, tallies } = new Simulation(CARDS, 1, { ...STANDARD_RULES, catchUp: true }).play(150);
  const unplayed = tallies.flatMap((deck) => [...deck].filter(([, { played }]) => played === 0));
  expect(unplayed).toEqual([]);
  expect(wins[0] + wins[1]).toBe(150);
  expect(Math.min(...wins)).toBeGreaterThan(55);
});
