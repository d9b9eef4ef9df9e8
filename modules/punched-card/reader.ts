import type { AnalogClass } from "../io/classes.js";
import { elapsedSince, type Clock } from "../io/clock.js";
import { tryToStore } from "../storage/record.js";
import { AdaptiveDecoder } from "./adaptive-decoder.js";
import { describeProblem, problemsWith, type CalibrationStore, type ChannelProblem } from "./calibration.js";
import { Calibrator } from "./calibrator.js";
import { ClassicDecoder } from "./classic-decoder.js";
import { canonical, CHANNELS, CODE_ALL, CODE_NONE, isCard, type Decoder } from "./codes.js";
import { Sensors } from "./sensors.js";
import { Sweep } from "./sweep.js";

/** What is in the slot. */
export interface PunchedSample {
  /** The last stable canonical code. 31 is an empty slot, and 0 a slot with no hole in sight. */
  readonly code: number;
  /** `moving`: the readings have left that code. `ambiguous`: they have long stayed between the levels. */
  readonly state: "steady" | "moving" | "ambiguous";
  /** With a card's code: no card was seen coming in, so the code should not be believed. It is the likeliest channel. */
  readonly suspect?: number;
}

/** How a calibration ended. */
export interface CalibrationResult {
  /** Only `calibrated` changes anything. `faulty` has `problems`, and `timed-out` comes after 30 s. */
  readonly outcome: "calibrated" | "faulty" | "timed-out" | "not-stored";
  /** The channels that had too little contrast. */
  readonly problems: readonly ChannelProblem[];
}

/** What a `PunchedCardReader` is constructed with. */
export interface PunchedCardReaderOptions {
  /** The five analog pins, from bit 0 to bit 4. */
  sensor: { io: AnalogClass; pins: readonly number[] };
  /** The timers and the tick counter. */
  clock: Clock;
  /** Where the calibration is kept. Without it, a calibration lasts until the next restart. */
  store?: Pick<CalibrationStore, "load" | "save">;
  /** Any value of the caller's own. It becomes the instance's `target`. */
  target?: unknown;
  /** Called when `sample` has something new. */
  onSample?: (this: PunchedCardReader) => void;
}

const SAMPLE_MS = 5;
/** The most time that one reading may stand for. A stall is no evidence that the readings stayed as they were. */
const MAX_STEP_MS = 15;
/** How long the readings must be away from the last code before the state is `moving`. */
export const MOVING_MS = 60;
const AMBIGUOUS_MS = 600;
/** Every reading is decoded for this long after the slot has become empty, and after any smaller change of light. */
const AWAKE_AFTER_CARD_MS = 1500;
const AWAKE_AFTER_CHANGE_MS = 100;
/** After that, this many unchanged readings in a row are only compared. The next is decoded, to follow drift. */
const MAX_SKIPPED = 24;
/** None is skipped with a channel below this level, where a change as small as noise could cross a classic threshold. */
const MIN_SKIPPED_LEVEL = 256;
const CALIBRATION_TIMEOUT_MS = 30_000;

function isBright(level: number): boolean {
  return level >= MIN_SKIPPED_LEVEL;
}

/** Reads punched cards with five photoresistors. Until it is calibrated, it uses Boom Balloon's fixed thresholds. */
export class PunchedCardReader {
  /** The `target` option: any value of the caller's own, as in ECMA-419. */
  target: unknown;
  /** Called when `sample` has something new. */
  onSample: PunchedCardReaderOptions["onSample"];
  /** Gets every complete set of readings, with the time since the last. */
  onReadings: ((readings: Int16Array, ms: number) => void) | undefined;
  /** Each channel's latest reading, from 0 to 1023. In an empty slot, a change as small as noise can show 125 ms late. */
  readonly readings: Int16Array<ArrayBuffer>;

