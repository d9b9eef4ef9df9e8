import { describe, expect, test } from "@jest/globals";
import { DIGITS } from "../../games/balloon/art.js";
import { CARDS } from "../../games/balloon/cards.js";
import { CROSS } from "../../modules/matrix/marks.js";
import { BalloonTable, PLAYER } from "../support/balloon.js";
import { range } from "../support/hex.js";

const game = (players = 3, seed = 1) => new BalloonTable({ seed }).start(players);
const SEEDS = range(12, 1);

test("the deck has 49 effect cards and five player cards, on all 18 codes", () => {
  const counts = Object.fromEntries(CARDS.map(({ code, count }) => [code, count]));
  expect(counts).toEqual({
    1: 6,
    2: 6,
    6: 6,
    7: 6,
    3: 4,
    9: 4,
    4: 3,
    5: 2,
    10: 3,
    11: 2,
    13: 3,
    14: 3,
    27: 1,
    15: 0,
    17: 0,
    19: 0,
    21: 0,
    23: 0,
  });
  expect(new Set(CARDS.map(({ picture }) => picture.join())).size).toBe(18);
});

describe("phases", () => {
  test.each([2, 3, 4, 5])("player card %i starts a game when it is pulled out", (players) => {
    const table = new BalloonTable();
    expect(table.do(`insert ${PLAYER[players]}`)).toMatchObject({ phase: "lobby", players });
    expect(table.do("remove", "wait 1000")).toMatchObject({ phase: "turn", player: 1 });
    expect(table.rows).toEqual(DIGITS[1]);
    expect(range(players).map(() => table.play(1).player)).toEqual([...range(players - 1, 2), 1]);
  });

  test.each([
    ["player 1 in the lobby", [], 15],
    ["an effect in the lobby", [], 6],
    ["a player card in a turn", [19], 17],
    ["an effect as a target", [19, 5], 6],
    ["oneself as a target", [19, 5], 15],
    ["an absent player as a target", [19, 5], 21],
  ])("%s gets a buzz and a cross, and changes nothing", (_, before, code) => {
    const table = new BalloonTable();
    const state = table.play(...before);
    let buzzed = false;
    table.buzzer.listen(({ hz }) => (buzzed ||= hz > 0 && hz < 200));
    table.do(`insert ${code}`);
    expect(table.rows).toEqual(CROSS);
    expect({ buzzed }).toEqual({ buzzed: true });
    expect({ ...table.do("remove"), matrix: 0 }).toEqual({ ...state, matrix: 0 });
  });

  test("an effect starts within 300 ms, and play passes only when it has ended and the slot is empty", () => {
    const table = game();
    table.do("slide 7");
    while (table.board.models.slot!.depthMm < 15) table.advance(1);
    expect(table.do("wait 300")).toMatchObject({ phase: "remove", pump: true });
    expect(table.do("wait 10000")).toMatchObject({ phase: "remove", player: 1, pump: false, volume: 20 });
    expect(table.do("remove")).toMatchObject({ phase: "turn", player: 2 });
  });

  test("a card during the effect, or a code on the way out, is no card", () => {
    const table = game();
    table.do("insert 9", "light 950 60 60 60 60", "wait 300", "remove", "insert 7", "wait 5000");
    expect(table.do("remove")).toMatchObject({ phase: "turn", player: 3, volume: 30 });
  });

  test("a card in the slot at boot is ignored, even one that a long hold would act on", () => {
    for (const code of [19, 27]) {
      const table = new BalloonTable();
      expect(table.do(`insert ${code}`, "power-cycle", "wait 5000", "remove")).toMatchObject({
        phase: "lobby",
        players: 0,
      });
      expect(table.runs).toEqual([]);
    }
  });

  test("exactly 100 is safe; past it the player loses, the balloon pops and is vented, and the loser starts again", () => {
    const table = game();
    expect(table.play(...new Array(10).fill(6))).toMatchObject({ phase: "turn", volume: 100, player: 2 });
    expect(table.balloon.pops).toBe(0);
    expect(table.do("insert 7")).toMatchObject({ phase: "over", loser: 2, pump: false, valve: true });
    expect(table.balloon.pops).toBe(1);
    expect(table.do("wait 10000")).toMatchObject({ phase: "over", volume: 0, valve: false });
    const loser = table.rows;
    expect(table.do("remove", "wait 5000")).toMatchObject({ phase: "turn", players: 3, player: 2, loser: null });
    expect(table.rows).toEqual(loser);
    expect(loser.map((row) => row ^ 0xff)).toEqual(DIGITS[2]);
    table.play(1);
    expect(table.do("wait 1000").player).toBe(3);
    expect(table.rows).toEqual(DIGITS[3]);
  });

  test("a player card held for three seconds abandons the round, and starts no new one", () => {
    const table = game();
    table.play(7);
    expect(table.do("insert 19", "wait 2500")).toMatchObject({ phase: "turn" });
    expect(table.do("wait 500")).toMatchObject({ phase: "lobby", valve: true });
    expect(table.do("remove", "wait 3000")).toMatchObject({ phase: "lobby", players: 0, volume: 0 });
    expect(Math.round(table.balloon.volume)).toBe(0);
  });
});

