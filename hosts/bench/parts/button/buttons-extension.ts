import { buttonsHardware } from "../../../../hardware/parts/button/hardware.js";
import type { PushButton } from "../../../../hardware/virtual/push-button.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import type { Panel } from "../../extension/panel.js";
import { changing, chosen, duration } from "../../lines/fault.js";
import { silently, thenWait, type Action, type Verb } from "../../lines/verb.js";
import { readChoice } from "../../lines/words.js";
import { HOLD_MS, PRESS_MS } from "./extension.js";

/** Up to this many buttons share a row. */
const MAX_COLUMNS = 3;

function buttonOf({ board }: Bench, name: string): PushButton {
  return board.model(buttonsHardware).get(name) as PushButton;
}

function pushFor(ms: number): Verb {
  return {
    usage: "BUTTON",
    read([word = ""], { named }): Action {
      const name = readChoice("button", word, named.buttons ?? []);
      return thenWait((bench) => {
        buttonOf(bench, name).down = true;
        bench.advance(ms);
        buttonOf(bench, name).down = false;
      });
    },
  };
}

export const buttonsExtension: PartExtension = {
  name: "buttons",
  hardware: buttonsHardware,

  verbs: {
    press: pushFor(PRESS_MS),
    hold: pushFor(HOLD_MS),
    button: {
      usage: "BUTTON down|up",
      read([word = "", position = ""], { named }): Action {
        const name = readChoice("button", word, named.buttons ?? []);
        const down = readChoice("button position", position, ["down", "up"]) === "down";
        return silently((bench) => (buttonOf(bench, name).down = down));
      },
    },
  },

  faults: {
    "button-jammed": {
      summary: "A button's contacts stay closed",
      prepare: (options, named) =>
        changing(
          chosen(options, "button", named?.buttons, buttonsHardware),
          { jammed: true },
          duration(options, 10_000),
        ),
    },
    "button-worn": {
      summary: "A button's contacts bounce for `times` as long as a new one's 7 ms",
      prepare(options, named) {
        const button = chosen(options, "button", named?.buttons, buttonsHardware);
        return changing(button, { wear: options.number("times", 5, 2, 50) }, duration(options, 600_000));
      },
    },
  },

  panel(bench): Panel {
    const names = bench.game.named?.buttons ?? [];
    const controls = names.map((name) => ({
      label: name,
      line: `button ${name} down`,
      releaseLine: `button ${name} up`,
      pressed: buttonOf(bench, name).down,
    }));
    const down = controls.filter(({ pressed }) => pressed).map(({ label }) => label);
    const status = down.length > 0 ? `Down: ${down.join(", ")}` : "All up";
    const rows = Math.ceil(names.length / MAX_COLUMNS);
    return {
      title: "Buttons",
      status,
      controls,
      columns: names.length > 2 ? Math.ceil(names.length / rows) : undefined,
    };
  },
};
