import type { Digital, DigitalClass, PinConnection, SPI, SPIConnection } from "../io/classes.js";
import type { Clock } from "../io/clock.js";
import { inRange } from "../io/range.js";
import type { CardReader, ReaderHealth } from "./card-reader.js";
import { Handover, SILENCE, type ChipOpener, type Exchanger, type IdlePoller, type Setup } from "./chip.js";
import { CardError, ReaderFault } from "./errors.js";
import { Presence, type Sample } from "./presence.js";
import { halt, wake, WUPA, type CardIdentity } from "./selection.js";
import { freezeTasks, TaskRunner, type Task } from "./task.js";
import type { CardResult, CardWork } from "./tracked-card.js";

/** What a reader is constructed with, whatever its chip. */
export interface ReaderOptions {
  /** The SPI connection. Its select pin goes to an MFRC522's SDA, or a PN532's SS. */
  sensor: SPIConnection;
  /** The pin that goes to an MFRC522's RST, or a PN532's RSTPD_N. Without it, the driver starts afresh by commands. */
  reset?: PinConnection<DigitalClass>;
  /** The timers and the tick counter. */
  clock: Clock;
  /** Any value of the caller's own. It becomes the instance's `target`. */
  target?: unknown;
  /** Called when a card has arrived or left. `sample` then says which. */
  onSample?: (this: PollingReader) => void;
  /** Called when `health` has changed. */
  onHealth?: (this: PollingReader, health: ReaderHealth) => void;
}

/** What can be changed while a reader is open. */
export interface ReaderConfiguration {
  /** Receiver gain, 0 to 7. The highest gains read a close card worse, not better. */
  gain: number;
}

/** The gain until it is configured: 33 dB. */
export const DEFAULT_GAIN = 4;
/** The pause between one poll for cards and the next. */
const POLL_GAP_MS = 9;
/** How often all of the chip's configuration is read back. */
const POLLS_PER_FULL_CHECK = 50;
/** The most changes that wait for `sample`. Past it, the oldest is dropped. */
const MAX_SAMPLES = 16;
const RETRY_MS = 200;

/** The milliseconds until the driver's next step, or `undefined` while the lookout polls in its place. */
type Wait = number | undefined;

/** What the `MFRC522` and the `PN532` have in common. It polls for cards on a timer, and recovers from its own faults. */
export class PollingReader implements CardReader {
  /** The `target` option: any value of the caller's own, as in ECMA-419. */
  target: unknown;
  /** Called when a card has arrived or left. `sample` then says which. */
  onSample: ReaderOptions["onSample"];
  /** Called when `health` has changed. */
  onHealth: ReaderOptions["onHealth"];

  readonly #spi: SPI;
  readonly #resetPin: Digital | undefined;
  readonly #Timer: Clock["Timer"];
  /** Takes the next step. A tap sets it a dozen times, so it is a bare timer: an `Alarm` would cost twice as much. */
  readonly #timer: object;
  readonly #setup: Setup;
  readonly #transceiver: Exchanger;
  readonly #presence: Presence;
  readonly #lookout: IdlePoller;
  readonly #samples: Sample[] = [];
  readonly #tasks = new TaskRunner();
  /** Whether an idle poll has sent its WUPA, and waits for a card's answer. */
  #awaitingAtqa = false;
  #gain = DEFAULT_GAIN;
  #health: ReaderHealth = "starting";
  #arrivals = 0;
  #faults = 0;
  #restartWanted = false;
  #running = false;
  #closed = false;