  readonly #sensors: Sensors;
  readonly #clock: Clock;
  /** A bare timer, and not an `Alarm`, which would add a sixth to the cost of an idle second. */
  #timer: object | undefined;
  readonly #store: PunchedCardReaderOptions["store"];
  readonly #sweep = new Sweep();
  #decoder: Decoder;
  #calibrating: { calibrator: Calibrator; startTicks: number; onDone: (result: CalibrationResult) => void } | undefined;
  #calibrationProblems: readonly ChannelProblem[] = [];
  #readTicks: number;
  /** How much longer every reading must be decoded, and after that, how many more may be skipped. */
  #awakeMs = AWAKE_AFTER_CARD_MS;
  #skipsLeft = 0;
  /** Whether the slot has been empty since the last card code, so that the next one must be seen coming in. */
  #expectsCard = false;
  /** The channel that was blamed for a code. No other code is believed either, until the slot is empty. */
  #suspect: number | undefined;
  /** How long the readings have been away from the last code. */
  #awayMs = 0;
  /** The pattern, while it has been reported as steady. */
  #steadyPattern = -1;
  #reported: PunchedSample | undefined;
  #unread: PunchedSample | undefined;

  /** Opens the pins, and starts reading them every 5 ms. */
  constructor({ sensor, clock, store, target, onSample }: PunchedCardReaderOptions) {
    if (sensor.pins.length !== CHANNELS) throw new RangeError(`The reader needs ${CHANNELS} pins`);
    this.target = target;
    this.onSample = onSample;
    this.#clock = clock;
    this.#store = store;
    this.#readTicks = clock.Time.ticks;
    const calibration = store?.load();
    this.#decoder = calibration ? new AdaptiveDecoder(calibration) : new ClassicDecoder();
    this.#sensors = new Sensors(sensor.io, sensor.pins);
    this.readings = this.#sensors.levels;
    this.#timer = clock.Timer.set(() => this.#tick(), SAMPLE_MS, SAMPLE_MS);
  }

  /** The last stable code, once there has been one. */
  get code(): number | undefined {
    return this.#decoder.code;
  }

  /** The decoder in use: `classic` has fixed thresholds, and `adaptive` a calibration. */
  get decoderName(): "classic" | "adaptive" {
    return this.#decoder instanceof ClassicDecoder ? "classic" : "adaptive";
  }

