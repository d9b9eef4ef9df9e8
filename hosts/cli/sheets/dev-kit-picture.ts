/** The picture for a beginner, as SVG: each DevKit as it lies on the desk, and beside each pin what goes to it. */

import type { Wire } from "../../../hardware/parts/circuit.js";
import { CHIPS } from "../../../hardware/pin-rules/chips.js";
import { DEV_KITS, type DevKit, type HeaderPin } from "../../../hardware/pin-rules/dev-kits.js";
import { sourceName, type Circuit } from "./machine-circuit.js";
import { box, RAIL_COLOURS, SIGNAL_COLOUR, svgPage, text, WIDTH, wrap, type Span } from "./svg.js";

const MARGIN = 16;
const BOARD = { left: 400, right: 580 };
const PIN_PITCH = 28;
/** From the board's top to its first pin, and from its last pin to its bottom. */
const BOARD_END = 44;
const LINE_HEIGHT = 17;
const TAG_PADDING = 8;
const TAG_GAP = 5;
/** This many characters fit in a tag in the widest usual font. */
const TAG_LINE_LENGTH = 44;
/** One for each part, in turn. None is red, green or yellow, which would be taken for an LED's colour. */
const PART_COLOURS = ["#1558b0", "#8430ce", "#7a4a00", "#202124", "#006a7a", "#a8145f"];
const GREY = "#5f6368";

const SIDES = {
  left: { tags: { left: MARGIN, right: 330 }, pinX: BOARD.left + 14, outwards: -1 },
  right: { tags: { left: 650, right: WIDTH - MARGIN }, pinX: BOARD.right - 14, outwards: 1 },
} as const;
type Side = keyof typeof SIDES;

/** A wire, with the part at its far end. */
interface PartWire extends Wire {
  readonly part: string;
  readonly colour: string;
}

interface TagLine {
  readonly words: string;
  readonly attributes: string;
}

/** The box beside a pin, which lists what goes to it. */
interface Tag {
  readonly pinY: number;
  readonly colour: string;
  readonly lines: readonly TagLine[];
}

function detailsOf({ through, also }: Wire): string {
  return [through && `through ${through}`, also].filter(Boolean).join("; ");
}

function linesOf(wire: PartWire): TagLine[] {
  const { part, colour, to } = wire;
  const wrapped = (words: string, attributes: string): TagLine[] =>
    wrap(words, TAG_LINE_LENGTH).map((line) => ({ words: line, attributes }));
  return [
    ...wrapped(`${part}: ${to}`, `font-size="13" fill="${colour}"`),
    ...wrapped(detailsOf(wire), `dx="12" font-size="12" fill="${GREY}"`),
  ];
}

function heightOf({ lines }: Tag): number {
  return lines.length * LINE_HEIGHT + TAG_PADDING;
}

/** The top of each tag: level with its pin if there is room, and otherwise pushed aside. Their order stays, so no wires cross. */
function tagTops(tags: readonly Tag[], limit: number): number[] {
  const idealTop = (tag: Tag): number => tag.pinY - heightOf(tag) / 2;
  let floor = -Infinity;
  const pushedDown = tags.map((tag) => {
    const top = Math.max(idealTop(tag), floor);
    floor = top + heightOf(tag) + TAG_GAP;
    return top;
  });
  // The column then moves up by half of the longest push, so that its wires fan out both ways.
  const longestPush = Math.max(0, ...tags.map((tag, index) => (pushedDown[index] ?? 0) - idealTop(tag)));
  const shift = Math.min(longestPush / 2, (pushedDown[0] ?? limit) - limit);
  return pushedDown.map((top) => Math.round(top - shift));
}

function drawTag(tag: Tag, top: number, side: Side): string[] {
  const { tags, pinX, outwards } = SIDES[side];
  const tagX = side === "left" ? tags.right : tags.left;
  const route = `M${pinX} ${tag.pinY}h${outwards * 24}L${tagX - outwards * 8} ${top + heightOf(tag) / 2}H${tagX}`;
  return [
    `<path d="${route}" fill="none" stroke="${tag.colour}" stroke-width="3" stroke-linejoin="round"/>`,
    box(tags, top, heightOf(tag), "#fff", tag.colour),
    ...tag.lines.map(({ words, attributes }, row) =>
      text(tags.left + 8, top + (row + 1) * LINE_HEIGHT, words, attributes),
    ),
  ];
}

function drawPin({ label }: HeaderPin, y: number, side: Side, isWired: boolean): string[] {
  const { pinX, outwards } = SIDES[side];
  const anchor = side === "left" ? "start" : "end";
  const style = isWired ? 'font-weight="bold" fill="#fff"' : 'fill="#a9b8ae"';
  return [
    `<circle cx="${pinX}" cy="${y}" r="${isWired ? 8 : 5}" fill="${isWired ? "#fbbc04" : "#7d8f84"}"/>`,
    text(pinX - outwards * 14, y + 5, label, `text-anchor="${anchor}" ${style}`),
  ];
}

/** The flash memory's pins have labels that are easily taken for others. */
function drawForbidden(y: number, side: Side): string {
  const { pinX, outwards } = SIDES[side];
  const anchor = side === "left" ? "end" : "start";
  return text(
    pinX + outwards * 18,
    y + 4,
    "✕",
    `text-anchor="${anchor}" font-weight="bold" fill="${RAIL_COLOURS["5V"]}"`,
  );
}

