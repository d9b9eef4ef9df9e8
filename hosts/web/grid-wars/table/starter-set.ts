import Papa from "papaparse";
import { readCardSet } from "../../../../games/grid-wars/rules/card-set.js";
import starter from "../../../../games/grid-wars/starter.csv?raw";

export const STARTER_SET = readCardSet(Papa.parse<string[]>(starter).data);
