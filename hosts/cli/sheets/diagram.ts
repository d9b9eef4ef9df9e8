import { sourceName, type Circuit, type Part, type Rail, type Wire } from "./circuit.js";
import { markupText } from "../escape.js";

const WIDTH = 980;
const TOP = 84;
const ROW = 28;
const GAP = 16;
const BOARD = { left: 24, right: 174 };
const PART = { left: 560, right: WIDTH - 24 };
const SUPPLY = { left: 194, right: 310 };
const IN_SERIES = { left: 336, right: 530 };
/** What fits across the page. The tables have the whole name. */
const LONGEST_NAME = 50;

const SIGNAL = "#1558b0";
const RAILS: Readonly<Record<Rail, string>> = {
  "3V3": "#b35900",
  "5V": "#c5221f",
  GND: "#202124",
  "5 V regulator": "#c5221f",
  "12 V supply": "#8430ce",
};

function text(x: number, y: number, words: string, attributes = ""): string {
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${markupText(words)}</text>`;
}

function box({ left, right }: typeof BOARD, y: number, height: number, fill: string, stroke = "#5f6368"): string {
  return `<rect x="${left}" y="${y}" width="${right - left}" height="${height}" rx="5" fill="${fill}" stroke="${stroke}"/>`;
}

function label(span: typeof BOARD, y: number, words: string, colour: string): string[] {
  return [
    box(span, y - 11, 22, "#fff", colour),
    text((span.left + span.right) / 2, y + 5, words, 'text-anchor="middle"'),
  ];
}

function drawWire({ from, to, through, also }: Wire, y: number): string[] {
  const colour = typeof from === "number" ? SIGNAL : RAILS[from];
  const external = from === "5 V regulator" || from === "12 V supply";
  const dot = (x: number): string => `<circle cx="${x}" cy="${y}" r="4" fill="${colour}"/>`;
  const boardPin = text(
    BOARD.right - 12,
    y + 5,
    sourceName(from),
    `text-anchor="end" font-weight="bold" fill="${colour}"`,
  );
  return [
    `<path d="M${external ? SUPPLY.right : BOARD.right} ${y}H${PART.left}" stroke="${colour}" stroke-width="2"/>`,
    ...(external ? label(SUPPLY, y, from, colour) : [dot(BOARD.right), boardPin]),
    ...(through ? label(IN_SERIES, y, through, colour) : []),
    dot(PART.left),
    text(PART.left + 12, y + 5, to),
    ...(also ? [text(PART.right - 12, y + 5, also, 'text-anchor="end" fill="#5f6368"')] : []),
  ];
}

const heightOf = ({ wires }: Part): number => (wires.length + 1) * ROW + 8;

function drawPart(part: Part, top: number): string[] {
  return [
    box(PART, top, heightOf(part), "#f1f3f4"),
    text(PART.left + 12, top + 21, part.name, 'font-size="15" font-weight="bold"'),
    ...part.wires.flatMap((wire, row) => drawWire(wire, top + 16 + (row + 1) * ROW)),
  ];
}

/** A shared pin is drawn again for each part, so that every wire is straight and none crosses another. */
export function wiringDiagram({ machine, map, parts }: Circuit): string {
  const board = map.board.length > LONGEST_NAME ? `${map.board.slice(0, LONGEST_NAME)}…` : map.board;
  const title = `Wiring for ${machine}: ${board}`;
  const drawn: string[] = [];
  let y = TOP;
  for (const part of parts) {
    drawn.push(...drawPart(part, y));
    y += heightOf(part) + GAP;
  }
  const height = y + 36;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="14">`,
    `<title>${markupText(title)}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    text(BOARD.left, 36, title, 'font-size="20" font-weight="bold"'),
    text(
      BOARD.left,
      62,
      "Go by the names printed on the board, not by position. A pin that is named twice is one pin.",
    ),
    box(BOARD, TOP, y - GAP - TOP, "#e6f4ea"),
    text(BOARD.left + 12, TOP + 21, "Board", 'font-size="15" font-weight="bold"'),
    ...drawn,
    text(BOARD.left, y + 14, "USB powers the board. All grounds are joined. This circuit has not been built."),
    "</svg>\n",
  ].join("\n");
}
