/** The two Markdown build sheets: the pin table and the parts list. */

import type { Item } from "../../../hardware/parts/circuit.js";
import { sourceName, type Circuit } from "./machine-circuit.js";
import { markdownText } from "../../node/escape.js";
import { markdownTable } from "../../node/text-table.js";

function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  const escapedRows = rows.map((row) => row.map(markdownText));
  return markdownTable(heading, escapedRows);
}

export function pinTable({ machine, map, parts, notes }: Circuit): string {
  const rows = parts.flatMap(({ name, wires }) =>
    wires.map(({ from, to, through = "", also = "" }, index) => [
      index === 0 ? name : "",
      to,
      sourceName(from, map),
      through,
      also,
    ]),
  );
  return [
    `# Pins for ${machine}\n`,
    `On the ${markdownText(map.board)}. This circuit has not been built.\n`,
    ...notes.map(({ heading, text }) => `**${heading}:** ${text}\n`),
    table(["Part", "Its pin", "Goes to", "Through", "At that pin"], rows),
    ...parts.flatMap(({ name, inside }) => (inside === undefined ? [] : [`**${name}:** ${inside}\n`])),
    `Leave GPIO ${map.console.transmit} and GPIO ${map.console.receive} free: they carry the console.\n`,
  ].join("\n");
}

export function partsList({ machine, map, parts, cardCount }: Circuit): string {
  const items: Item[] = [
    [1, `Board: ${map.board}`],
    [1, "USB cable", "One that carries data"],
    [1, "Breadboard or stripboard, and wire"],
    ...parts.flatMap((part) => part.items),
  ];
  if (cardCount > 0) {
    items.push([
      cardCount,
      "Blank RFID card or sticker, 13.56 MHz",
      "MIFARE Classic or NTAG, not 125 kHz. Get a few spare",
    ]);
  }
  const totals = new Map<string, Item>();
  for (const [count, name, note] of items) {
    const [countSoFar = 0] = totals.get(name) ?? [];
    totals.set(name, [countSoFar + count, name, note]);
  }
  const rows = [...totals.values()].map(([count, name, note = ""]) => [String(count), name, note]);
  return [`# Parts for ${machine}\n`, table(["Count", "Part", "Note"], rows)].join("\n");
}
