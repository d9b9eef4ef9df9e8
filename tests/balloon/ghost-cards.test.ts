/** No card is played unless one has really come in, whatever the light and the sensors do. */
import { describe, expect, test } from "@jest/globals";
import { BalloonTable } from "../support/balloon.js";
import { range } from "../support/hex.js";

const stuck = (channel: number, mv = 0) => `fault stuck-channel channel=${channel} mv=${mv} ms=3000`;
const leds = (percent: number, channel = -1) => `fault dim-leds percent=${percent} channel=${channel}`;
const leak = (lux: number) => `fault light-leak lux=${lux}`;

/** With the slot empty. Dark on A2 is The Brink, on A0 and A1 Gust, and on all but A0 Whisper. */
const GHOSTS = {
  "a flash, dimmer LEDs, and later a stuck sensor": [leak(3415), "wait 300", leds(50), leak(0), "wait 1500", stuck(2)],
  "two sensors that stick together": [stuck(0), stuck(1)],
  "two LEDs that fail together": [leds(0, 0), leds(0, 1)],
  "four LEDs that fail together": range(4, 1).map((channel) => leds(0, channel)),
  "an LED that fails as the light dims": [leds(60), leds(0, 2)],
  "an LED that fails while the light is dim": [leds(60), "wait 100", leds(0, 2), "wait 500", leds(100)],
  "a sensor that sticks in a blink of the light": [leds(40), "wait 40", stuck(2), "wait 20", leds(100)],
  "a sensor that sticks as a flash ends": [leak(3000), "wait 500", leak(0), "wait 30", stuck(2)],
  "a sensor that sticks in a stall": ["fault stall ms=300", leds(60), stuck(2), "wait 800", leds(100)],
  "a sensor that is stuck bright as the light goes out": [stuck(0, 3300), "wait 300", leds(0)],
  "light that fades away": [20, 12, 9, 7, 5, 4, 3].flatMap((percent) => [leds(percent), "wait 400"]),
  "light that goes out, and creeps back": [0, 5, 7, 9, 12, 20].flatMap((percent) => [leds(percent), "wait 400"]),
};

describe.each(["classic", "adaptive"])("with the %s decoder", (decoder) => {
  const machine = (seed = 1) => {
    const table = new BalloonTable({ seed });
    return decoder === "adaptive" ? table.calibrate() : table;
  };
  const cardsPlayed = (table: BalloonTable) => table.tableView()!.punched!.cardsPlayed;

  test.each(Object.entries(GHOSTS))("%s: no card is played, and the next real one is", (_, lines) => {
    for (const seed of range(3, 1)) {
      const table = machine(seed).start(2);
      table.do("wait 2000", ...lines, "wait 1000", "fault clear", "wait 1000");
      expect(table.snapshot()).toMatchObject({ phase: "turn", player: 1 });
      expect(cardsPlayed(table)).toBe(0);
      expect(table.play(7).volume).toBe(20);
    }
  });

  test("a flash that makes a resting card look gone does not play it again", () => {
    const table = machine().start(2);
    table.do("insert 6", "wait 1500", leak(3000), "wait 600", leak(0), "wait 2000");
    expect(cardsPlayed(table)).toBe(1);
  });

  // Dark on A2 is The Brink itself. The classic thresholds are too low to see its edge pass, as the manual says.
  const channels = decoder === "adaptive" ? [2, 3] : [3];
  test.each(channels)("The Brink is pulled out, and A%i sticks at once: no balloon is sized", (channel) => {
    for (const delayMs of range(12).map((step) => 25 * step)) {
      const table = machine();
      table.do("slide 27", "wait 800", "slide out speed=115", `wait ${delayMs}`);
      table.do(`fault stuck-channel channel=${channel} mv=0 ms=10000`, "wait 5000");
      expect({ delayMs, pump: table.snapshot().pump }).toEqual({ delayMs, pump: false });
    }
  });

  test("two sensors that fail just after boot choose no players", () => {
    const table = machine();
    table.do("fault crash", "wait 800", stuck(2), stuck(3), "wait 12000");
    expect(table.snapshot()).toMatchObject({ phase: "lobby", players: 0 });
  });

  test("a ghost that could be a card that was missed says what to do", () => {
    const table = machine();
    table.do(stuck(1), stuck(2), "wait 500");
    expect(table.tableView()!.prompt).toBe("No card was seen coming in. Slide it in again, or check sensor A1.");
  });

  test("a card is taken wherever a pause of 40 ms falls on its way in", () => {
    const table = machine().start(2);
    for (const step of range(12)) {
      table.do("slide 1 speed=300", `wait ${10 * step}`, "fault stall ms=40", "wait 500", "remove");
      expect(cardsPlayed(table)).toBe(step + 1);
    }
  });

  test("a card that waits on the edge of its holes is taken once, when it is pushed home", () => {
    const table = machine().start(2);
    table.do("slide 7 pause=1500 at=13", "wait 1400");
    expect(cardsPlayed(table)).toBe(0);
    expect(table.do("wait 3000", "remove")).toMatchObject({ player: 2, volume: 20 });
  });

  test.each([
    ["two holes", ["light 950 60 60 60 950"], 2],
    ["three holes", ["light 950 950 950 950 950", "wait 3000", "light 950 950 60 60 950"], 3],
    ["four holes, after darkness", ["light 60 60 60 60 60", "wait 50", "light 950 950 950 60 950"], 5],
  ])("the line light plays a card with %s", (_, lines, players) => {
    expect(machine().do(...lines, "wait 300").players).toBe(players);
  });
});