  /** @internal */
  constructor({ sensor, reset, clock, target, onSample, onHealth }: ReaderOptions, openChip: ChipOpener) {
    this.target = target;
    this.onSample = onSample;
    this.onHealth = onHealth;
    this.#spi = new sensor.io({ hz: 4_000_000, mode: 0, active: 0, ...sensor });
    try {
      this.#resetPin = reset && new reset.io({ pin: reset.pin, mode: reset.io.Output, initialValue: 1 });
    } catch (error) {
      this.#spi.close();
      throw error;
    }
    this.#Timer = clock.Timer;
    this.#timer = clock.Timer.set(this.#step.bind(this), 0, 1);
    const { setup, transceiver, lookout } = openChip({
      spi: this.#spi,
      resetPin: this.#resetPin,
      clock,
      onHandover: (why) => this.#takeOver(why),
      onExchangeDone: () => this.#Timer.schedule(this.#timer, 0, 1),
    });
    this.#setup = setup;
    this.#transceiver = transceiver;
    this.#lookout = lookout;
    this.#presence = new Presence(transceiver, setup, clock, (sample) => this.#report(sample));
    this.#tasks.start(this.initialise());
  }

  /** Whether the chip works. After a fault the driver keeps trying to recover. */
  get health(): ReaderHealth {
    return this.#health;
  }

  /** Counts since construction, and the chip's version byte once it has answered. */
  get statistics(): { arrivals: number; faults: number; cards: number; version: number | undefined } {
    const { version } = this.#setup;
    return { arrivals: this.#arrivals, faults: this.#faults, cards: this.#presence.count, version };
  }

  /** The cards that have arrived and not left. */
  get cards(): CardIdentity[] {
    return this.#presence.identities;
  }

  /** Whether cards lie there that cannot be told apart. */
  get crowded(): boolean {
    return this.#presence.crowded;
  }

  /** False if the last pulse on the reset pin had no effect, as with a loose wire. */
  get resetPinWorks(): boolean {
    return this.#setup.resetPinWorks;
  }

  /** Resets and reconfigures the chip, once any work on a card is done. */
  restart(): void {
    this.#restartWanted = true;
    this.#lookout.pollsLeft = 0;
  }

  /** The current gain. */
  get configuration(): ReaderConfiguration {
    return { gain: this.#gain };
  }

  /** Changes the gain, from the next poll on. */
  configure({ gain }: Partial<ReaderConfiguration>): void {
    if (gain !== undefined) this.#gain = inRange("gain", gain, 0, 7);
    this.#lookout.pollsLeft = 0;
  }

  /** The oldest change not yet sampled: a card that came or left, or several at once. */
  sample(): Sample | undefined {
    return this.#samples.shift();
  }

  /**
   * Runs `work` on a card that lies on the reader, and calls `onDone` once. Asked for from `onSample`, it runs at
   * once, while the new card is still selected; otherwise at the next poll.
   */
  withCard<Result>(uidHex: string, work: CardWork<Result>, onDone: (result: CardResult<Result>) => void): void {
    const card = this.#presence.find(uidHex);
    if (!card) return onDone({ error: new CardError("gone") });
    card.enqueue(work, onDone);
    // The lookout does no work on cards. It is not polling while the driver runs, as it does in `onSample`.
    if (!this.#running) this.#lookout.pollsLeft = 0;
  }

  /** Stops polling, switches the RF field off, and releases the pins. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#Timer.clear(this.#timer);
    this.#lookout.close();
    // A task that is running now, and has called back into this, still has bus traffic to finish.
    if (!this.#running) this.#release();
  }

  #release(): void {
    this.#setup.close();
    this.#spi.close();
    this.#resetPin?.close();
  }

  /** Takes the next step, and starts a reset if the chip fails. */
  #step(): void {
    const task = this.#tasks.current;
    let wait: Wait;
    this.#running = true;
    try {
      if (this.#transceiver.waiting && this.#transceiver.poll()) wait = this.#transceiver.nextPollMs;
      else if (task) wait = this.#tasks.resume(task.next()) ?? POLL_GAP_MS;
      else wait = this.#awaitingAtqa ? this.#finishIdlePoll() : this.#startPoll();
    } catch (error) {
      wait = this.#handle(error);
    }
    this.#running = false;
    if (this.#closed) this.#release();
    // With no repeat interval, the SDK would destroy the timer once it had fired.
    else if (wait !== undefined) this.#Timer.schedule(this.#timer, wait, 1);
    else this.#Timer.schedule(this.#timer);
  }

  /**
   * Gives an error to the tasks. They catch a `CardError`, and tell whoever waits for a card's work of a `ReaderFault`.
   * Anything else is a mistake in a program, and is thrown again.
   */
  #handle(error: unknown): number {
    try {
      return this.#tasks.interrupt(error) ?? POLL_GAP_MS;
    } catch (uncaught) {
      if (uncaught instanceof ReaderFault) return this.#recoverFrom(uncaught);
      this.#running = false;
      throw uncaught;
    }
  }

  #recoverFrom({ kind }: ReaderFault): number {
    const wasWorking = this.#health === "ok";
    this.#awaitingAtqa = false;
    this.#transceiver.forgetState();
    this.#tasks.start(this.initialise());
    this.#setHealth(kind);
    return wasWorking ? 1 : RETRY_MS;
  }

  /** Carries on from where the lookout has stopped. */
  #takeOver(why: Handover): void {
    if (why === Handover.newCard) {
      this.#transceiver.adoptAnswer();
      this.#tasks.start(this.#presence.identifyNewCard());
    } else if (why === Handover.disturbance) {
      this.#transceiver.adoptExchange();
      this.#awaitingAtqa = true;
    } else if (why === Handover.restingCard) {
      this.#transceiver.adoptExchange();
      this.#tasks.start(this.#presence.checkRestingCard());
    }
    this.#step();
  }

  #begin(task: Task): number {
    this.#tasks.start(task);
    return this.#tasks.resume(task.next()) ?? POLL_GAP_MS;
  }

