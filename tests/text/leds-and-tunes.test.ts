import { describe, expect, test } from "@jest/globals";
import { tune } from "../../modules/buzzer/tune.js";
import { range } from "../support/hex.js";
import { sign } from "../support/sign.js";

const STATES = ["on", "off", "flash", "fast-flash"] as const;

describe("expect leds", () => {
  test.each(STATES)("tells %s from every other state, at any moment of a flash", (state) => {
    const { bench, act } = sign();
    act(({ leds }) => leds.rest({ yellow: state }));
    for (const waitMs of range(12).map((step) => 1 + step * 90)) {
      bench.do(`wait ${waitMs}`, `expect leds.yellow ${state}`, "expect leds.red off");
      for (const other of STATES.filter((each) => each !== state)) {
        expect(() => bench.do(`expect leds.yellow ${other}`)).toThrow(`to be ${other}, but it was ${state}`);
      }
    }
  });

  test("counts a light that came and went during the line before, and none that this line put out", () => {
    const { bench, act } = sign();
    act(({ leds }) => leds.rest({ red: "on" }));
    act(({ leds }) => (leds.rest({}), leds.play({ green: "on" }, 300)));
    bench.do("expect leds.green on", "show", "expect leds.green on", "expect leds.red off");
    expect(() => bench.do("expect leds.green off")).toThrow("but it was on");
    bench.do("wait 1", "expect leds.green off");
  });

  test("reads the pin, so a cut wire is dark", () => {
    const { bench, act } = sign();
    bench.do("fault cut gpio=26");
    act(({ leds }) => leds.rest({ green: "on" }));
    expect(() => bench.do("expect leds.green on")).toThrow("but it was off");
  });

  test.each([
    ["expect leds green", "write this line as: expect leds.red|yellow|green on|off|flash|fast-flash"],
    ["expect leds.blue on", 'unknown LED "blue"'],
    ["expect leds.red lit", 'unknown state "lit"'],
  ])("refuses %s", (line, message) => expect(() => sign().bench.do(line)).toThrow(message));
});

describe("tunes", () => {
  test("a flat is the sharp of the note below", () => {
    expect(tune("Bb4:1 E♭5:1 Cb5:1 Fb4:1")).toEqual(tune("A#4:1 D♯5:1 B4:1 E4:1"));
    expect(tune("Bb4:1")[0].hz).toBe(466);
  });

  test("expect tune hears a tune out, with or without its lengths", () => {
    const { bench, act } = sign();
    const notation = "C5:400 -:100 C5:300 F#5:300 F#5:300 Bb4:900";
    act(({ buzzer }) => buzzer.play(tune(notation)));
    bench.do("expect tune C5 C5 Gb5 Bb4", `expect tune "${notation}"`);
    for (const wrong of ["C5 C5 Gb5", "C5 C5 G5 Bb4", "C5:300 C5 Gb5 Bb4", "none"]) {
      expect(() => bench.do(`expect tune ${wrong}`)).toThrow(/but the buzzer played C5:\d+ C5:\d+ Gb5:\d+ Bb4:\d+$/);
    }
    bench.do("wait 100", "expect tune none");
  });

  test("a buzzer whose volume is 0 plays none", () => {
    const { bench, act } = sign();
    bench.ask("set volume 0");
    act(({ buzzer }) => buzzer.play(tune("C5:100")));
    expect(() => bench.do("expect tune C5")).toThrow("played none");
  });

  test("a sharp that a comment has cut off is explained", () => {
    expect(() => sign().bench.do("expect tune C5 F")).toThrow("put a sharp in quotes");
  });
});
