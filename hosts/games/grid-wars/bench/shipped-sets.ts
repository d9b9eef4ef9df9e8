/** The card sets that come with Cardware. Each is `games/grid-wars/NAME.csv`, and the first is the default. */

import type { CardSet } from "../../../../games/grid-wars/station/card-library.js";

export const SHIPPED_SETS = Object.freeze([
  { name: "starter", title: "Starter", summary: "Ember against Tide: plain creatures and spells, to learn with." },
  { name: "gale-and-hedge", title: "Gale and Hedge", summary: "Gale against Hedge: abilities and triggers." },
] as const satisfies readonly Omit<CardSet, "cards">[]);

export type ShippedSetName = (typeof SHIPPED_SETS)[number]["name"];
