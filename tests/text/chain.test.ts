import { describe, expect, test } from "@jest/globals";
import { Max7219Chain } from "../../hardware/virtual/chips/max7219-chain.js";
import { VirtualClock } from "../../hardware/virtual/clock.js";
import { SeededRandom } from "../../hardware/virtual/random.js";
import { TICK } from "../../modules/matrix/marks.js";
import { BLANK, TEST_PICTURE } from "../../modules/matrix/picture.js";
import { range } from "../support/hex.js";
import { sign } from "../support/sign.js";

const EVERY_DOT = new Array(8).fill(0xff);

describe("the model of a chain", () => {
  function rig(length: number) {
    const chain = new Max7219Chain(length, new VirtualClock(), new SeededRandom(1));
    const send = (...words: number[]) => {
      for (const word of words) for (const byte of [word >> 8, word & 0xff]) chain.clockByte(byte);
      chain.onSelect(false);
    };
    const sendAll = (...words: number[]) => words.forEach((word) => send(...range(length).map(() => word)));
    chain.setPowered(true);
    sendAll(0x0b07, 0x0c01, ...range(8).map((row) => (row + 1) << 8));
    return { chain, send, sendAll, topRows: () => chain.chips.map(({ rows }) => rows[0]) };
  }

  test("the first word ends up in the farthest chip, and a no-op leaves a chip alone", () => {
    const { send, topRows } = rig(3);
    send(0x0111, 0x0122, 0x0133);
    expect(topRows()).toEqual([0x33, 0x22, 0x11]);
    send(0x0000, 0x0144, 0x0000);
    expect(topRows()).toEqual([0x33, 0x44, 0x11]);
  });

  test("a driver that sends too few words has its old ones latched farther on", () => {
    const { send, topRows } = rig(3);
    send(0x0111);
    send(0x0122);
    expect(topRows()).toEqual([0x22, 0x11, 0]);
  });

  test("eight chips draw 64 mA dark, and about 2.5 A with every dot at its brightest", () => {
    const { chain, sendAll } = rig(8);
    expect(chain.milliamps).toBe(64);
    sendAll(0x0a0f, ...range(8).map((row) => ((row + 1) << 8) | 0xff));
    expect(chain.milliamps).toBeCloseTo(2544);
  });
});

describe("a chain on a machine", () => {
  const ways = [1, 3, 8].flatMap((chips) => range(8).map((orientation) => [chips, orientation]));
  test.each(ways)(
    "%i chips of orientation %i show every dot in its place, in both directions",
    (chips, orientation) => {
      const { bench, chain, act } = sign(chips);
      const random = new SeededRandom(orientation);
      const columns = range(8 * chips).map(() => random.below(256));
      bench.do(`fault matrix-wiring orientation=${orientation}`, `console set orientation ${orientation}`, "wait 3000");
      act(({ matrix }) => matrix.driver.showColumns(Uint8Array.from(columns)));
      expect(chain.columns).toEqual(columns);
      if (chips === 1) return;
      bench.do("fault matrix-reversed");
      expect(chain.columns).not.toEqual(columns);
      act(({ matrix }) => matrix.driver.configure({ reversed: true }));
      expect(chain.columns).toEqual(columns);
    },
  );

  test.each(ways)(
    "%i chips of orientation %i scroll exactly, from a picture or from darkness",
    (chips, orientation) => {
      const { bench, chain, act } = sign(chips);
      const random = new SeededRandom(orientation);
      const steps: { wanted: string; shown: string }[] = [];
      bench.do(`fault matrix-wiring orientation=${orientation}`);
      for (const reversed of [false, true]) {
        chain.reversed = reversed;
        for (const start of ["picture", "darkness"]) {
          act(({ matrix: { driver } }) => {
            driver.configure({ orientation, reversed });
            if (start === "picture") driver.show(TICK);
            else driver.clearColumns();
          });
          act(({ matrix: { driver } }) => {
            for (let step = 0; step < 80; step++) {
              const column = step % 40 < 30 ? random.below(256) : 0;
              const wanted = [...chain.columns.slice(1), column].join();
              driver.scroll(column);
              steps.push({ wanted, shown: chain.columns.join() });
            }
          });
        }
      }
      expect(steps).toHaveLength(320);
      expect(steps.find(({ wanted, shown }) => wanted !== shown)).toBeUndefined();
    },
  );

  test("a picture is in the middle, and several go side by side", () => {
    const { chain, act } = sign(3);
    act(({ matrix }) => matrix.rest(TICK));
    expect(chain.rows).toEqual([...BLANK, ...TICK, ...BLANK]);
    act(({ matrix }) => matrix.rest([...TICK, ...TEST_PICTURE, ...EVERY_DOT]));
    expect(chain.rows).toEqual([...TICK, ...TEST_PICTURE, ...EVERY_DOT]);
    act(({ matrix }) => expect(() => matrix.driver.show(new Array(32).fill(0))).toThrow("room for 3 pictures"));
  });

  test("its direction is a setting, which outlasts a power cut", () => {
    const { bench, act } = sign(4);
    bench.do("fault matrix-reversed", "console set reversed on", "expect text 1 2 3 4", "power-cycle");
    act(({ matrix }) => matrix.rest("Owl"));
    bench.do("expect text Owl");
    expect(sign(1).bench.ask("set").join()).not.toContain("reversed");
  });

  test("the self-test numbers the modules, and lights each in turn within a USB port's current", () => {
    const { bench, chain } = sign(8);
    bench.do("console selftest", "expect text 1 2 3 4 5 6 7 8");
    const lit = new Set<number>();
    for (let ms = 0; ms < 7000; ms += 100) {
      lit.add(chain.rows.indexOf(0xff) / 8);
      expect(chain.milliamps).toBeLessThan(500);
      bench.advance(100);
    }
    expect([...lit].filter((index) => index >= 0)).toEqual(range(8));
  });

  test.each(["matrix-glitch word=0f01", "matrix-chain-break after=2 ms=1500", "matrix-weak-supply ma=50 ms=1500"])(
    "fault %s spoils the text, which is whole again within a second of its end",
    (fault) => {
      const { bench, chain, act } = sign(4);
      bench.do(`fault ${fault}`);
      const spoiled = fault.includes("glitch") ? chain.rows : undefined;
      act(({ matrix }) => matrix.rest("Badger"));
      const during = spoiled ?? chain.rows;
      bench.do("wait 1500", "wait 1", "expect text Badger");
      expect(during).not.toEqual(chain.rows);
    },
  );

  test("a single module cannot have a chain's faults", () => {
    expect(() => sign(1).bench.do("fault matrix-reversed")).toThrow("sign has no chain of matrix modules");
  });
});
