import { describe, expect, test } from "@jest/globals";
import { POP } from "../../games/balloon/art.js";
import { BalloonTable, PLAYER } from "../support/balloon.js";
import { range } from "../support/hex.js";

const promptOf = (table: BalloonTable) => table.tableView()!.prompt;

/** Every prompt and picture of the next `ms`, looked at each millisecond. */
function watch(table: BalloonTable, ms: number) {
  const moments = range(ms).map(() => (table.advance(1), { prompt: promptOf(table), picture: `${table.rows}` }));
  return { prompts: moments.map(({ prompt }) => prompt).join(), pictures: moments.map(({ picture }) => picture) };
}

test.each([
  ["The Brink before a game", 0, ["insert 27"], "Keep holding The Brink to size the balloon, or pull it out."],
  [
    "an unpunched card before a game",
    0,
    ["insert blank", "wait 1000"],
    "Keep holding an unpunched card to calibrate. Push any other card all the way in.",
  ],
  ["a calibration with no card", 0, ["console levels learn"], "Calibrating: put an unpunched card in."],
  ["a card that was in at boot", 0, ["insert 27", "power-cycle"], "Pull the card out."],
  ["an effect before a game", 0, ["insert 7"], "Gust cannot be played now. Pull the card out."],
  ["a player card in a turn", 2, ["insert 19"], "Player 3 cannot be played now. Keep holding it to abandon the round."],
  ["a player card that has been held", 2, ["insert 19", "wait 3000"], "The round is abandoned. Pull the card out."],
  ["a running effect", 2, ["insert 7"], "Player 1 plays Gust."],
  ["an effect that has ended", 2, ["insert 7", "wait 2000"], "Player 1 plays Gust. Pull the card out."],
  ["a card that needs a target", 2, ["insert 10"], "Player 1 plays Hiccup. Pull the card out."],
])("the prompt for %s", (_, players, lines, prompt) => {
  const table = new BalloonTable();
  if (players) table.start(players);
  table.do(...lines);
  expect(promptOf(table)).toBe(prompt);
});

test("a cold pump is never said to be cooling down", () => {
  const table = new BalloonTable().start(2);
  table.do("slide 7");
  expect(watch(table, 600).prompts).not.toContain("cooling");
});

describe.each([
  ["off", true],
  ["on", false],
])("a loss with no-burst %s", (setting, pops) => {
  const losing = () => {
    const table = new BalloonTable();
    table.do(`console set no-burst ${setting}`);
    table.start(2).play(27);
    table.do("slide 7");
    return watch(table, 1200);
  };

  test(`says Pop: ${pops}`, () => {
    expect(losing().prompts).toContain(`${pops ? "Pop!" : "Too full!"} Player 2 loses.`);
  });

  test(`shows a pop on the matrix: ${pops}`, () => {
    expect(losing().pictures.includes(`${POP[1]}`)).toBe(pops);
  });
});

test("the view has the direction of play", () => {
  const table = new BalloonTable().start(3);
  table.play(3);
  expect(table.tableView()!.punched!.direction).toBe(-1);
});

test("the view has the effects that wait for each player, and a fuse while it burns", () => {
  const table = new BalloonTable().start(4);
  table.play(4, 10, PLAYER[4], 11, PLAYER[4]);
  expect(table.tableView()!.punched!.effects).toEqual([["Slow Leak"], [], [], ["Hiccup", "Short Fuse"]]);
});
