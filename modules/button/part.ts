import { gpio } from "../io/pins.js";
import type { BuilderTest, PartDefinition } from "../machine/part-definition.js";
import { Button } from "./button.js";

export interface ButtonPins {
  readonly pin: number;
}

/** How long the self-test waits for a press. */
export const TEST_TIMEOUT_MS = 10_000;

/**
 * `button`: a push button from a pin to ground.
 *
 * @example
 * ```ts
 * button.onAction = (action) => services.console.print(action); // "press", or "hold" after 3 s
 * ```
 */
export default Object.freeze<PartDefinition<"button", ButtonPins, Button>>({
  name: "button",
  open: ({ pin }, { io, clock }): Button => new Button({ input: { io: io.Digital, pin }, clock }),
  stop: (button): void => button.close(),

  testWithBuilder(button, test, done): BuilderTest | undefined {
    const wire = gpio(test.pins.pin);
    if (button.down) {
      const problem = `The button reads as pressed: let go of it, or look for a short from ${wire} to ground`;
      test.report("the button", [problem]);
      return undefined;
    }

    // The next press is the test's, and the game does not get it.
    const gamesCallback = button.onAction;
    const end = (problems: string[]): void => {
      button.onAction = gamesCallback;
      test.report("the button", problems);
    };
    button.onAction = (): void => {
      end([]);
      done();
    };
    test.services.console.print(`now: press the button (${wire}) within ${TEST_TIMEOUT_MS / 1000} s`);
    return {
      timeoutMs: TEST_TIMEOUT_MS,
      onTimeout: () => end([`No press of the button: check ${wire}, and the button's wire to ground`]),
    };
  },
});
