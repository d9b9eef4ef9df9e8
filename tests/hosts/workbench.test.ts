import { describe, expect, test } from "@jest/globals";
import { FaultList } from "../../hosts/bench/session/fault-list.js";
import { Session } from "../../hosts/bench/session/session.js";
import { TrafficLog } from "../../hosts/bench/session/traffic-log.js";
import { Typist } from "../../hosts/bench/session/typist.js";
import { BUILDS } from "../../hosts/games/builds.js";
import { CONCENTRATION } from "../support/concentration.js";
import { fixture } from "../support/fixtures.js";
import { outputOf } from "../support/scenarios.js";

const EMPTY_TABLE = '{"version":2,"parts":1,"setup":[]}';

function workbench(build = CONCENTRATION) {
  const session = new Session(build, { seed: 1, saved: EMPTY_TABLE });
  const list = new FaultList(session);
  const inject = (name: string, values = {}) =>
    list.inject(
      list.offered.find((fault) => fault.name === name)!,
      values,
    );
  const inForce = () => list.listed.filter(({ isInForce }) => isInForce).map(({ description }) => description);
  return { session, list, inject, inForce, prompt: () => session.bench.tableView()!.prompt };
}

describe("a fault from the workbench", () => {
  test("outlasts its default time, and ends when it is cleared", () => {
    const { session, list, inject, inForce, prompt } = workbench();
    inject("reader-dead");
    session.advance(10_000);
    expect(inForce()).toEqual(["reader-dead miso=ff"]);
    expect(prompt()).toContain("not answering");

    list.clear("reader-dead miso=ff");
    session.advance(3000);
    expect(list.listed).toEqual([]);
    expect(prompt()).toContain("Tap a card");
  });

  test("that is given a time stays on the list after it has run out", () => {
    const { session, list, inject } = workbench();
    inject("rf-noise", { percent: " 40 ", ms: "200" });
    session.advance(300);
    expect(list.listed).toMatchObject([{ description: "rf-noise percent=40 ms=200", isInForce: false }]);
  });

  test("is cleared without its neighbours", () => {
    const { session, list, inject, inForce } = workbench();
    for (const gpio of ["1", "19"]) inject("cut", { gpio });
    list.clear("cut gpio=1");
    expect(inForce()).toEqual(["cut gpio=19"]);
    expect(session.bench.board.pins.isCut(1)).toBe(false);
    expect(session.bench.board.pins.isCut(19)).toBe(true);
  });

  test.each([
    ["cut", ["fault mend"]],
    ["parity-errors", ["card a classic uid=01020304", "tap a"]],
    ["storage-cut", ["console set volume 2"]],
  ])("%s is no longer in force after %j", (name, lines) => {
    const { session, inject, inForce } = workbench();
    inject(name);
    expect(inForce()).toHaveLength(1);
    for (const line of lines) session.perform(line);
    expect(inForce()).toEqual([]);
  });

  test("with a bad option is refused by name, and is not listed", () => {
    const { list, inject } = workbench();
    expect(() => inject("rf-noise", { percent: "5 ms=1" })).toThrow("percent must be a whole number from 1 to 100");
    expect(list.listed).toEqual([]);
  });

  test("replays from the recording", () => {
    const { session, list, inject } = workbench();
    for (const name of ["reader-dead", "cut"]) inject(name);
    session.advance(5000);
    list.clear("cut gpio=19");
    expect(outputOf(session.scenario())).toEqual([JSON.stringify(session.bench.snapshot())]);
  });

  test.each(BUILDS)("never keeps $game.name from being switched on", (build) => {
    const { session, list } = workbench(build);
    for (const fault of list.offered.filter(({ options }) => options.some(({ isDuration }) => isDuration))) {
      list.inject(fault);
      session.perform("power-cycle");
      expect(session.bench.faults.inForce).toEqual([expect.stringContaining(fault.name)]);
      list.clearAll();
    }
  });
});

test("a fault in a scenario still ends by itself", () => {
  const { session } = workbench();
  session.perform("fault reader-dead");
  expect(session.bench.faults.inForce).toEqual(["reader-dead miso=ff ms=3000"]);
  session.advance(3001);
  expect(session.bench.faults.inForce).toEqual([]);
});

describe("text that is pasted into the console", () => {
  function paste(session: Session, text: string) {
    const typist = new Typist(session);
    typist.send(text);
    while (typist.linesLeft > 0) {
      session.advance(16);
      typist.update();
    }
    session.advance(2000);
    return session.bench.terminal.lines.filter((line) => /^(error|imported)/.test(line));
  }

  test.each(BUILDS)("restores a backup of $game.name, as Notepad saves it", (build) => {
    const backup = `\ufeff${fixture(`${build.game.name}-backup-1.txt`).replaceAll("\n", " \r\n\r\n")}`;
    expect(paste(workbench(build).session, backup)).toEqual([expect.stringMatching(/^imported settings/)]);
  });

  test("may be longer than the firmware's own buffer for a paste", () => {
    const { session } = workbench();
    const text = `${"set volume 1\n".repeat(700)}set volume 2`;
    expect(paste(session, text)).toEqual([]);
    session.perform("console set volume");
    expect(session.bench.terminal.reply![0]).toMatch(/^volume 2 /);
  });

  test("is refused while the machine is off", () => {
    const { session } = workbench();
    session.perform("power off");
    expect(() => paste(session, "help")).toThrow("switched off");
  });

  test("is refused past its limit", () => {
    expect(() => paste(workbench().session, "help\n".repeat(20_001))).toThrow("over 100000 characters");
  });
});

describe("traffic on a wire that is cut", () => {
  function trafficAfterCutting(gpio: number, channel: string) {
    const { session, inject } = workbench();
    const log = new TrafficLog(session);
    log.channels.clear();
    log.channels.add(channel);
    log.listening = true;
    session.advance(500);
    inject("cut", { gpio: String(gpio) });
    const cutAtMs = session.bench.nowMs;
    session.advance(3000);
    log.update();
    return log.entries.filter(({ atMs }) => atMs > cutAtMs + 1).map(({ text }) => text);
  }

  test.each([
    ["MISO", 19],
    ["MOSI", 23],
    ["SCK", 18],
  ])("shows the zeros that the firmware reads without %s", (wire, gpio) => {
    const reads = trafficAfterCutting(gpio, "reader").filter((text) => text.includes("→"));
    expect(reads).toContainEqual(expect.stringMatching(`VersionReg → 00.* \\(${wire} cut\\)$`));
    expect(reads.filter((text) => /→ (?!00)/.test(text))).toEqual([]);
  });

  test("does not blame MISO for the matrix, which has none", () => {
    const lines = trafficAfterCutting(19, "matrix");
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter((text) => text.includes("cut"))).toEqual([]);
  });

  test("shows that what is sent to a chip with no select line does not arrive", () => {
    const lines = trafficAfterCutting(4, "matrix");
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter((text) => !text.endsWith("(CS cut)"))).toEqual([]);
  });
});