describe("effects", () => {
  test("inflate and deflate move real air, and never go below 0", () => {
    const table = game();
    const volumes = [6, 7, 9, 1, 2, 3, 2, 27].map((code) => [
      table.play(code).volume,
      Math.round(table.balloon.volume),
    ]);
    expect(volumes).toEqual([10, 30, 60, 50, 30, 0, 0, 99].map((volume) => [volume, volume]));
  });

  test("3 and 9 reverse the order of play", () => {
    const table = game(4);
    expect([1, 9, 1, 1, 3].map((code) => table.play(code).player)).toEqual([2, 1, 4, 3, 4]);
  });

  test("4 lets out 30 at the start of that player's next turn, once, and a quick card adds to it", () => {
    const table = game(2);
    expect(table.play(27, 1, 4)).toMatchObject({ volume: 89, player: 2 });
    expect(table.do("wait 5000").volume).toBe(89);
    expect(table.play(1)).toHaveProperty("valve", true);
    expect(table.play(6).volume).toBe(59);
    expect(table.play(1).player).toBe(1);
    expect(table.do("wait 5000").volume).toBe(49);
  });

  /** The volumes that player 2 adds with five cards of +10, after player 1 has cursed them. */
  const afterCurse = (code: number, seed: number) => {
    const table = game(2, seed);
    table.play(code, PLAYER[2]);
    return range(5).map(() => {
      const before = table.snapshot().volume as number;
      const added = (table.play(6).volume as number) - before;
      table.play(2);
      return added;
    });
  };

  test.each([
    [5, 0],
    [10, 40],
  ])("curse %i strikes its target once, by chance", (code, struck) => {
    const games = SEEDS.map((seed) => afterCurse(code, seed));
    for (const added of games) expect([[], [struck]]).toContainEqual(added.filter((volume) => volume !== 10));
    const atOnce = games.filter(([first]) => first === struck).length;
    expect(atOnce).toBeGreaterThanOrEqual(3);
    expect(atOnce).toBeLessThanOrEqual(9);
  });

  test("11 ticks after 3 s and adds 5 every 2 s, up to 30, and does not stack", () => {
    const table = game();
    table.play(11, PLAYER[3], 11, PLAYER[3]);
    let ticks = 0;
    table.buzzer.listen(({ hz }) => hz > 2000 && ticks++);
    expect(table.do("wait 2500").volume).toBe(0);
    expect(ticks).toBe(0);
    expect(table.do("wait 500").volume).toBe(0);
    expect(ticks).toBeGreaterThan(0);
    expect(
      range(8)
        .map(() => table.do(`wait ${2000}`, "wait 40").volume)
        .map((volume) => Math.ceil((volume as number) / 5) * 5),
    ).toEqual([5, 10, 15, 20, 25, 30, 30, 30]);
    expect(table.play(1, 1, 1).player).toBe(3);
    expect(table.do("wait 10000").volume).toBe(0);
  });

  test("11 stops when a card goes in, and can lose the game by itself", () => {
    const table = game(2);
    table.play(11, PLAYER[2]);
    table.do("wait 7500");
    expect(table.play(6).volume).toBe(20);
    expect(table.do("wait 10000").volume).toBe(20);
    table.play(1, 27, 11, PLAYER[2]);
    expect(table.do("wait 6000")).toMatchObject({ phase: "over", loser: 2 });
  });

  test("13 fills half the room or lets out half the air", () => {
    expect(new Set(SEEDS.map((seed) => game(2, seed).play(7, 7, 13).volume))).toEqual(new Set([20, 70]));
  });

  test("14 goes up, down, up or down, up, down, and loses on the way up", () => {
    const paths = SEEDS.map((seed) => {
      const table = game(2, seed);
      table.play(7, 7);
      const stops = new Array<number>();
      table.balloon.onEdge = () =>
        void (table.balloon.pumping || table.balloon.venting || stops.push(Math.round(table.balloon.volume)));
      table.play(14);
      return stops.join();
    });
    expect(new Set(paths)).toEqual(new Set(["50,40,50", "30,40,30"]));
    expect(new Set(SEEDS.map((seed) => game(2, seed).play(27, 14)).map(({ phase }) => phase))).toEqual(
      new Set(["over", "turn"]),
    );
  });
});

