import Resource from "Resource";
import { readCardSet } from "../../../../games/grid-wars/rules/card-set.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { bytesText } from "../../../../modules/io/bytes.js";
import type { SimulatorGame } from "../../../simulator/simulator-game.js";
import { choiceOfSetsLines } from "../bench/set-lines.js";
import { SHIPPED_SETS } from "../bench/shipped-sets.js";
import { BoxView } from "./box-view.js";
import { splitCsv } from "./split-csv.js";

function cardsOf(setName: string): Card[] {
  return readCardSet(splitCsv(bytesText(new Uint8Array(new Resource(`${setName}.csv`).slice(0)))));
}

export default function gridWars(): SimulatorGame {
  const sets = SHIPPED_SETS.map((set) => ({ ...set, cards: cardsOf(set.name) }));
  return { prelude: choiceOfSetsLines(sets), table: (session) => new BoxView(session) };
}
