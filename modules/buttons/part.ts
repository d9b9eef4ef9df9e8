import { Alarm } from "../io/clock.js";
import { gpio } from "../io/pins.js";
import type { BuilderTest, ByName, PartDefinition, PartTest } from "../machine/part-definition.js";
import { Button } from "../button/button.js";
import { TEST_TIMEOUT_MS, type ButtonPins } from "../button/part.js";

/**
 * `buttons`: several push buttons by name, each from a pin to ground.
 *
 * @example
 * ```ts
 * for (const [name, button] of Object.entries(buttons)) {
 *   button.onAction = (action) => services.console.print(`${action} of ${name}`);
 * }
 * ```
 */
export default Object.freeze<PartDefinition<"buttons", ByName<ButtonPins>, ByName<Button>>>({
  name: "buttons",

  open(wiring, { io, clock }): ByName<Button> {
    const buttons: Record<string, Button> = {};
    for (const [name, { pin }] of Object.entries(wiring)) {
      buttons[name] = new Button({ input: { io: io.Digital, pin }, clock });
    }
    return Object.freeze(buttons);
  },

  stop(buttons): void {
    for (const button of Object.values(buttons)) button.close();
  },

  testWithBuilder: askForEach,
});

/** Asks for one button after another, which also finds two that are swapped. The game gets none of the presses. */
function askForEach(
  buttons: ByName<Button>,
  test: PartTest<ByName<ButtonPins>>,
  done: () => void,
): BuilderTest | undefined {
  const wireOf = (name: string): string => gpio(test.pins[name]?.pin);
  const waiting: string[] = [];
  for (const [name, { down }] of Object.entries(buttons)) {
    const problem = `The button ${name} reads as pressed: let go of it, or look for a short from ${wireOf(name)} to ground`;
    if (down) test.report(`the button ${name}`, [problem]);
    else waiting.push(name);
  }
  if (waiting.length === 0) return undefined;

  const gamesCallbacks = Object.values(buttons).map((button) => ({ button, onAction: button.onAction }));
  const timeout = new Alarm(test.services.clock, () => judge(undefined));
  let wanted = "";

  const end = (): void => {
    timeout.close();
    for (const { button, onAction } of gamesCallbacks) button.onAction = onAction;
  };
  const ask = (): void => {
    wanted = waiting.shift() ?? "";
    timeout.set(TEST_TIMEOUT_MS);
    test.services.console.print(
      `now: press the button ${wanted} (${wireOf(wanted)}) within ${TEST_TIMEOUT_MS / 1000} s`,
    );
  };
  const problemsWith = (pressed: string | undefined): string[] => {
    if (pressed === wanted) return [];
    if (pressed === undefined)
      return [`No press of the button ${wanted}: check ${wireOf(wanted)}, and its wire to ground`];
    return [
      `That press came in as ${pressed}, on ${wireOf(pressed)}: the button ${wanted} belongs on ${wireOf(wanted)}`,
    ];
  };
  const judge = (pressed: string | undefined): void => {
    test.report(`the button ${wanted}`, problemsWith(pressed));
    if (waiting.length > 0) return ask();
    end();
    done();
  };

  for (const [name, button] of Object.entries(buttons)) button.onAction = (): void => judge(name);
  // Each button has a time of its own, so this one runs out only after a long stall.
  const timeoutMs = (waiting.length + 1) * TEST_TIMEOUT_MS;
  ask();
  return {
    timeoutMs,
    onTimeout(): void {
      end();
      test.report("the buttons", problemsWith(undefined));
    },
  };
}
