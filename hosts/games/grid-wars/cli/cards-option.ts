import { Option } from "commander";
import { SHIPPED_SETS } from "../bench/shipped-sets.js";

export function cardsOption(): Option {
  const names = SHIPPED_SETS.map(({ name }) => name).join(", ");
  const help = `a Grid Wars card set: ${names}, or a CSV, TSV or XLSX file (default: choose on the screen)`;
  return new Option("--cards <file>", help);
}
