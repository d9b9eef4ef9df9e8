import type { Digital, DigitalClass } from "../io/classes.js";
import { Alarm, elapsedSince, type Clock } from "../io/clock.js";
import { MAX_PLANNED_MS, type DutyLimit } from "./duty-limit.js";

/** What the air is doing: nothing, being pumped `in`, or being let `out`. */
export type Flow = "off" | "in" | "out";

/** The motor's and the valve's pins. They are never both high, and never closed, because closing a pin pulls it up. */
export class PumpOutputs {
  readonly #motor: Digital;
  readonly #valve: Digital;
  #locked = false;

  /** Switches both off. */
  constructor(io: DigitalClass, pins: { motor: number; valve: number }) {
    this.#motor = new io({ pin: pins.motor, mode: io.Output, initialValue: 0 });
    this.#valve = new io({ pin: pins.valve, mode: io.Output, initialValue: 0 });
  }

  /** Switches both off until the next restart. */
  lock(): void {
    this.set("off");
    this.#locked = true;
  }

  /** Sets both pins for a flow, with no time limit. It does nothing after `lock`. */
  set(flow: Flow): void {
    if (this.#locked) return;
    if (flow !== "in") this.#motor.write(0);
    this.#valve.write(flow === "out" ? 1 : 0);
    if (flow === "in") this.#motor.write(1);
  }
}

/** The motor waits at least this long before it starts, so that the valve has shut. */
const VALVE_SHUT_MS = 20;

/** Runs the motor or opens the valve for a time, within limits that no caller can lift. */
export class Pump {
  /** Called after each change of the pins, with the flow that has ended and how long it really lasted. */
  onSwitch: ((ended: Flow, ms: number) => void) | undefined;
  readonly #outputs: PumpOutputs;
  readonly #clock: Clock;
  readonly #duty: DutyLimit;
  readonly #alarm: Alarm;
  #flow: Flow = "off";
  #sinceTicks = 0;
  #cooling = false;
  #next: (() => void) | undefined;

  /** Takes over the outputs, and the duty limit that guards the motor. */
  constructor(outputs: PumpOutputs, clock: Clock, duty: DutyLimit) {
    this.#outputs = outputs;
    this.#clock = clock;
    this.#duty = duty;
    this.#alarm = new Alarm(clock, () => this.#next?.());
  }

  /** Which way the air is moving. */
  get flow(): Flow {
    return this.#flow;
  }

  /** How long the present flow has lasted. */
  get flowMs(): number {
    return this.#flow === "off" ? 0 : elapsedSince(this.#clock, this.#sinceTicks);
  }

  /** Whether a run is waiting for the motor to cool, or for the valve to shut. */
  get resting(): boolean {
    return this.#flow === "off" && this.#alarm.armed;
  }

  /** Whether a run is waiting for the motor to cool. */
  get cooling(): boolean {
    return this.#cooling && this.#alarm.armed;
  }

  /** Runs the motor, for 30 s at most, in place of any other run. If it must cool first, the whole run waits. */
  inflate(wantedMs: number, onDone: () => void): void {
    this.stop();
    const ms = Math.min(wantedMs, MAX_PLANNED_MS);
    const restMs = this.#duty.restBefore(ms);
    this.#after(Math.max(VALVE_SHUT_MS, restMs), () => {
      this.#duty.starting(ms);
      // Storing the running time can take a whole callback, so the motor starts in the next.
      this.#after(0, () => this.#run("in", ms, onDone));
    });
    this.#cooling = restMs > VALVE_SHUT_MS;
  }

  /** Opens the valve for `ms`, in place of any other run. */
  vent(ms: number, onDone: () => void): void {
    this.stop();
    this.#run("out", ms, onDone);
  }

  /** Moves no air, and calls back on the next tick. */
  pause(onDone: () => void): void {
    this.stop();
    this.#after(0, onDone);
  }

  /** Switches the motor and the valve off. The run's callback is not called. */
  stop(): void {
    this.#alarm.cancel();
    this.#switchTo("off");
  }

  /** Stops, and releases the timers. */
  close(): void {
    this.stop();
    this.#alarm.close();
    this.#duty.close();
  }

  #run(flow: Flow, ms: number, onDone: () => void): void {
    // The timer is set before the pin, so that nothing can fail in between.
    this.#after(ms, () => {
      this.stop();
      onDone();
    });
    this.#switchTo(flow);
  }

  #after(ms: number, next: () => void): void {
    this.#next = next;
    this.#cooling = false;
    this.#alarm.set(Math.round(ms));
  }

  #switchTo(flow: Flow): void {
    const ended = this.#flow;
    const ms = this.flowMs;
    if (flow === ended) return;
    this.#outputs.set(flow);
    this.#flow = flow;
    this.#sinceTicks = this.#clock.Time.ticks;
    if (ended === "in") this.#duty.ended(ms);
    this.onSwitch?.(ended, ms);
  }
}
