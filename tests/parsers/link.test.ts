import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { LinkClient } from "../../games/grid-wars/station/link-client.js";
import type { HubEvent, HubState } from "../../games/grid-wars/station/ports.js";
import { crc16, textBytes } from "../../modules/io/bytes.js";
import { GRID_WARS } from "../support/grid-wars.js";
import { ScriptedBench } from "../support/scripted-bench.js";
import { flashOf } from "../support/storage.js";
import { checkOutcomes, damaged, MEGABYTE } from "./damage.js";

const sealed = (body: string) => `$${body}*${crc16(textBytes(body)).toString(16).padStart(4, "0")}`;

describe("the station", () => {
  const STATE = "CW1 state boot=07 waiting=0 reader=ok calibrated=yes covered=100000000000 failed=000000000000";
  const NEWS = [
    "CW1 event boot=07 seq=1 age=0 type=scan uid=04a3c6cae26180 covered=300000000000",
    "CW1 state boot=07 waiting=0 reader=dead calibrated=no covered=f00000000000 failed=000000000001",
    `CW1 levels boot=07 values=${"20".repeat(48)}`,
  ];
  const PRESS = "CW1 event boot=07 seq=2 age=0 type=press";

  function connected() {
    const heard = { states: [] as HubState[], events: [] as HubEvent[], sent: [] as string[] };
    const link = new LinkClient({ now: () => 0 });
    link.opened((text) => heard.sent.push(text));
    link.watchLevels(true);
    link.receive(`${sealed(STATE)}\r\n`);
    heard.sent.length = 0;
    link.listener = {
      lastEventId: undefined,
      hubChanged: (state) => heard.states.push(state),
      hubEvent: (event) => heard.events.push(event),
    };
    return { link, heard };
  }

  function heardFrom(...pieces: string[]) {
    const { link, heard } = connected();
    for (const piece of pieces) link.receive(piece);
    return heard;
  }

  test("obeys only the whole lines in damaged text, however it is cut up, and hears the next", () => {
    const lines = NEWS.map((body) => `${sealed(body)}\r\n`);
    const inputs = fc.tuple(damaged(lines, 5000), fc.noBias(fc.nat(150)));
    checkOutcomes(inputs, { runs: 600, least: { ignored: 400, obeyed: 10 } }, ([text, cut]) => {
      const whole = `${text}\n`
        .split("\n")
        .filter((line) => NEWS.some((body) => line.replace(/\r$/, "").endsWith(sealed(body))));
      const heard = heardFrom(text.slice(0, cut), text.slice(cut), `\n${sealed(PRESS)}\n`);
      expect(heard).toEqual(heardFrom(...whole.map((line) => `${line}\n`), `${sealed(PRESS)}\n`));
      expect(heard.events.at(-1)).toEqual({ id: "07:2", type: "press", atMs: 0 });
      return whole.length > 0 ? "obeyed" : "ignored";
    });
  });

  test("passes on only well-formed news from nonsense that has a good check", () => {
    checkOutcomes(damaged(NEWS, 5000), { runs: 1500, least: { ignored: 500, state: 100, event: 20 } }, (body) => {
      const { states, events, sent } = heardFrom(`${sealed(body)}\n`);
      for (const { covered, failed, levels = covered } of states) {
        expect(covered).toHaveLength(48);
        expect(failed).toHaveLength(48);
        expect(levels).toHaveLength(48);
      }
      for (const { type } of events) expect(type).toBe("scan");
      for (const line of sent) expect(line).toMatch(/^\$CW1 ack [ -~]{1,190}\n$/);
      return events.length > 0 ? "event" : states.length > 0 ? "state" : "ignored";
    });
  });

  test.each([
    ["flags", STATE.replace("100000000000", "zzzzzzzzzzzz")],
    ["levels", `CW1 levels boot=07 values=${"zz".repeat(48)}`],
  ])("ignores %s that are not hex", (_, body) => expect(heardFrom(`${sealed(body)}\n`).states).toEqual([]));

  test("is not deafened by a sequence number that is not plain digits", () => {
    const { events } = heardFrom(`${sealed("CW1 event boot=07 seq=1e30 age=0 type=hold")}\n${sealed(PRESS)}\n`);
    expect(events).toEqual([{ id: "07:2", type: "press", atMs: 0 }]);
  });

  test.each(["x", "$", "$CW1 state a=b", " a=b"])("keeps none of 20 MB of %j with no line end", (filler) => {
    setFlagsFromString("--expose-gc");
    const heapBytes = () => (runInNewContext("gc()"), process.memoryUsage().heapUsed);
    const { link, heard } = connected();
    const before = heapBytes();
    for (let piece = 0; piece < 2000; piece++) link.receive(Buffer.alloc(10_000, filler).toString("latin1"));
    expect(heapBytes() - before).toBeLessThan(5 * MEGABYTE);
    link.receive(`${sealed(PRESS)}\n`);
    expect(heard.events).toEqual([{ id: "07:2", type: "press", atMs: 0 }]);
  });
});

