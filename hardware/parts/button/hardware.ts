import { PushButton } from "../../virtual/push-button.js";
import { eachByName, type ByName } from "../by-name.js";
import { type CircuitBlock } from "../circuit.js";
import type { PartHardware } from "../part-hardware.js";

interface ButtonPins {
  readonly pin: number;
}

/** A switch to ground. */
export const buttonHardware: PartHardware<ButtonPins, PushButton> = {
  name: "button",
  pins: { pin: { role: "pull-up" } },
  attach: (board, { pin }): PushButton => new PushButton(board.clock, board.pins, pin),
  circuit: (pins): CircuitBlock[] => circuit(pins, "Button"),
};

/** Several of them, by name. */
export const buttonsHardware: PartHardware<ByName<ButtonPins>, ReadonlyMap<string, PushButton>> = {
  name: "buttons",
  named: { max: 12, insteadOf: "button" },
  pins: buttonHardware.pins,
  attach: (board, buttons) => eachByName(buttons, (pins) => buttonHardware.attach(board, pins, undefined)),
  circuit: (buttons): CircuitBlock[] =>
    Object.entries(buttons).flatMap(([name, pins]) => circuit(pins, `Button: ${name}`)),
};

function circuit({ pin }: ButtonPins, name: string): CircuitBlock[] {
  return [
    {
      name,
      wires: [
        { from: pin, to: "NO contact" },
        { from: "GND", to: "COM contact" },
      ],
      items: [[1, "Large push button", "Momentary, normally open"]],
    },
  ];
}
