/** What both simulators show of Concentration's cards. */

import { expect, test } from "@jest/globals";
import { PICTURES } from "../../games/concentration/pictures.js";
import { CardTable } from "../../hosts/bench/parts/reader/card-table.js";
import { Session } from "../../hosts/bench/session/session.js";
import { pictureName } from "../../hosts/games/concentration/web/picture-names.js";
import { CONCENTRATION } from "../support/concentration.js";

function newTable() {
  const session = new Session(CONCENTRATION, { seed: 1 });
  const table = new CardTable(session);
  const wait = (ms: number) => {
    session.advance(ms);
    table.update();
  };
  const tap = (...names: string[]) => {
    for (const name of names) {
      table.tap(name);
      wait(500);
    }
  };
  const faces = () =>
    Object.fromEntries(table.cards.flatMap(({ name, picture }) => (picture ? [[name, pictureName(picture)]] : [])));
  const labels = () => Object.fromEntries(table.cards.flatMap(({ name, label }) => (label ? [[name, label]] : [])));
  return { session, table, wait, tap, faces, labels };
}

test("both cards of a missed pair lie face up for three seconds after the tap, and then turn back", () => {
  const { tap, wait, faces } = newTable();
  tap("deck1", "deck3");
  wait(3000);
  expect(faces()).toEqual({ deck1: "heart", deck3: "smile" });
  wait(1000);
  expect(faces()).toEqual({});
});

test("the next turn puts a missed pair face down", () => {
  const { tap, faces } = newTable();
  tap("deck1", "deck3", "deck5");
  expect(faces()).toEqual({ deck5: "house" });
});

test("an enrolled spare names its deck, also while the machine is off, until the deck is forgotten", () => {
  const { session, table, tap, wait, labels } = newTable();
  for (const sort of ["blank", "blank", "sticker"] as const) table.add(sort);
  tap("blank1", "sticker1");
  session.perform("power off");
  wait(100);
  expect(labels()).toEqual({ blank1: "Deck 2", sticker1: "Deck 2" });
  for (const line of ["power on", "console forget 2"]) session.perform(line);
  wait(100);
  expect(labels()).toEqual({});
});

test("each picture has a name of its own", () => {
  const names = PICTURES.map(pictureName);
  expect(new Set(names).size).toBe(PICTURES.length);
  expect(names).not.toContain("face up");
});
