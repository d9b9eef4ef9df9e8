/** The wiring diagram, as SVG: the board on the left, the parts on the right, and a row for each wire. */

import type { CircuitBlock, Note, Rail, Wire } from "../../../hardware/parts/circuit.js";
import { sourceName, type Circuit } from "./machine-circuit.js";
import { box, RAIL_COLOURS, SIGNAL_COLOUR, svgPage, text, WIDTH, wrap, type Span } from "./svg.js";

const NOTES_TOP = 80;
const ROW_HEIGHT = 28;
const GAP = 16;
const BOARD = { left: 24, right: 174 };
const PART = { left: 560, right: WIDTH - 24 };
const SUPPLY = { left: 194, right: 310 };
const IN_SERIES = { left: 336, right: 530 };
const NOTES = { left: BOARD.left, right: PART.right };
const NOTE_TEXT_LEFT = BOARD.right;
const LINE_HEIGHT = 20;
/** SVG does not wrap text. These many characters fit on a line of each kind. */
const LINE_LENGTHS = { noteHeading: 15, noteText: 95, inside: 50 };
/** As much of a board's name as fits across the page. The tables have the whole name. */
const MAX_NAME_LENGTH = 50;

const BOARD_RAILS: readonly Rail[] = ["3V3", "5V", "GND"];
const WARNING = { fill: "#fef7e0", stroke: "#b06000" };

function label(span: Span, y: number, words: string, colour: string, fill = "#fff"): string[] {
  return [
    box(span, y - 11, 22, fill, colour),
    text((span.left + span.right) / 2, y + 5, words, 'text-anchor="middle"'),
  ];
}

function drawWire({ from, to, through, also }: Wire, y: number, { map, notes }: Circuit): string[] {
  const colour = typeof from === "number" ? SIGNAL_COLOUR : RAIL_COLOURS[from];
  const external = typeof from === "string" && !BOARD_RAILS.includes(from);
  const warned = notes.some(({ pin }) => pin === from);
  const dot = (x: number): string => `<circle cx="${x}" cy="${y}" r="4" fill="${colour}"/>`;
  const boardPin = text(
    BOARD.right - 12,
    y + 5,
    sourceName(from, map),
    `text-anchor="end" font-weight="bold" fill="${colour}"`,
  );
  return [
    `<path d="M${external ? SUPPLY.right : BOARD.right} ${y}H${PART.left}" stroke="${colour}" stroke-width="2"/>`,
    ...(external ? label(SUPPLY, y, from, colour) : [dot(BOARD.right), boardPin]),
    ...(warned ? label(SUPPLY, y, "See warning", WARNING.stroke, WARNING.fill) : []),
    ...(through ? label(IN_SERIES, y, through, colour) : []),
    dot(PART.left),
    text(PART.left + 12, y + 5, to),
    ...(also ? [text(PART.right - 12, y + 5, also, 'text-anchor="end" fill="#5f6368"')] : []),
  ];
}

function drawLines(x: number, firstY: number, lines: readonly string[], attributes?: string): string[] {
  return lines.map((line, index) => text(x, firstY + index * LINE_HEIGHT, line, attributes));
}

function linesInside({ inside = "" }: CircuitBlock): string[] {
  return wrap(inside, LINE_LENGTHS.inside);
}

function heightOf(part: CircuitBlock): number {
  const { length } = linesInside(part);
  const insideHeight = length > 0 ? ROW_HEIGHT + (length - 1) * LINE_HEIGHT : 0;
  return (1 + part.wires.length) * ROW_HEIGHT + insideHeight + 8;
}

function drawPart(part: CircuitBlock, top: number, circuit: Circuit): string[] {
  const rowY = (row: number): number => top + 16 + (row + 1) * ROW_HEIGHT;
  return [
    box(PART, top, heightOf(part), "#f1f3f4"),
    text(PART.left + 12, top + 21, part.name, 'font-size="15" font-weight="bold"'),
    ...part.wires.flatMap((wire, row) => drawWire(wire, rowY(row), circuit)),
    ...drawLines(PART.left + 12, rowY(part.wires.length) + 5, linesInside(part), 'fill="#5f6368"'),
  ];
}

function linesOf(note: Note): { heading: string[]; body: string[] } {
  const quoted = note.text.replace(/`(.*?)`/g, (_, words: string) => `“${words}”`);
  return { heading: wrap(note.heading, LINE_LENGTHS.noteHeading), body: wrap(quoted, LINE_LENGTHS.noteText) };
}

function noteHeight(note: Note): number {
  const { heading, body } = linesOf(note);
  return Math.max(heading.length, body.length) * LINE_HEIGHT + 12;
}

function drawNote(note: Note, top: number): string[] {
  const height = noteHeight(note);
  const firstY = top + 21;
  const { heading, body } = linesOf(note);
  return [
    note.warning ? box(NOTES, top, height, WARNING.fill, WARNING.stroke) : box(NOTES, top, height, "#fff"),
    ...drawLines(NOTES.left + 12, firstY, heading, 'font-weight="bold"'),
    ...drawLines(NOTE_TEXT_LEFT, firstY, body),
  ];
}

/** Draws the diagram. A shared pin is drawn again for each part, so that no wire bends or crosses another. */
export function wiringDiagram(circuit: Circuit): string {
  const { machine, map, parts, notes } = circuit;
  const board = map.board.length > MAX_NAME_LENGTH ? `${map.board.slice(0, MAX_NAME_LENGTH)}…` : map.board;
  const title = `Wiring for ${machine}: ${board}`;
  const drawn: string[] = [];
  let y = NOTES_TOP;
  for (const note of notes) {
    drawn.push(...drawNote(note, y));
    y += noteHeight(note) + GAP / 2;
  }
  const top = y + GAP / 2;
  y = top;
  for (const part of parts) {
    drawn.push(...drawPart(part, y, circuit));
    y += heightOf(part) + GAP;
  }
  return svgPage(title, y + 36, [
    text(BOARD.left, 36, title, 'font-size="20" font-weight="bold"'),
    text(
      BOARD.left,
      62,
      "Go by the names printed on the board, not by position. A pin that is named twice is one pin.",
    ),
    box(BOARD, top, y - GAP - top, "#e6f4ea"),
    text(BOARD.left + 12, top + 21, "Board", 'font-size="15" font-weight="bold"'),
    ...drawn,
    text(BOARD.left, y + 14, "USB powers the board. All grounds are joined. This circuit has not been built."),
  ]);
}