describe("the hub", () => {
  /** It has heard one poll, and holds a press that is not yet acknowledged. */
  function waitingHub() {
    const bench = new ScriptedBench(GRID_WARS, { withoutStation: true });
    let said = "";
    bench.board.cable.listen((bytes) => (said += Buffer.from(bytes).toString("latin1")));
    const send = (text: string) => {
      said = "";
      bench.board.cable.send([...textBytes(text)]);
      bench.advance(Math.ceil(text.length / 11) + 40);
      return said;
    };
    bench.do("press");
    const [, boot] = /boot=(\w+)/.exec(send(`${sealed("CW1 poll")}\n`))!;
    const requests = [`CW1 ack boot=${boot} seq=1`, "CW1 poll levels=yes calibrate=1"];
    return { bench, send, requests };
  }

  test("is changed by no damaged line, and answers the next", () => {
    const { bench, send, requests } = waitingHub();
    const before = flashOf(bench);
    const lines = requests.map(sealed);
    const spoilt = damaged(lines, 400).filter((text) => !lines.some((line) => text.includes(line)));
    checkOutcomes(spoilt, { runs: 150, least: { ignored: 80, "taken for typing": 5 } }, (text) => {
      const said = send(`${text}\n`);
      expect(said).not.toContain(" levels ");
      expect(send(`${sealed("CW1 poll")}\n`)).toMatch(/state [^\n]*waiting=1 [^\n]*calibrated=no/);
      return said.includes("error:") ? "taken for typing" : "ignored";
    });
    expect(flashOf(bench)).toEqual(before);

    for (const line of lines) send(`${line}\n`);
    expect(bench.do("wait 1000")).toMatchObject({ waiting: 0, calibrated: true });
  });

  test("answers nonsense that has a good check with whole lines, or not at all", () => {
    const { send, requests } = waitingHub();
    checkOutcomes(damaged(requests, 150), { runs: 200, least: { answered: 10, ignored: 50 } }, (body) => {
      const said = send(`${sealed(body.replace(/[\r\n]/g, ""))}\n`);
      // The first and the last may have been cut by the moment of looking.
      for (const line of said.split("\r\n").slice(1, -1)) expect(line).toBe(sealed(line.slice(1, -5)));
      return said.includes(" state ") ? "answered" : "ignored";
    });
  });

  test("sends no line too long for the station, whatever ID a calibration has", () => {
    const { bench, send } = waitingHub();
    send(`${sealed(`CW1 poll calibrate=${"a".repeat(150)}`)}\n`);
    bench.advance(1000);
    expect(/\$CW1 state .*/.exec(send(`${sealed("CW1 poll")}\n`))![0].length).toBeLessThanOrEqual(200);
  });

  test("answers after a line of 100 KB", () => {
    const { send } = waitingHub();
    expect(send(`$CW1 poll${" a=b".repeat(25_000)}\n${sealed("CW1 poll levels=yes")}\n`)).toContain("$CW1 levels ");
  });
});
