import { CommandError } from "../../modules/console/commands.js";
import type { Services } from "../../modules/machine/definition.js";
import type { Parts } from "../../modules/machine/parts.js";
import { FILL_RANGE_MS, VENT_RANGE_MS } from "../../modules/pump/air.js";
import { describeProblem } from "../../modules/punched-card/calibration.js";
import { Harness } from "../../modules/punched-card/harness.js";
import { MOVING_MS, type CalibrationResult } from "../../modules/punched-card/reader.js";
import { tryToStore } from "../../modules/storage/record.js";

export type Job = "calibrating" | "sizing" | "harness";

interface JobListener {
  /** A job has begun, or `job` is `undefined` because one has ended. */
  onJob(job: Job | undefined): void;
  /** A calibration or a sizing has ended. `notice` says how, and `channels` are any that were found faulty. */
  onVerdict(succeeded: boolean, notice: string, channels?: readonly number[]): void;
}

/** From the pop until the sensors see a slow hand move the card. Too much does no harm: a loss pumps through it. */
const DEFAULT_REACTION_MS = 750;

/** Q, Escape and Ctrl+C. */
const QUIT_KEYS = Object.freeze([0x71, 0x51, 0x1b, 0x03]);

const CALIBRATION_REPORTS: Readonly<Record<CalibrationResult["outcome"], string>> = Object.freeze({
  calibrated: "calibration stored; the adaptive decoder is in use",
  faulty: "calibration failed",
  "timed-out": "calibration gave up: the light did not change",
  "not-stored": "calibration failed: it could not be stored",
});

/** The jobs that take the machine away from the game: calibrating the reader, sizing a balloon, and the harness. */
export class Workshop {
  readonly #parts: Pick<Parts, "slot" | "pump">;
  readonly #services: Services;
  readonly #listener: JobListener;
  #job: Job | undefined;

  constructor(parts: Pick<Parts, "slot" | "pump">, services: Services, listener: JobListener) {
    this.#parts = parts;
    this.#services = services;
    this.#listener = listener;
    services.commands.add({
      name: "calibrate",
      summary: "Stream the readings: SPACE pauses, TAB shows changes only, Q goes back to the game",
      run: () => this.#whenFree(() => this.startHarness(), []),
    });
    services.commands.add({
      name: "levels",
      usage: "[learn|forget]",
      summary: "Show each sensor's reading and thresholds, learn them anew, or go back to the classic decoder",
      run: ([action]) => this.#levels(action),
    });
  }

  get job(): Job | undefined {
    return this.#job;
  }

  startCalibration(): void {
    this.#setJob("calibrating");
    this.#parts.slot.calibrate(({ outcome, problems }) => {
      for (const line of [CALIBRATION_REPORTS[outcome], ...problems.map(describeProblem)])
        this.#services.console.print(line);
      this.#setJob(undefined);
      const succeeded = outcome === "calibrated";
      const channels = problems.map(({ channel }) => channel);
      this.#listener.onVerdict(
        succeeded,
        succeeded ? "Calibrated." : "Not calibrated: the console says why.",
        channels,
      );
    });
  }

  /** Measures the fill time: the pump runs until the player pulls the card out, at the pop. */
  startSizing(): void {
    this.#setJob("sizing");
    this.#parts.pump.inflateToSize(() => this.#endSizing(undefined));
  }

  /** Ends a sizing, because its card has moved. The reader takes `MOVING_MS` to notice, so that is taken off. */
  cardPulled(): void {
    if (this.#job === "sizing") this.#endSizing(this.#parts.pump.flowMs - MOVING_MS);
  }

  startHarness(): void {
    const { console } = this.#services;
    const { slot } = this.#parts;
    const harness = new Harness((line) => console.print(line));
    this.#setJob("harness");
    slot.onReadings = (readings, ms): void => harness.update(readings, ms);
    console.onKey = (byte): void => {
      if (!QUIT_KEYS.includes(byte)) return harness.onKey(byte);
      console.onKey = slot.onReadings = undefined;
      this.#setJob(undefined);
    };
  }

  #endSizing(fillMs: number | undefined): void {
    this.#parts.pump.stop();
    const stored = fillMs !== undefined && fillMs >= FILL_RANGE_MS.min && this.#storeFillTime(fillMs);
    this.#setJob(undefined);
    this.#listener.onVerdict(stored, stored ? "The size is stored." : "No size was stored.");
  }

  /**
   * Stores the fill time, and scales the vent time with it, because a bigger balloon takes longer to empty too. The
   * pump ran on until the player had reacted to the pop, so a reaction time is stored with them.
   */
  #storeFillTime(fillMs: number): boolean {
    const { configuration } = this.#parts.pump;
    const { settings } = this.#services;
    const ventMs = Math.round((configuration.ventMs * fillMs) / configuration.fillMs);
    return tryToStore(() =>
      settings.change({
        "fill-time": Math.min(fillMs, FILL_RANGE_MS.max),
        "vent-time": Math.max(VENT_RANGE_MS.min, Math.min(ventMs, VENT_RANGE_MS.max)),
        "reaction-time": settings.get("reaction-time") || DEFAULT_REACTION_MS,
      }),
    );
  }

  #levels(action: string | undefined): string[] {
    const { slot } = this.#parts;
    if (action === "learn")
      return this.#whenFree(() => this.startCalibration(), ["put an unpunched card in the slot, or take it out"]);
    if (action === "forget") slot.forgetCalibration();
    else if (action !== undefined) throw new CommandError("usage: levels [learn|forget]");
    const channels = [...slot.readings].map((reading, channel) => {
      const { dark, light } = slot.thresholds(channel);
      return `A${channel}: ${reading} (dark below ${Math.round(dark)}, lit above ${Math.round(light)})`;
    });
    return [`${slot.decoderName} decoder`, ...channels, ...slot.problems];
  }

  #whenFree(start: () => void, reply: string[]): string[] {
    if (this.#job) throw new CommandError(`the machine is busy ${this.#job}`);
    start();
    return reply;
  }

  #setJob(job: Job | undefined): void {
    this.#job = job;
    this.#listener.onJob(job);
  }
}