  /** A sentence for each channel whose conversions keep failing, or that failed the last calibration. */
  get problems(): string[] {
    const failing = [...this.readings].flatMap((_, channel): ChannelProblem[] =>
      this.isFailing(channel) ? [{ channel, kind: "dead" }] : [],
    );
    return [...new Set([...failing, ...this.#calibrationProblems].map(describeProblem))];
  }

  /** Whether a channel's conversions keep failing. */
  isFailing(channel: number): boolean {
    return this.#sensors.isFailing(channel);
  }

  /** The readings below which a channel is dark, and above which it is lit. */
  thresholds(channel: number): { dark: number; light: number } {
    return this.#decoder.thresholds(channel);
  }

  /** The latest change, or `undefined` if there has been none since the last call. */
  sample(): PunchedSample | undefined {
    const sample = this.#unread;
    this.#unread = undefined;
    return sample;
  }

  /** Learns the levels from an unpunched card that is taken out, or put in. A failure changes nothing. */
  calibrate(onDone: (result: CalibrationResult) => void): void {
    const calibrator = new Calibrator(this.#reported?.state === "steady" ? this.readings : undefined);
    this.#calibrating = { calibrator, startTicks: this.#clock.Time.ticks, onDone };
    this.#wake(AWAKE_AFTER_CARD_MS);
  }

  /** Erases the calibration, and goes back to the classic decoder. */
  forgetCalibration(): void {
    this.#store?.save(undefined);
    this.#decoder = Object.assign(new ClassicDecoder(), { code: this.code });
    this.#wake(AWAKE_AFTER_CARD_MS);
  }

  /** Stops reading, and releases the pins. */
  close(): void {
    if (this.#timer) this.#clock.Timer.clear(this.#timer);
    this.#timer = undefined;
    this.#sensors.close();
  }

  /** The short path. All five sensors are read every time, but nearly always the slot is empty and as it was. */
  #tick(): void {
    // The timer is set afresh each time, or the ticks that a stall has missed would come in a burst.
    this.#clock.Timer.schedule(this.#timer as object, SAMPLE_MS, SAMPLE_MS);
    const unchanged = this.#sensors.read();
    if (unchanged && this.#skipsLeft > 0 && !this.onReadings) this.#skipsLeft--;
    else this.#decode(unchanged);
  }

  #decode(unchanged: boolean): void {
    if (!unchanged || this.onReadings) this.#wake(AWAKE_AFTER_CHANGE_MS);
    const complete = this.#sensors.scale();
    if (this.#calibrating && elapsedSince(this.#clock, this.#calibrating.startTicks) >= CALIBRATION_TIMEOUT_MS) {
      this.#endCalibration({ outcome: "timed-out", problems: [] });
    }
    if (!complete) return;

    const { readings } = this;
    const decoder = this.#decoder;
    const ticks = this.#clock.Time.ticks;
    // A reading also stands for those that were skipped because they were like it.
    const maxMs = this.#awakeMs === 0 ? (MAX_SKIPPED + 1) * SAMPLE_MS : MAX_STEP_MS;
    const ms = Math.min((ticks - this.#readTicks) | 0, maxMs);
    this.#readTicks = ticks;
    decoder.update(readings, ms);
    if (this.#expectsCard) this.#sweep.update(readings, ms, decoder);
    this.onReadings?.(readings, ms);
    if (this.#calibrating) this.#continueCalibration(this.#calibrating.calibrator, ms);
    this.#report(ms);
    if (this.#steadyPattern === CODE_ALL && !this.#calibrating) this.#doze(ms);
    else this.#wake(AWAKE_AFTER_CARD_MS);
  }

  /** Has every reading decoded for at least `ms`. */
  #wake(ms: number): void {
    if (this.#awakeMs < ms) this.#awakeMs = ms;
    this.#skipsLeft = 0;
  }

  /** Counts `ms` of an empty slot, and once there has been enough, lets the next readings be skipped. */
  #doze(ms: number): void {
    this.#awakeMs = Math.max(0, this.#awakeMs - ms);
    if (this.#awakeMs === 0 && this.readings.every(isBright)) this.#skipsLeft = MAX_SKIPPED;
  }

  #report(ms: number): void {
    const { code: decoded, pattern } = this.#decoder;
    const reported = this.#reported;
    if (decoded === undefined || (pattern === this.#steadyPattern && decoded === reported?.code)) return;
    const isComing = this.#expectsCard && isCard(decoded);
    const code = isComing ? this.#judge(decoded, pattern) : decoded;
    const atCode = pattern !== undefined && canonical(pattern) === code;
    this.#steadyPattern = atCode ? pattern : -1;
    this.#awayMs = atCode ? 0 : Math.min(this.#awayMs + ms, AMBIGUOUS_MS);
    const state = this.#stateAt(code);
    const isNew = code !== reported?.code;
    if (!isNew && state === reported.state) return;
    if (isNew && code === CODE_ALL) this.#expectCard();
    const suspect = isCard(code) ? this.#suspect : undefined;
    this.#reported = suspect === undefined ? { code, state } : { code, state, suspect };
    this.#unread = this.#reported;
    this.onSample?.();
  }

  #expectCard(): void {
    this.#expectsCard = true;
    this.#suspect = undefined;
    this.#sweep.restart(this.readings);
  }

  /** Decides whether the first card code after an empty slot is a card. Returns the code to report meanwhile. */
  #judge(code: number, pattern: number | undefined): number {
    if (pattern === undefined || canonical(pattern) !== code) return CODE_NONE;
    const verdict = this.#sweep.judge(pattern, this.readings);
    if (verdict === "not-home") return CODE_NONE;
    this.#expectsCard = false;
    if (verdict === "fault") this.#suspect = this.#sweep.suspect(pattern);
    return code;
  }

  #stateAt(code: number): PunchedSample["state"] {
    if (this.#awayMs === AMBIGUOUS_MS && !isCard(code)) return "ambiguous";
    return this.#awayMs >= MOVING_MS ? "moving" : "steady";
  }

  #continueCalibration(calibrator: Calibrator, ms: number): void {
    const calibration = calibrator.update(this.readings, ms);
    if (!calibration) return;
    const problems = problemsWith(calibration);
    this.#calibrationProblems = problems;
    if (problems.length > 0) return this.#endCalibration({ outcome: "faulty", problems });
    const stored = tryToStore(() => this.#store?.save(calibration));
    if (!stored) return this.#endCalibration({ outcome: "not-stored", problems });
    this.#decoder = new AdaptiveDecoder(calibration, this.code);
    this.#endCalibration({ outcome: "calibrated", problems });
  }

  #endCalibration(result: CalibrationResult): void {
    const onDone = this.#calibrating?.onDone;
    this.#calibrating = undefined;
    onDone?.(result);
  }
}
