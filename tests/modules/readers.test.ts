import { describe, expect, test } from "@jest/globals";
import { Session } from "../../hosts/bench/session/session.js";
import { TrafficLog } from "../../hosts/bench/session/traffic-log.js";
import { OBJECT_LINES, pedestals, PEDESTALS, PEDESTALS_PINS, SOLUTION } from "../support/pedestals.js";
import { ScriptedBench } from "../support/scripted-bench.js";

const READERS = ["north", "east", "south", "west"];
const faultCounts = ({ readers }) => Object.fromEntries(READERS.map((name) => [name, readers[name].statistics.faults]));
const NO_FAULTS = { north: 0, east: 0, south: 0, west: 0 };

test("each of four readers sees its own card, once, however long they rest", () => {
  const { bench } = pedestals();
  expect(bench.do(...SOLUTION, "wait 100")).toMatchObject({ right: READERS, outputs: { lock: "on" } });
  expect(bench.do("wait 5000")).toMatchObject({ arrivals: 4, departures: 0 });
});

test("a card that is placed on another reader leaves the first", () => {
  const { bench } = pedestals();
  const snapshot = bench.do("place owl on north", "wait 200", "place owl ON West", "wait 500");
  expect(snapshot).toMatchObject({ on: { north: "", west: "01020301" }, arrivals: 2, departures: 1 });
  expect(bench.do("lift owl", "tap fox on east")).toMatchObject({ arrivals: 3, departures: 3 });
});

describe.each(["reader-hang", "reader-reset", "reader-unplugged ms=1500"])("after %s", (fault) => {
  test.each(READERS)("%s recovers, and the others never notice", (name) => {
    const { bench, latest } = pedestals();
    const snapshot = bench.do(...SOLUTION, "wait 200", `fault ${fault} reader=${name}`, "wait 3000");
    expect(faultCounts(latest)).toEqual({ ...NO_FAULTS, [name]: 1 });
    expect(latest.readers[name].health).toBe("ok");
    expect(snapshot).toMatchObject({ arrivals: 4, departures: 0 });
  });
});

test.each(["ff", "00"])("a reader that holds MISO at %s stops all four, and no card is taken to have left", (miso) => {
  const { bench } = pedestals();
  bench.do(...SOLUTION, "wait 200", `fault reader-dead reader=east miso=${miso} ms=3000`, "wait 1000");
  expect(bench.ask("selftest").filter((line) => line.startsWith("FAULT"))).toEqual([
    expect.stringMatching(/any RFID reader: check MISO on GPIO 19.*unplug one at a time/),
  ]);
  expect(bench.do("wait 3000")).toMatchObject({ right: READERS, arrivals: 4, departures: 0 });
});

test.each([
  [15, "south: No answer, though another reader works: check SDA on GPIO 15"],
  [27, "south: The RFID reader ignores its reset line: check RST on GPIO 27"],
])("the self-test names the reader whose GPIO %d is cut", (gpio, problem) => {
  const { bench } = pedestals();
  bench.do(`fault cut gpio=${gpio}`);
  expect(bench.ask("selftest")).toContainEqual(expect.stringContaining(`FAULT: ${problem}`));
});

test("status and card say which reader is which, and one setting is the gain of all", () => {
  const { bench, latest } = pedestals();
  bench.do("place fox on south", "wait 100", "console set gain 2");
  expect(bench.ask("card")).toEqual([expect.stringMatching(/^south: .* 01020302$/)]);
  expect(bench.ask("status")).toContain("readers: south is ok, version 92, cards on it 1, faults 0");
  expect(READERS.map((name) => latest.readers[name].configuration.gain)).toEqual([2, 2, 2, 2]);
});

test("a reader that the game does not name is deselected, and a game's only reader need not be named in a line", () => {
  const create = ({ readers }) => ({
    snapshot: () => ({ names: Object.keys(readers), cards: readers.west.cards.length }),
  });
  const game = { ...PEDESTALS.game, named: { readers: ["west"] }, create };
  const bench = new ScriptedBench({ game, pinMap: PEDESTALS_PINS });
  expect(bench.do(OBJECT_LINES[0], "place owl", "wait 100")).toMatchObject({ names: ["west"], cards: 1 });
  expect(bench.board.pins.level(PEDESTALS_PINS.readers.north.select)).toBe(1);
});

test("firmware whose pin map lacks a name says which", () => {
  expect(() => pedestals({ readers: { north: { select: 21 } } })).toThrow('The pin map has no "east" in "readers"');
});

test.each([
  ["tap owl", "say which reader: tap NAME on north|east|south|west"],
  ["place owl north", "say which reader: place NAME on north|east|south|west"],
  ["tap owl on nort", 'unknown reader "nort"; expected one of: north, east, south, west'],
  ["fault reader-hang reader=up", 'unknown reader "up"'],
  ["press", "write this line as: press BUTTON"],
  ["press shut", 'unknown button "shut"; expected one of: open, light'],
])("the line %j is refused", (line, message) => {
  expect(() => pedestals().bench.do(line)).toThrow(message);
});

test("the traffic log leaves out four readers' routine polls, and names the reader of a tap", () => {
  const session = new Session(PEDESTALS, { seed: 1 });
  const log = new TrafficLog(session);
  log.listening = true;
  for (const line of [OBJECT_LINES[0], "wait 500"]) session.perform(line);
  log.entries = [];
  for (const line of ["place owl on east", "wait 200"]) session.perform(line);
  const texts = log.entries.map(({ text }) => text);
  expect(texts).toContain("east card: UID 01 02 03 01");
  expect(texts.filter((text) => !text.startsWith("east "))).toEqual([]);
});