function drawBoard({ usbSockets }: DevKit, top: number, bottom: number): string[] {
  const middle = (BOARD.left + BOARD.right) / 2;
  const around = (x: number, width: number): Span => ({ left: x - width / 2, right: x + width / 2 });
  const socketXs = Array.from({ length: usbSockets }, (_, index) => middle + 62 * (index - (usbSockets - 1) / 2));
  return [
    box(BOARD, top, bottom - top, "#24503a", "#16301f"),
    box(around(middle, 100), top - 12, 34, "#202124", "#000"),
    text(middle, top + 10, "Aerial", 'text-anchor="middle" font-size="12" fill="#fff"'),
    box(around(middle, 48), top + 26, 130, "#c9cdd2"),
    text(middle, top + 96, "Chip", 'text-anchor="middle" font-size="12"'),
    ...socketXs.flatMap((x) => [
      box(around(x, 52), bottom - 24, 34, "#c9cdd2"),
      text(x, bottom - 2, "USB", 'text-anchor="middle" font-size="12"'),
    ]),
  ];
}

/** A rail may have several pins. Its wires are drawn at the first. */
function pinFor({ left, right }: DevKit, from: Wire["from"]): { side: Side; row: number } | undefined {
  const rowIn = (header: readonly HeaderPin[]): number => header.findIndex(({ carries }) => carries === from);
  if (rowIn(left) >= 0) return { side: "left", row: rowIn(left) };
  return rowIn(right) >= 0 ? { side: "right", row: rowIn(right) } : undefined;
}

function drawDevKit(
  kit: DevKit,
  wires: readonly PartWire[],
  flashPins: readonly number[],
  y: number,
): { drawn: string[]; bottom: number } {
  const top = y + 44;
  const pinY = (row: number): number => top + BOARD_END + row * PIN_PITCH;
  let bottom = pinY(kit.left.length - 1) + BOARD_END;
  const drawn = [text(WIDTH / 2, y + 16, kit.name, 'text-anchor="middle" font-size="17" font-weight="bold"')];
  drawn.push(...drawBoard(kit, top, bottom));

  for (const side of ["left", "right"] as const) {
    const tags: Tag[] = [];
    const pins = kit[side].flatMap((pin, row) => {
      const here = wires.filter(({ from }) => pinFor(kit, from)?.side === side && pinFor(kit, from)?.row === row);
      const colour = typeof pin.carries === "string" ? RAIL_COLOURS[pin.carries] : SIGNAL_COLOUR;
      if (here.length > 0) tags.push({ pinY: pinY(row), colour, lines: here.flatMap(linesOf) });
      if (flashPins.some((flashPin) => flashPin === pin.carries)) drawn.push(drawForbidden(pinY(row), side));
      return drawPin(pin, pinY(row), side, here.length > 0);
    });
    const tops = tagTops(tags, top - 12);
    tags.forEach((tag, index) => {
      const tagTop = tops[index] ?? top;
      drawn.push(...drawTag(tag, tagTop, side));
      bottom = Math.max(bottom, tagTop + heightOf(tag));
    });
    drawn.push(...pins);
  }
  return { drawn, bottom };
}

/** A wire from another supply, or from a GPIO that this board does not bring out. */
function offBoardLine(wire: PartWire, { map }: Circuit): string {
  const { from, part, to } = wire;
  const source = typeof from === "number" ? `${sourceName(from, map)}, which this board lacks,` : `A separate ${from}`;
  const details = detailsOf(wire);
  return `${source} goes to ${part}: ${to}${details && `; ${details}`}`;
}

/** Draws every DevKit that has the map's chip, one below the other. */
export function devKitPicture(circuit: Circuit): string {
  const { machine, map, parts, notes } = circuit;
  const title = `Where the wires go for ${machine}`;
  const wires = parts.flatMap(({ name, wires: own }, index) =>
    own.map((wire): PartWire => ({ ...wire, part: name, colour: PART_COLOURS[index % PART_COLOURS.length] ?? GREY })),
  );
  const warnings = new Set(notes.filter(({ warning }) => warning).map(({ heading }) => heading));
  const drawn = [
    text(MARGIN, 32, title, 'font-size="20" font-weight="bold"'),
    text(
      MARGIN,
      56,
      "Count your board's pins, and check the name printed beside each one: boards differ. This circuit has not been built.",
    ),
    text(
      MARGIN,
      76,
      "Wires that share a pin meet on the breadboard. The ground pins are joined, so use any. Connect nothing to a pin marked ✕.",
    ),
  ];
  let y = 76;
  if (warnings.size > 0) {
    y += 20;
    drawn.push(
      text(MARGIN, y, `First read the warnings in wiring.svg: ${[...warnings].join("; ")}.`, 'font-weight="bold"'),
    );
  }
  for (const kit of DEV_KITS.get(map.target) ?? []) {
    const { drawn: board, bottom } = drawDevKit(kit, wires, CHIPS.get(map.target)?.flash ?? [], y + 28);
    drawn.push(...board);
    y = bottom + 16;
    for (const wire of wires.filter(({ from }) => pinFor(kit, from) === undefined)) {
      y += 20;
      drawn.push(text(MARGIN, y, offBoardLine(wire, circuit), `fill="${wire.colour}"`));
    }
  }
  return svgPage(title, y + 20, drawn);
}
