import { expect, test } from "@jest/globals";
import { pedestals } from "../support/pedestals.js";

function listening() {
  const { bench, latest } = pedestals();
  const heard: string[] = [];
  for (const [name, button] of Object.entries(latest.buttons))
    button.onAction = (action) => heard.push(`${action} ${name}`);
  return { bench, heard };
}

test("each button reports its own presses and holds, even while another is down", () => {
  const { bench, heard } = listening();
  bench.do("press open", "button open down", "press LIGHT", "button open up", "wait 100", "hold light");
  expect(heard).toEqual(["press open", "press light", "press open", "hold light"]);
});

test("worn contacts still give one press", () => {
  const { bench, heard } = listening();
  bench.do("fault button-worn button=light", "press light");
  expect(heard).toEqual(["press light"]);
});

test("the self-test asks for each in turn, and the game gets only the presses after it", () => {
  const { bench, heard } = listening();
  bench.do("console selftest", "press open", "press light", "press light");
  expect(bench.terminal.reply!.slice(-5)).toEqual([
    "now: press the button open (GPIO 13) within 10 s",
    "ok: the button open",
    "now: press the button light (GPIO 32) within 10 s",
    "ok: the button light",
    "selftest: no faults sensed",
  ]);
  expect(heard).toEqual(["press light"]);
});

test.each([
  [
    "swapped",
    [],
    ["press light", "press light"],
    "That press came in as light, on GPIO 32: the button open belongs on GPIO 13",
  ],
  [
    "cut",
    ["fault cut gpio=13"],
    ["press open", "wait 9000", "press light"],
    "No press of the button open: check GPIO 13",
  ],
  ["jammed", ["fault button-jammed button=open", "wait 50"], ["press light"], "The button open reads as pressed"],
])("the self-test finds a button that is %s, and goes on to the next", (_, before, during, problem) => {
  const { bench } = listening();
  bench.do(...before, "console selftest", ...during);
  expect(bench.terminal.reply).toContainEqual(expect.stringContaining(`FAULT: ${problem}`));
  expect(bench.terminal.reply!.slice(-2)).toEqual(["ok: the button light", "selftest: 1 fault sensed"]);
});
