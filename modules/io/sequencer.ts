import { Alarm, type Clock } from "./clock.js";

/** Plays timed steps one after another: the notes of a tune, the frames of an animation. */
export class Sequencer<Step extends { readonly ms: number }> {
  readonly #alarm: Alarm;
  readonly #onStep: (step: Step | undefined) => void;
  #steps: readonly Step[] = [];
  #next = 0;

  /** `onStep` gets each step as it begins, and `undefined` after the last. */
  constructor(clock: Clock, onStep: (step: Step | undefined) => void) {
    this.#onStep = onStep;
    this.#alarm = new Alarm(clock, () => this.#advance());
  }

  get playing(): boolean {
    return this.#alarm.armed;
  }

  /** Replaces whatever is playing. */
  play(steps: readonly Step[]): void {
    this.#steps = steps;
    this.#next = 0;
    this.#advance();
  }

  /** Ends whatever is playing, without calling `onStep`. */
  stop(): void {
    this.#alarm.cancel();
  }

  close(): void {
    this.#alarm.close();
  }

  #advance(): void {
    const step = this.#steps[this.#next++];
    if (step) this.#alarm.set(step.ms);
    else this.#alarm.cancel();
    this.#onStep(step);
  }
}
