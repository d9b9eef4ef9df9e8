import { BalloonTable } from "../support/balloon.js";
import { Table } from "../support/concentration.js";
import { GridTable } from "../support/grid-wars.js";
import { range } from "../support/hex.js";

/** Boot, enrolment, play, the console and recovery from faults. */
export function concentrationBlockMs() {
  const table = new Table();
  const deck = [
    ...table.enrol(2),
    ...table.enrol(2, "ntag"),
    table.arduinoCard(1, 1),
    table.newCard("classic", {}, 10),
  ];
  table.swipe(...deck.slice(4));
  for (const line of ["fault reader-reset", "console set orientation 5", "fault reader-hang", "console help"])
    table.do(line);
  for (const tap of range(500)) table.tap(deck[(2 * tap) % 6], 100, 101);
  table.swipe(...deck);
  table.advance(6000);
  return table.board.esp32!.processor.longestBlockUs / 1000;
}

/** Boot, calibration and a game to the pop. Analog conversions count as bus time. */
export function balloonBlockMs() {
  const table = new BalloonTable().calibrate().start(3);
  table.play(7, 3, 14, 13, 27, 9);
  table.advance(10_000);
  return table.board.esp32!.processor.longestBlockUs / 1000;
}

/** Boot, calibration and a turn. */
export function gridWarsBlockMs() {
  const table = new GridTable();
  table.do("creature wolf cost=0 attack=1 health=1", "press", "tap wolf", "put 1A-FR", "fault reader-reset", "press");
  return table.board.esp32!.processor.longestBlockUs / 1000;
}
