import { elapsedSince, type Clock } from "../io/clock.js";
import { CardError, ReaderFault } from "./errors.js";
import type { SelectedCard } from "./selected-card.js";
import { selectFrames, type CardIdentity } from "./selection.js";
import { subtask, type Task } from "./task.js";

/** Short enough that a card swiped twice, 100 ms apart, arrives twice. */
const SILENCE_MS = 45;
const FEWEST_SILENT_POLLS = 3;
/** Damaged answers suggest that the card is still there, but not for ever. */
const NOISE_MS = 1500;

export type CardWork<Result> = (card: SelectedCard) => Task<Result>;
export type CardResult<Result> = { error: undefined; value: Result } | { error: CardError };

interface Job {
  run(card: SelectedCard): Task;
  fail(error: CardError): void;
}

/** A card that has arrived and not yet left, with the work that waits for it. */
export class TrackedCard {
  readonly identity: CardIdentity;
  readonly #clock: Clock;
  readonly #jobs: Job[] = [];
  #selectFrames: Uint8Array[] | undefined;
  #seenAt = 0;
  #silentSince = 0;
  #silentPolls = 0;

  constructor(identity: CardIdentity, clock: Clock) {
    this.identity = identity;
    this.#clock = clock;
    this.record("answer");
  }

  get selectFrames(): readonly Uint8Array[] {
    return (this.#selectFrames ??= selectFrames(this.identity.uid));
  }

  record(outcome: "answer" | "silence" | "damaged"): void {
    if (outcome === "answer") this.#seenAt = this.#clock.Time.ticks;
    if (outcome !== "silence") this.#silentPolls = 0;
    else if (this.#silentPolls++ === 0) this.#silentSince = this.#clock.Time.ticks;
  }

  get hasLeft(): boolean {
    const clock = this.#clock;
    if (this.#silentPolls >= FEWEST_SILENT_POLLS && elapsedSince(clock, this.#silentSince) >= SILENCE_MS) return true;
    return elapsedSince(clock, this.#seenAt) >= NOISE_MS;
  }

  enqueue<Result>(work: CardWork<Result>, onDone: (result: CardResult<Result>) => void): void {
    const fail = (error: CardError): void => onDone({ error });
    function* run(card: SelectedCard): Task {
      let value: Result;
      try {
        value = yield* subtask(work(card));
      } catch (error) {
        if (error instanceof CardError) return fail(error);
        if (error instanceof ReaderFault) fail(new CardError("reader"));
        throw error;
      }
      onDone({ error: undefined, value });
    }
    this.#jobs.push({ run, fail });
  }

  nextJob(): Job | undefined {
    return this.#jobs.shift();
  }

  abandonJobs(): void {
    for (const job of this.#jobs.splice(0)) job.fail(new CardError("gone"));
  }
}
