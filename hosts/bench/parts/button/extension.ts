import { buttonHardware } from "../../../../hardware/parts/button/hardware.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import type { Control, Panel } from "../../extension/panel.js";
import { silently, thenWait, type Action, type Verb } from "../../lines/verb.js";
import { readChoice } from "../../lines/words.js";

export const PRESS_MS = 100;
/** A little over the three seconds that make a hold. */
export const HOLD_MS = 3100;

export const PUSH: Control = { label: "Push", line: "button down", releaseLine: "button up" };

function setDown({ board }: Bench, down: boolean): void {
  board.model(buttonHardware).down = down;
}

function pushFor(ms: number): Verb {
  const push = (bench: Bench): void => {
    setDown(bench, true);
    bench.advance(ms);
    setDown(bench, false);
  };
  return { usage: "", read: () => thenWait(push) };
}

export const buttonExtension: PartExtension = {
  name: "button",
  hardware: buttonHardware,

  verbs: {
    press: pushFor(PRESS_MS),
    hold: pushFor(HOLD_MS),
    button: {
      usage: "down|up",
      read([word = ""]): Action {
        const down = readChoice("button position", word, ["down", "up"]) === "down";
        return silently((bench) => setDown(bench, down));
      },
    },
  },

  panel({ board }): Panel {
    const { down } = board.model(buttonHardware);
    return { title: "Button", status: down ? "Down" : "Up", controls: [{ ...PUSH, pressed: down }] };
  },
};