  /** Starts a poll, or has the lookout make all of them up to the next full check. */
  #startPoll(): Wait {
    if (this.#restartWanted) return this.#begin(this.initialise());
    const lookout = this.#lookout;
    this.#setup.applyGain(this.#gain);
    if (lookout.pollsLeft <= 0) {
      lookout.pollsLeft = POLLS_PER_FULL_CHECK;
      this.#setup.verify();
    }
    const hasCards = this.#presence.count > 0;
    if (this.#presence.isQuiet && this.#transceiver.isAtRest) {
      lookout.start(hasCards);
      return undefined;
    }
    lookout.pollsLeft--;
    if (hasCards) return this.#begin(this.#presence.pollKnownCards());

    this.#awaitingAtqa = true;
    return wake(this.#transceiver, WUPA);
  }

  #finishIdlePoll(): number {
    this.#awaitingAtqa = false;
    if (this.#transceiver.outcome !== SILENCE) return this.#begin(this.#presence.identifyNewCard());
    this.#presence.nobodyAnswered();
    return POLL_GAP_MS;
  }

  /** Resets and configures the chip. Throws a `ReaderFault` if it does not come up. */
  private *initialise(): Task {
    this.#restartWanted = false;
    this.#transceiver.forgetState();
    yield this.#setup.start(this.#gain, () => this.#setHealth("dead"));
    // Registers that read back prove the bus. A frame that is sent and times out proves the rest.
    yield* halt(this.#transceiver);
    this.#presence.assumeStillThere();
    this.#setHealth("ok");
  }

  #setHealth(health: ReaderHealth): void {
    if (health === this.#health) return;
    if (this.#health === "ok" || (this.#health === "starting" && health !== "ok")) this.#faults++;
    this.#health = health;
    this.onHealth?.(health);
  }

  #report(sample: Sample): void {
    if (sample.present) this.#arrivals++;
    this.#samples.push(sample);
    if (this.#samples.length > MAX_SAMPLES) this.#samples.shift();
    this.onSample?.();
  }
}

freezeTasks(PollingReader);
