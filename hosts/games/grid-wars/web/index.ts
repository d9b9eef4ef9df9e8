import Papa from "papaparse";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { readCardSet } from "../../../../games/grid-wars/rules/card-set.js";
import galeAndHedge from "../../../../games/grid-wars/gale-and-hedge.csv?raw";
import starter from "../../../../games/grid-wars/starter.csv?raw";
import type { WebGame } from "../../../web/web-game.js";
import type { PageCardSet } from "../bench/page-card-set.js";
import { cardSetLines, choiceOfSetsLines } from "../bench/set-lines.js";
import { SHIPPED_SETS, type ShippedSetName } from "../bench/shipped-sets.js";
import { RULEBOOK } from "../rulebook.js";
import { duelPicture } from "./picture.js";
import { loadArt, useImages } from "./screen/art.js";
import { BoxArea } from "./table/box-area.js";

const SHIPPED_TEXTS: Readonly<Record<ShippedSetName, string>> = { starter, "gale-and-hedge": galeAndHedge };

function shippedCards(setName: ShippedSetName): Card[] {
  return readCardSet(Papa.parse<string[]>(SHIPPED_TEXTS[setName]).data);
}

/** `data` is the set that `--cards` named. Without one, players choose among the shipped sets. */
export default function gridWars(data: unknown): WebGame {
  const ownSet = data as PageCardSet | undefined;
  const cards = ownSet?.cards ?? shippedCards("starter");
  const sets = SHIPPED_SETS.map((set) => ({ ...set, cards: shippedCards(set.name) }));
  useImages(ownSet?.images ?? []);
  return {
    rulebook: RULEBOOK,
    prelude: ownSet ? cardSetLines(cards) : choiceOfSetsLines(sets),
    table: (session) => new BoxArea(session, cards),
    playsItself: true,
    picture: () => duelPicture(cards),
    loadPicture: loadArt,
    credit: "The icons on the cards are by the artists of game-icons.net (CC BY 3.0).",
  };
}
