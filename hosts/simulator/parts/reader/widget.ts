import type { CardSort } from "../../../bench/parts/reader/card-box.js";
import { CardTable, type TableCard } from "../../../bench/parts/reader/card-table.js";
import type { Session } from "../../../bench/session/session.js";
import { box, cells, cutBottom, inset, type Box } from "../../box.js";
import { CREAM, DARK_FELT, GOLD } from "../../colours.js";
import { BUTTON_HEIGHT, type Scene } from "../../scene.js";
import type { Widget } from "../../widget.js";
import { drawNamedFace, widthForName } from "./named-face.js";

const BACKS: Readonly<Record<CardSort, string>> = {
  deck: "#2B3F8C",
  blank: "#DCD8CC",
  sticker: "#C9A6E8",
  hotel: "#8C2B45",
};
const EXTRAS = [
  { sort: "blank", label: "+ Blank" },
  { sort: "sticker", label: "+ Sticker" },
  { sort: "hotel", label: "+ Hotel key" },
] as const;
const READER_HEIGHT = 106;
const CARD = { width: 64, height: 90 };

/** The RFID reader or readers, and the cards to click. */
export function readerWidget(session: Session): Widget {
  const table = new CardTable(session);
  return {
    update: () => table.update(),
    page: {
      title: "RFID cards",
      draw: (scene, area) => drawCards(scene, area, table),
      front: (scene, area) => (table.readers.length > 0 ? drawPads : drawReader)(scene, area, table),
    },
  };
}

function drawReader(scene: Scene, area: Box, table: CardTable): void {
  const [reader] = cutBottom(area, READER_HEIGHT);
  scene.panel(reader, "#20508F", 3);
  scene.panel(inset(reader, 6), "#173C6D", 3);
  scene.text(reader, table.labelReader("RFID reader"), "#8FB4E3", true);
  const x = reader.x + (reader.width - CARD.width) / 2;
  const y = reader.y + (reader.height - CARD.height) / 2;
  for (const card of table.cards) {
    if (card.onReader) drawCard(scene, box(x, y, CARD.width, CARD.height), card);
  }
}

/** Several readers, one above another. A click chooses the one for the next card. */
function drawPads(scene: Scene, area: Box, table: CardTable): void {
  const { cards, readers, chosenReader } = table;
  const place = cells(cutBottom(area, READER_HEIGHT)[0], 1, readers.length, 2);
  readers.forEach((name, index) => {
    const pad = inset(place(index), 2);
    const isChosen = name === chosenReader;
    const height = Math.min(pad.height - 2, CARD.height);
    const width = Math.round((height * CARD.width) / CARD.height);
    scene.panel(place(index), isChosen ? GOLD : "#20508F", 3);
    scene.panel(pad, "#173C6D", 3);
    scene.label(box(pad.x, pad.y, pad.width - width - 4, pad.height), name, isChosen ? GOLD : "#8FB4E3");
    scene.onClick(place(index), () => (table.chosenReader = name));
    const spot = box(pad.x + pad.width - width - 4, pad.y + (pad.height - height) / 2, width, height);
    // It is too small for a face. The card's empty place on the table names this reader.
    const card = cards.find(({ reader }) => reader === name);
    if (card) drawCard(scene, spot, { ...card, picture: undefined, label: undefined, face: undefined });
  });
}

function drawCards(scene: Scene, area: Box, table: CardTable): void {
  const { cards } = table;
  const [buttonRow, cardArea] = cutBottom(inset(area, 3), BUTTON_HEIGHT);
  const deed = table.laysCards ? "lay" : "tap";
  if (cards.length === 0) scene.text(cardArea, `Take a card below, and then click it to ${deed} it.`, CREAM);
  const place = placesFor(cards, cardArea);
  cards.forEach((card, index) => {
    scene.panel(place(index), DARK_FELT);
    if (!card.onReader) drawCard(scene, place(index), card);
    else if (card.reader) scene.label(place(index), card.reader, CREAM);
    scene.onClick(place(index), () => table.click(card.name));
  });

  const button = cells(buttonRow, EXTRAS.length + 1);
  EXTRAS.forEach(({ sort, label }, index) => scene.button(button(index), label, () => table.add(sort)));
  scene.button(button(EXTRAS.length), "Shuffle", () => table.shuffle());
}

/** The places keep roughly a card's shape, and shrink until there is one for each card. */
function placesFor(cards: readonly TableCard[], area: Box): (index: number) => Box {
  const columnsFor = (rows: number): number => Math.round((1.4 * rows * area.width) / area.height);
  let rows = Math.round(area.height / CARD.height);
  while (rows * columnsFor(rows) < cards.length) rows++;

  // The font has one size, so spare places are given up to long names.
  const widestName = Math.max(1, ...cards.map(({ face }) => (face ? widthForName(face) : 0)));
  const columnsForNames = Math.max(Math.floor(area.width / widestName), Math.ceil(cards.length / rows));
  return cells(area, Math.min(columnsFor(rows), columnsForNames), rows);
}

function drawCard(scene: Scene, area: Box, { sort, picture, settled, label, face }: TableCard): void {
  if (face) return drawNamedFace(scene, area, face);
  const middleX = area.x + area.width / 2;
  const middleY = area.y + area.height / 2;
  const pitch = Math.max(1, Math.floor((area.width - 10) / 8));
  if (picture) {
    scene.panel(area, settled ? GOLD : "#FFFFFF");
    scene.panel(inset(area, 2), "#14161C");
    scene.dots(middleX - 4 * pitch, middleY - 4 * pitch, pitch, picture, settled ? GOLD : "#FF5A3C");
    return;
  }
  scene.panel(area, CREAM);
  scene.panel(inset(area, 2), BACKS[sort]);
  if (label) scene.label(inset(area, 2), label, "#14161C", true);
  if (sort !== "deck") return;
  // Three rectangles make the diamond on a deck card's back.
  for (const step of [1, 2, 3]) {
    const halfWidth = step * pitch;
    const halfHeight = (4 - step) * pitch;
    scene.fill(box(middleX - halfWidth, middleY - halfHeight, 2 * halfWidth, 2 * halfHeight), "#6F86DB");
  }
}
