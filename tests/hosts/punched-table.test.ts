import { expect, test } from "@jest/globals";
import { PunchedTable } from "../../hosts/bench/parts/slot/punched-table.js";
import { Session } from "../../hosts/bench/session/session.js";
import { BALLOON } from "../support/balloon.js";
import { outputOf } from "../support/scenarios.js";

test("bots play game after game from hands of four, and the recording replays", () => {
  const session = new Session(BALLOON, { seed: 2 });
  const table = new PunchedTable(session);
  table.people.clear();
  table.slide(table.spares[4]);
  const handSizes = new Set<number>();
  for (let frame = 0; frame < 12_000; frame++) {
    session.advance(50);
    table.update();
    if (table.view!.player > 0 && table.slotIsFree) handSizes.add(table.handOf(table.view!.player).length);
  }
  expect([...handSizes]).toEqual([4]);
  expect(session.bench.board.models.pump!.pops).toBeGreaterThan(1);
  expect(outputOf(session.scenario())).toEqual([JSON.stringify(session.bench.snapshot())]);
});

test("the discards are reshuffled when the pile runs out", () => {
  const session = new Session(BALLOON, { seed: 2 });
  const table = new PunchedTable(session);
  const pileSizes: number[] = [];
  table.people.clear();
  table.slide(table.spares[4]);
  for (let frame = 0; frame < 40_000 && !pileSizes.includes(0); frame++) {
    session.advance(50);
    table.update();
    if (table.view!.player > 0) pileSizes.push(table.pileSize);
  }
  const { round, cardsPlayed } = table.view!;
  while (table.view!.cardsPlayed === cardsPlayed || !table.slotIsFree) {
    session.advance(50);
    table.update();
  }
  expect(pileSizes[0]).toBe(29);
  expect(pileSizes.at(-1)).toBe(0);
  expect(table.view!.round).toEqual(round);
  expect(table.pileSize).toBe(29);
});

test("nobody can play a card while the last one's effect is running", () => {
  const session = new Session(BALLOON, { seed: 2 });
  const table = new PunchedTable(session);
  const passTime = (ms: number) => {
    for (let passed = 0; passed < ms; passed += 50) {
      session.advance(50);
      table.update();
    }
  };
  table.people.add(2);
  table.slide(table.spares[1]);
  passTime(10_000);
  table.slide(table.everyCard.find(({ card }) => card.name === "Whirlwind")!);
  passTime(2000);
  expect(table).toMatchObject({ slotIsFree: true, personsMove: false, view: { player: 1 } });
  passTime(2000);
  expect(table).toMatchObject({ personsMove: true, view: { player: 2 } });
});
