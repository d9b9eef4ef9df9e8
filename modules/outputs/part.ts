import { gpio } from "../io/pins.js";
import type { ByName, Hazard, PartDefinition, SafeOutputs } from "../machine/part-definition.js";
import type { OutputLimits } from "./heat.js";
import { OutputPin } from "./output-pin.js";
import { SwitchedOutput } from "./switched-output.js";

/** One output's entry in a pin map. The limits are there, and not in the game, because they belong to the load. */
export interface OutputWiring extends OutputLimits {
  readonly pin: number;
  /** The level that switches the load on. */
  readonly active: "high" | "low";
}

export interface HeldPins extends SafeOutputs {
  readonly pins: ByName<OutputPin>;
}

const HEAT_VERSION = 1;
/** The self-test switches each output on for this long, and starts one every `TEST_STEP_MS`. */
const TEST_MS = 500;
const TEST_STEP_MS = 1000;

/**
 * `outputs`: relays, locks and lamps by name. Each is off at boot and after a crash, and has a time limit that no game can lift.
 *
 * @example
 * ```ts
 * outputs.lock.on(5000); // It goes off by itself.
 * ```
 */
export default Object.freeze<PartDefinition<"outputs", ByName<OutputWiring>, ByName<SwitchedOutput>, HeldPins>>({
  name: "outputs",

  hazards(wiring): ByName<Hazard> {
    const hazards: Record<string, Hazard> = {};
    for (const [name, { pin, active }] of Object.entries(wiring)) {
      hazards[`switched ${name}`] = { pin, activeLow: active === "low" };
    }
    return hazards;
  },

  makeSafe(wiring, io): HeldPins {
    const pins: Record<string, OutputPin> = {};
    for (const [name, entry] of Object.entries(wiring)) pins[name] = new OutputPin(io.Digital, entry);
    const lock = (): void => {
      for (const pin of Object.values(pins)) pin.lock();
    };
    return { pins, lock };
  },

  open(wiring, { clock, records, console }, { pins }): ByName<SwitchedOutput> {
    const outputs: Record<string, SwitchedOutput> = {};
    for (const [name, entry] of Object.entries(wiring)) {
      const record = records.open(`output${entry.pin}`, HEAT_VERSION, { portable: false });
      const warn = (restMs: number): void =>
        console.print(`warning: ${name} reached the pin map's maxOnMs of ${entry.maxOnMs}, and rests for ${restMs} ms`);
      outputs[name] = new SwitchedOutput({ pin: pins[name] as OutputPin, limits: entry, clock, record, warn });
    }
    return Object.freeze(outputs);
  },

  stop(outputs): void {
    for (const output of Object.values(outputs)) output.close();
  },

  status: (outputs): string[] => Object.entries(outputs).map(([name, output]) => `${name} is ${stateOf(output)}`),

  /** One after another, so that two that are swapped can be told apart. */
  testOutputs(outputs, { pins, gameIsBusy, services }): string[] {
    let delayMs = 0;
    return Object.entries(outputs).map(([name, output]) => {
      if (gameIsBusy || stateOf(output) !== "off")
        return `skipped: the output ${name}, because the machine is using it`;
      const { pin, maxOnMs } = pins[name] as OutputWiring;
      const ms = Math.min(TEST_MS, maxOnMs);
      const pulse = (): void => {
        if (stateOf(output) === "off") output.on(ms);
      };
      services.clock.Timer.set(pulse, delayMs);
      const when = delayMs === 0 ? "now" : `in ${delayMs / 1000} s`;
      delayMs += TEST_STEP_MS;
      const advice =
        'If it stays off, check that wire and its supply. If it is on at all other times, "active" is wrong';
      return `look: the output ${name} (${gpio(pin)}) should go on ${when}, for ${ms} ms. ${advice}`;
    });
  },
});

function stateOf({ isOn, resting }: SwitchedOutput): "on" | "off" | "resting" {
  if (isOn) return "on";
  return resting ? "resting" : "off";
}
