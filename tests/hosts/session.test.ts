import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { CardTable } from "../../hosts/bench/parts/reader/card-table.js";
import { Session } from "../../hosts/bench/session/session.js";
import { TableKeeper } from "../../hosts/bench/session/table-keeper.js";
import { TrafficLog } from "../../hosts/bench/session/traffic-log.js";
import { CONCENTRATION, Table } from "../support/concentration.js";
import { outputOf } from "../support/scenarios.js";
import { storeWith } from "../support/text-store.js";
import { faultsOf } from "../support/vocabulary.js";

const KEY = "cardware.concentration";

test("a recording replays exactly, through random taps, faults and power cuts", () => {
  const faults = Object.entries(faultsOf(CONCENTRATION));
  const lines = fc.constantFrom(
    "power off",
    "power on",
    "power-cycle",
    'type "set volume 3 # \\""',
    ...faults.map(([name]) => `fault ${name}`),
  );
  const acts = fc.array(fc.tuple(fc.oneof({ weight: 3, arbitrary: fc.nat(17) }, lines), fc.nat(40)), {
    minLength: 10,
    maxLength: 20,
  });
  fc.assert(
    fc.property(fc.nat(), acts, (seed, steps) => {
      const session = new Session(CONCENTRATION, { seed });
      const table = new CardTable(session);
      table.add("sticker");
      table.add("blank");
      for (const [act, frames] of steps) {
        if (typeof act === "number") table.tap(table.cards[act].name);
        else session.perform(act);
        for (let frame = 0; frame < frames; frame++) {
          session.advance(17);
          table.update();
        }
      }
      expect(outputOf(session.scenario())).toEqual([JSON.stringify(session.bench.snapshot())]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a new table's console shows one boot", () => {
  const session = new Session(CONCENTRATION, { seed: 1 });
  session.advance(500);
  expect(session.bench.terminal.lines).toEqual([expect.stringContaining("Cardware Concentration")]);
});

describe("a saved table", () => {
  test("is written only when storage or a card has changed", () => {
    const session = new Session(CONCENTRATION, { seed: 1 });
    expect(session.saveIfChanged()).toBeDefined();
    session.perform("tap deck1");
    expect(session.saveIfChanged()).toBeUndefined();
    session.perform("console set volume 2");
    expect(session.saveIfChanged()).toContain("stored settings.a");
  });

  test.each([
    ['{"version":3,"setup":[]}', "newer version"],
    ['{"version":1,"setup":["card a classic uid=01"]}', "damaged"],
    ['{"version":1,"setup":["wait 86400000"]}', "damaged"],
    ['{"version":1,"set', "damaged"],
    ["null", "damaged"],
  ])("%s is set aside, not lost", (saved, reason) => {
    const store = storeWith({ [KEY]: saved, [`${KEY}.kept1`]: "earlier" });
    const keeper = new TableKeeper(CONCENTRATION, store);
    keeper.save(keeper.open({ seed: 1 }));
    expect(keeper.notice).toContain(reason);
    expect(store.getItem(`${KEY}.kept1`)).toBe("earlier");
    expect(store.getItem(`${KEY}.kept2`)).toEqual(saved);
    expect(store.getItem(KEY)).toContain("card deck16");
  });
});

test("the traffic log puts a tap into words, and leaves out routine polls", () => {
  const table = new Table();
  const [card] = table.storeDeck(2);
  const log = new TrafficLog({ bench: table, build: table.build });
  log.channels.delete("matrix");
  log.listening = true;
  table.advance(500);
  table.tap(card, 300, 0);
  expect(log.entries.map(({ text }) => text.replace(/( [0-9A-F]{2}){16}/, " …")).slice(0, 13)).toEqual([
    ...["reader: WUPA", "reader: WUPA", "card: ATQA 04 00", "reader: ANTICOLLISION 1", "card: UID 04 21 00 01"],
    ...["reader: SELECT 1: 04 21 00 01", "card: SAK 08", "reader: AUTHENTICATE 4 with key A: accepted"],
    ...["reader: READ 4 (encrypted)", "card: …", "reader: READ 5 (encrypted)", "card: …", "reader: HLTA (encrypted)"],
  ]);
  expect(log.entries.length).toBeLessThan(25);
});
