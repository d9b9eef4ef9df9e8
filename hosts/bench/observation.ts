import type { VirtualBoard } from "../../hardware/virtual/board.js";
import type { LedColour } from "../../modules/machine/platform.js";

export interface Tone {
  readonly hz: number;
  /** From 0, which is silence, to 1. */
  readonly loudness: number;
}

/** What someone at the table sees. All of it is read from the pins and the chip models. */
export interface Observation {
  readonly powered: boolean;
  readonly matrix: { readonly rows: readonly number[]; readonly brightness: number } | undefined;
  readonly leds: Readonly<Record<LedColour, boolean>> | undefined;
}

export function observe(board: VirtualBoard): Observation {
  const { matrix, pins, pinMap } = board;
  const lit = (pin: number): boolean => pins.level(pin) === 1;
  const { leds } = pinMap;
  return {
    powered: board.esp32 !== undefined,
    matrix: matrix && { rows: matrix.rows, brightness: matrix.brightness },
    leds: leds && { red: lit(leds.red), green: lit(leds.green), yellow: lit(leds.yellow) },
  };
}

export function toneOf({ pins, pinMap }: VirtualBoard): Tone {
  const wave = pinMap.buzzer && pins.wave(pinMap.buzzer.pin);
  if (!wave || wave.duty === 0 || wave.duty === 1) return { hz: 0, loudness: 0 };
  // The strength of a pulse wave's fundamental.
  return { hz: wave.hz, loudness: Math.sin(Math.PI * wave.duty) };
}
