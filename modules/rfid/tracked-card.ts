import { elapsedSince, type Clock } from "../io/clock.js";
import { CardError, ReaderFault } from "./errors.js";
import type { SelectedCard } from "./selected-card.js";
import { selectFrames, type CardIdentity, type SelectResult } from "./selection.js";
import { freezeTasks, NEXT_CALLBACK, type Task } from "./task.js";

/** Silence after which a card has left. It is short enough that a card swiped twice, 100 ms apart, arrives twice. */
const SILENCE_MS = 45;
const MIN_SILENT_POLLS = 3;
/** If another card's work took much of that time, as many polls are needed as would otherwise have fitted in it. */
const MIN_INTERRUPTED_POLLS = 4;
/** How long a card is kept on damaged answers alone. They suggest that it is still there, but not for ever. */
const MAX_NOISE_MS = 1500;
/** Noisy polls needed to give a card up. Time alone will not do: it also passes in a stall. */
const MIN_NOISY_POLLS = 20;
/** The longer silence that is allowed in noise, or at the field's edge, until a card has answered this many polls. */
const WEAK_SIGNAL_SILENCE_MS = 250;
const WEAK_SIGNAL_POLLS = 100;
/** Silent polls that are needed then. Time alone will not do: a PN532 takes 40 ms over one poll of three cards. */
const MIN_WEAK_SIGNAL_SILENT_POLLS = 10;

/** Reads or writes a selected card's memory. Write it as a generator function, and `yield*` each operation. */
export type CardWork<Result> = (card: SelectedCard) => Task<Result>;
/** What `CardWork` returned, or the error that ended it. */
export type CardResult<Result> = { error: undefined; value: Result } | { error: CardError };

/** Work that waits for its card to be selected. */
class Job<Result> {
  readonly #work: CardWork<Result>;
  readonly #onDone: (result: CardResult<Result>) => void;

  constructor(work: CardWork<Result>, onDone: (result: CardResult<Result>) => void) {
    this.#work = work;
    this.#onDone = onDone;
  }

  /** The work, `onDone`, and whatever the driver does next, each get a callback of their own. */
  *run(card: SelectedCard): Task {
    let result: CardResult<Result>;
    try {
      result = { error: undefined, value: (yield this.#work(card)) as Result };
    } catch (error) {
      if (error instanceof ReaderFault) this.fail(new CardError("reader"));
      if (!(error instanceof CardError)) throw error;
      result = { error };
    }
    yield NEXT_CALLBACK;
    this.#onDone(result);
    yield NEXT_CALLBACK;
  }

  fail(error: CardError): void {
    this.#onDone({ error });
  }
}

/** A job, whatever its result. */
type AnyJob = Pick<Job<never>, "run" | "fail">;

/** A card that has arrived and not yet left, with the work that waits for it. */
export class TrackedCard {
  readonly identity: CardIdentity;
  readonly #clock: Clock;
  readonly #jobs: AnyJob[] = [];
  #selectFrames: Uint8Array[] | undefined;
  #missedSince = 0;
  #missedPolls = 0;
  #silentSince = 0;
  #silentPolls = 0;
  #silentPollsNeeded = MIN_SILENT_POLLS;
  #weakSignalPolls = 0;

  constructor(identity: CardIdentity, clock: Clock) {
    this.identity = identity;
    this.#clock = clock;
  }

  /** The SELECT frames for this card. They are made once, so that a poll need not. */
  get selectFrames(): readonly Uint8Array[] {
    return (this.#selectFrames ??= selectFrames(this.identity.uid));
  }

  /** Counts the result of one poll. */
  record(result: SelectResult): void {
    if (result === "answer") {
      if (this.#weakSignalPolls > 0) this.#weakSignalPolls--;
      this.#missedPolls = 0;
    } else {
      if (this.#missedPolls === 0) this.#missedSince = this.#clock.Time.ticks;
      this.#missedPolls++;
    }
    if (result === "answer" || result === "damaged") return this.discountSilence();
    if (this.#silentPolls === 0) {
      this.#silentSince = this.#clock.Time.ticks;
      this.#silentPollsNeeded = MIN_SILENT_POLLS;
    }
    this.#silentPolls++;
  }

  /** Whether the card failed to answer its last poll. */
  get missed(): boolean {
    return this.#missedPolls > 0;
  }

  /** Whether it lies still in good reception, with no work waiting. */
  get isResting(): boolean {
    return this.#missedPolls === 0 && this.#weakSignalPolls === 0 && this.#jobs.length === 0;
  }

  /** Allows the card a longer silence for a while. */
  allowForNoise(): void {
    this.#weakSignalPolls = WEAK_SIGNAL_POLLS;
  }

  /** Records that the polls have stopped for a while. */
  noteInterruption(): void {
    this.#silentPollsNeeded = MIN_INTERRUPTED_POLLS;
  }

  /** Starts the count of silent polls again. */
  discountSilence(): void {
    this.#silentPolls = 0;
  }

  /** Whether the card has been silent, or unreadable, for long enough to be given up. */
  get hasLeft(): boolean {
    const clock = this.#clock;
    const isWeak = this.#weakSignalPolls > 0;
    const silenceMs = isWeak ? WEAK_SIGNAL_SILENCE_MS : SILENCE_MS;
    const enoughPolls = this.#silentPolls >= (isWeak ? MIN_WEAK_SIGNAL_SILENT_POLLS : this.#silentPollsNeeded);
    if (enoughPolls && elapsedSince(clock, this.#silentSince) >= silenceMs) return true;
    return this.#missedPolls >= MIN_NOISY_POLLS && elapsedSince(clock, this.#missedSince) >= MAX_NOISE_MS;
  }

  /** Queues work for the next time that the card is selected. */
  enqueue<Result>(work: CardWork<Result>, onDone: (result: CardResult<Result>) => void): void {
    this.#jobs.push(new Job(work, onDone));
  }

  nextJob(): AnyJob | undefined {
    return this.#jobs.shift();
  }

  abandonJobs(): void {
    for (const job of this.#jobs.splice(0)) job.fail(new CardError("gone"));
  }
}

freezeTasks(Job);
