import { describe, expect, test } from "@jest/globals";
import { rigOf } from "../../hosts/games/grid-wars/bench/index.js";
import type { Card } from "../../games/grid-wars/rules/card.js";
import { SeededRandom } from "../../hardware/virtual/random.js";
import { CardTable } from "../../hosts/bench/parts/reader/card-table.js";
import { BoxTable } from "../../hosts/games/grid-wars/bench/box-table.js";
import { cardSetLines } from "../../hosts/games/grid-wars/bench/set-lines.js";
import { PunchedTable } from "../../hosts/bench/parts/slot/punched-table.js";
import { playBalloon } from "../../hosts/games/balloon/bench/self-play.js";
import { playConcentration } from "../../hosts/games/concentration/bench/self-play.js";
import { playGridWars } from "../../hosts/games/grid-wars/bench/self-play.js";
import { Memory } from "../../hosts/games/concentration/bench/memory.js";
import { SelfPlay, type Script } from "../../hosts/bench/session/self-play.js";
import { Session } from "../../hosts/bench/session/session.js";
import { creature, shippedSet, starterSet } from "../grid-wars/station-support.js";
import { BALLOON } from "../support/balloon.js";
import { CONCENTRATION } from "../support/concentration.js";
import { GRID_WARS } from "../support/grid-wars.js";
import { outputOf } from "../support/scenarios.js";

const SEEDS = [1, 2, 3];

function watch(session: Session, table: { update(): void }, script: Script) {
  const selfPlay = new SelfPlay(session, script);
  const until = (holds: () => unknown) => {
    for (const endMs = session.bench.nowMs + 900_000; !holds();) {
      if (session.bench.nowMs > endMs) throw new Error(`never ${holds}: ${JSON.stringify(session.bench.snapshot())}`);
      session.advance(50);
      table.update();
      selfPlay.update();
    }
  };
  const finished = () => session.bench.tableView()?.finished;
  return { session, bench: session.bench, until, finished };
}

function watchConcentration(seed: number) {
  const session = new Session(CONCENTRATION, { seed });
  const table = new CardTable(session);
  return watch(session, table, playConcentration(session, table));
}

function watchBalloon(seed: number) {
  const session = new Session(BALLOON, { seed });
  const table = new PunchedTable(session);
  return watch(session, table, playBalloon(table));
}

function watchGridWars(seed: number, cards: readonly Card[] = starterSet()) {
  const session = new Session(GRID_WARS, { seed, prelude: cardSetLines(cards) });
  const table = new BoxTable(session, cards);
  const finished = () => table.view?.phase === "over";
  return { ...watch(session, table, playGridWars(session, table)), table, finished };
}

describe("Concentration", () => {
  test.each(SEEDS)("is won twice running, with seed %i", (seed) => {
    const { bench, until, finished } = watchConcentration(seed);
    const pairs = [true, false, true].map((wanted) => {
      until(() => finished() === wanted);
      return bench.snapshot().matched;
    });
    expect(pairs).toEqual([8, 0, 8]);
  });

  test("is played without knowing unseen cards, and with slips of memory", () => {
    let [guesses, luckyGuesses, slips] = [0, 0, 0];
    for (let seed = 1; seed <= 8; seed++) {
      const { session, until, finished } = watchConcentration(seed);
      until(finished);
      // Cards 1 and 2 are a pair, and so on.
      const taps = [...session.scenario().matchAll(/^place deck(\d+)/gm)].map(([, number]) => Number(number) - 1);
      for (let first = 0; first < taps.length; first += 2) {
        const [partner, matched] = [taps[first] ^ 1, taps[first + 1] === (taps[first] ^ 1)];
        if (taps.slice(0, first).includes(partner)) slips += Number(!matched);
        else [guesses, luckyGuesses] = [guesses + 1, luckyGuesses + Number(matched)];
      }
    }
    expect(luckyGuesses / guesses).toBeLessThan(0.3);
    expect(slips).toBeGreaterThan(0);
  });

  test("a memory keeps the last cards, and loses old ones", () => {
    const memory = new Memory(new SeededRandom(1));
    const cards = Array.from({ length: 100 }, (_, index) => `card${index}`);
    cards.forEach((card, index) => memory.see(card, `face${index >> 1}`));
    const partners = ["card0", "card96", "card99", "unseen"].map((card) => memory.partnerOf(card, cards));
    expect(partners).toEqual([undefined, "card97", "card98", undefined]);
  });
});

test.each(SEEDS)("Balloon is played to the pop twice running, with seed %i", (seed) => {
  const { bench, until, finished } = watchBalloon(seed);
  for (const wanted of [true, false, true]) until(() => finished() === wanted);
  expect(bench.snapshot().players).toBe(3);
  expect(bench.board.models.pump!.pops).toBe(2);
});

describe("Grid Wars", () => {
  test.each(SEEDS)("is won with no move refused, and starts again on a cleared board, with seed %i", (seed) => {
    const { bench, table, until, finished } = watchGridWars(seed);
    const cues = new Set<string>();
    until(() => {
      for (const { type } of table.view!.cues) cues.add(type);
      return finished();
    });
    expect(Math.min(...rigOf(bench).station!.match!.health)).toBe(0);
    expect([...cues].sort()).toEqual(["clash", "effect", "scanned", "summoned", "turn", "won"]);
    until(() => !finished());
    expect(rigOf(bench).station!.match).toMatchObject({ turn: 1, health: [20, 20], spent: [] });
    until(() => rigOf(bench).station!.match!.turn === 4);
  });

  test("is won with no move refused, with abilities and triggers", () => {
    const { table, until, finished } = watchGridWars(1, shippedSet("gale-and-hedge"));
    const seen = new Set<string>();
    until(() => {
      for (const cue of table.view!.cues) seen.add(cue.type === "effect" && cue.cause ? "trigger" : cue.type);
      return finished();
    });
    expect(seen).toContain("trigger");
    expect(seen).not.toContain("refused");
  });

  test("is given up and started again if nobody can win", () => {
    const { bench, until, finished } = watchGridWars(1, [{ ...creature("Wall", 0, 5), count: 3 }]);
    until(finished);
    expect(rigOf(bench).station!.match!.health).toEqual([20, 20]);
    until(() => !finished());
  });
});

test.each([
  ["Concentration", watchConcentration, "fault reader-dead"],
  ["Balloon", watchBalloon, "fault crash"],
  ["Grid Wars", watchGridWars, "fault unplug"],
])("%s reaches its end through a fault and a power cut, and the recording replays", (_, start, fault) => {
  const { session, bench, until, finished } = start(4);
  for (const line of [fault, "power off"]) {
    const atMs = bench.nowMs + 15_000;
    until(() => bench.nowMs >= atMs);
    session.perform(line);
  }
  until(finished);
  expect(outputOf(session.scenario())).toEqual([JSON.stringify(bench.snapshot())]);
});