describe("sizing and settings", () => {
  const setting = (table: BalloonTable, name: string) => Number(table.ask(`set ${name}`)[0].split(" ")[1]);

  test.each([60, 150])("holding card 27 until a balloon of %i pops stores its fill time", (size) => {
    const table = new BalloonTable();
    table.balloon.burstsAt = size;
    table.do("insert 27");
    while (!table.balloon.burst) table.advance(10);
    expect(table.do("remove")).toMatchObject({ phase: "lobby", pump: false, valve: true });
    table.do("wait 13000", "power-cycle");
    expect(setting(table, "fill-time") / 100).toBeCloseTo(size, -0.6);
    const safeSize = size - setting(table, "reaction-time") / 100;
    table.start(2).play(7, 7, 1);
    expect(table.balloon.volume / safeSize).toBeCloseTo(0.3, 1.7);
  });

  test("sizing stops at 30 s, stores nothing, and does not start again", () => {
    const table = new BalloonTable();
    table.do("insert 27", "wait 120000");
    expect(table.runs).toHaveLength(1);
    expect(table.lastRunMs).toBeGreaterThan(29_000);
    expect(table.lastRunMs).toBeLessThanOrEqual(30_000);
    expect(setting(table, "fill-time")).toBe(10_000);
  });

  test("no-burst ends the game well short of a pop, even with finale", () => {
    const table = new BalloonTable();
    table.do("console set no-burst on", "console set finale 1");
    expect(table.start(2).play(27).volume).toBe(99);
    const fullest = table.balloon.volume;
    expect(table.play(7).phase).toBe("over");
    expect(fullest).toBeLessThan(75);
    expect(table.balloon.pops).toBe(0);
  });

  test.each([0, 1])("with finale %i, a balloon that is a little too big pops that often", (finale) => {
    const table = new BalloonTable();
    table.balloon.burstsAt = 110;
    table.ask(`set finale ${finale}`);
    table.start(2).play(27, 7);
    expect(table.do("wait 12000").phase).toBe("turn");
    expect(table.balloon.pops).toEqual(finale);
  });

  test("the gauge shows the balloon's size beside the player's number", () => {
    const table = game();
    table.play(9, 7);
    const bar = () => table.rows.filter((row) => row & 1).length;
    expect(bar()).toBe(0);
    expect(table.ask("set gauge on")).toHaveLength(1);
    expect(bar()).toBe(4);
  });
});

describe.each([false, true])("a stuck sensor, calibrated: %s", (calibrated) => {
  const machine = () => (calibrated ? new BalloonTable().calibrate() : new BalloonTable());

  test.each([0, 1, 2, 3, 4])("A%i going dark in an empty slot is no card, and starts nothing", (channel) => {
    for (const players of [0, 2]) {
      const table = machine();
      if (players) table.start(players);
      table.do("wait 1000", `fault stuck-channel channel=${channel} mv=0 ms=40000`, "wait 30000");
      expect(table.snapshot().players).toEqual(players);
      expect(table.runs).toEqual([]);
      expect(table.tableView()!.prompt).toBe(`Sensor A${channel} seems to be stuck, so that is not taken for a card.`);
      table.do("fault clear", "wait 500");
      expect(table.play(players ? 7 : 17)).toMatchObject({ players: 2, volume: players ? 20 : 0 });
    }
  });

  test("one that stays bright does not turn a card into another", () => {
    const table = machine().start(2);
    table.do("fault stuck-channel channel=2 mv=2000", "wait 1000", "insert 3");
    expect(table.snapshot()).toMatchObject({ code: 7, phase: "turn" });
    expect(table.runs).toEqual([]);
  });

  test("is not suspected of a card that is slammed in at a metre a second", () => {
    for (const code of [3, 15, 23, 27, 4, 14]) {
      const table = machine();
      table.do(`insert ${code} speed=1000`);
      expect(table.snapshot().code).toEqual(code);
      expect(table.tableView()!.prompt).not.toContain("stuck");
    }
  });
});
