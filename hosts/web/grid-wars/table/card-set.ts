import Papa from "papaparse";
import { readCardSet } from "../../../../games/grid-wars/rules/card-set.js";
import starter from "../../../../games/grid-wars/starter.csv?raw";
import { OWN_CARDS } from "../../extras.js";

export const CARD_SET = OWN_CARDS ?? readCardSet(Papa.parse<string[]>(starter).data);
