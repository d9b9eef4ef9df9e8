/** A full game on each machine, with all the storage, console work and recovery that could cost it memory. */
import { SLOTS } from "../../games/grid-wars/rules/board.js";
import { PIN_MAPS } from "../../hardware/boards/index.js";
import bigQuiz from "../cards/big-quiz.js";
import { BalloonTable } from "../support/balloon.js";
import * as cardSign from "../support/card-sign.js";
import { buildOnPn532 } from "../support/chips.js";
import { CONCENTRATION, Table } from "../support/concentration.js";
import { GridTable } from "../support/grid-wars.js";
import { range } from "../support/hex.js";
import { ScriptedBench } from "../support/scripted-bench.js";
import { Recorder } from "./recorder.js";

export const IDLE_S = 60;
export const TAPS = 32;
export const RESTING_S = 5;
/** Long enough for the slowest poll, the exchange and the halt. */
const TAP_MS = 40;

function expectOf(bench: ScriptedBench, field: string, value: unknown) {
  bench.do(`expect ${field} ${value}`);
}

function useConsole(bench: ScriptedBench) {
  bench.do(...["help", "status", "set", "card", "selftest", "x".repeat(200)].map((line) => `console ${line}`));
  bench.do("wait 11000", "console export", "wait 2000");
  const backup = bench.terminal.reply!;
  for (const line of backup) bench.do(`type "${line}"`, "wait 30");
  if (!bench.terminal.reply!.join().includes("restarting")) throw new Error("the backup was not imported");
  bench.advance(10_000);
}

function concentration(recorder: Recorder) {
  const table = new Table({ boot: recorder.boot });
  // Eight full decks with the longest UIDs are the most that it can have to hold.
  const fullDeck = (uidLength: number) => {
    table.powerOn();
    const deck = range(64).map(() => table.newCard("classic", {}, uidLength));
    for (const card of deck) table.tap(card, 100, 0);
    expectOf(table, "cards", 64);
    return deck;
  };
  const deck = [10, 10, 10, 10, 10, 10, 10, 4].map(fullDeck).at(-1)!;
  table.advance(5000);

  for (const card of deck.slice(0, TAPS)) {
    table.place(card);
    recorder.span("tap", () => table.advance(TAP_MS));
    table.lift(card);
    table.advance(201);
  }
  table.do(`place ${deck[TAPS]}`, "wait 2000");
  recorder.span("resting", () => table.advance(1000 * RESTING_S));
  table.do("fault reader-reset", "wait 500", "fault rf-noise ms=500", "wait 600", `lift ${deck[TAPS]}`, "wait 200");
  table.swipe(...deck.slice(TAPS));
  expectOf(table, "mode", "won");
  table.advance(10_000);
  recorder.span("idle", () => table.advance(1000 * IDLE_S));
  table.do(`place ${deck[0]}`, "wait 100", `place ${deck[1]}`, "wait 100", `place ${deck[2]}`, "console decks");
  useConsole(table);
}

function balloon(recorder: Recorder) {
  const table = new BalloonTable({ boot: recorder.boot }).calibrate().start(5);
  table.play(7, 9, 11, 19, 3);
  table.do("fault pump-spikes ms=5000", "fault adc-fails ms=1000");
  while (table.balloon.pops === 0) table.play(7);
  table.advance(75_000);
  expectOf(table, "phase", "turn");
  recorder.span("idle", () => table.advance(1000 * IDLE_S));
  table.do("console levels", "console calibrate", "type q", "wait 100");
  useConsole(table);
}

function gridWars(recorder: Recorder) {
  const table = new GridTable({ boot: recorder.boot });
  const [mine, theirs] = [SLOTS.filter((slot) => slot[0] === "1").slice(0, 4), "2C-FL"];
  table.do("creature wolf cost=0 attack=3 health=2", ...range(5).map((n) => `copy wolf${n} wolf`), "press");
  mine.forEach((slot, n) => table.do(`tap wolf${n}`, `put ${slot}`));
  table.do("press", "press", "press", "tap wolf4", `put ${theirs} dark`, "fault reader-reset", "press", "press");
  table.do("press", "press", ...mine.map((slot) => `turn ${slot}`), "fault link-noise ms=1500", "press", "press");
  // The station polls all the while.
  recorder.span("idle", () => table.advance(1000 * IDLE_S));
  table.do("press", "press", "press", ...mine.map((slot) => `straighten ${slot}`), "press");
  table.do(...mine.map((slot) => `turn ${slot}`), "press");
  expectOf(table, "winner", 1);

  // With no station to take them, events pile up until the hub holds all that it can.
  table.do("fault unplug ms=20000");
  for (const n of range(80)) table.tap(`wolf${n % 5}`, 100, 100);
  table.advance(6000);
  table.rig!.link!.watchLevels(true);
  table.advance(1000);
  table.rig!.link!.watchLevels(false);
  useConsole(table);
}

function cardGame(recorder: Recorder) {
  const table = new ScriptedBench({ game: bigQuiz, pinMap: PIN_MAPS.concentration }, { boot: recorder.boot });
  const names = bigQuiz.cards!.map(({ name }) => name);
  table.do("console forget-cards");
  for (const name of names) table.tap(name, 100, 100);
  expectOf(table, "enrolling", "none");
  table.do("card spare classic uid=01020304", "place spare", "power-cycle", "lift spare", "wait 500");
  table.do(`tap "${names[0]}"`, "place spare", "wait 3500", "lift spare", "wait 500");
  for (const name of names.slice(-TAPS)) table.tap(name, 100, 100);
  expectOf(table, "score", TAPS);
  // Until the last clue has scrolled by.
  table.advance(30_000);
  recorder.span("idle", () => table.advance(1000 * IDLE_S));
  table.do("console cards", "wait 2000", "place spare", "wait 100");
  useConsole(table);
}

/** Its idle time is spent showing a long text: scrolling, and then in pages. */
function sign(recorder: Recorder) {
  const bench = new ScriptedBench(cardSign, { boot: recorder.boot });
  bench.do(...cardSign.CARD_LINES, "tap c3", "wait 1000");
  for (const calm of ["off", "on"]) {
    bench.ask(`set reduced-flashing ${calm}`);
    recorder.span("idle", () => bench.advance(1000 * IDLE_S));
    expectOf(bench, "text", cardSign.TEXTS[3]);
  }
}

/** Concentration again, for what the other reader allocates. Its taps are longer, so they are no span. */
function onPn532(recorder: Recorder) {
  const table = new ScriptedBench(buildOnPn532(CONCENTRATION), { boot: recorder.boot });
  table.do("card a classic uid=01010101", "card b ntag uid=04020202020202", "tap a", "tap b", "place a", "wait 5000");
  recorder.span("resting", () => table.advance(1000 * RESTING_S));
  table.do("fault reader-reset", "wait 500", "fault rf-noise ms=500", "wait 600", "lift a", "tap b", "wait 10000");
  expectOf(table, "mode", "won");
  recorder.span("idle", () => table.advance(1000 * IDLE_S));
  useConsole(table);
}

const WORKLOADS = { concentration, balloon, "grid-wars": gridWars, sign, "big-quiz": cardGame, pn532: onPn532 };

export function tapeOf(game: string) {
  const recorder = new Recorder();
  WORKLOADS[game](recorder);
  return recorder.finish();
}
