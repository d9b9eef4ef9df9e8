import type { Tune } from "../../modules/buzzer/tune.js";
import { Alarm, type Clock } from "../../modules/io/clock.js";
import { freezeTasks } from "../../modules/io/freeze-tasks.js";
import type { Parts } from "../../modules/machine/parts.js";
import { CROSS, TICK } from "../../modules/matrix/marks.js";
import { BLANK, type Picture } from "../../modules/matrix/picture.js";
import { frame } from "../../modules/matrix/screen.js";
import type { AirSupply } from "./air-supply.js";
import { BALLOONS, DIGITS, HOURGLASS, ICONS, POP, PULL_OUT, TARGET, WHO_PLAYS } from "./art.js";
import { EFFECTS } from "./effects.js";
import { FULL, type Event, type State } from "./state.js";
import type { Task, TaskQueue } from "../../modules/io/task-queue.js";
import { TUNES } from "./tunes.js";

export type Outputs = Pick<Parts, "matrix" | "buzzer" | "pump">;

/** What the display needs to know, besides the parts. */
export interface DisplayState {
  readonly state: State;
  readonly air: Pick<AirSupply, "volume" | "bursts">;
  readonly gauge: boolean;
  /** A picture that shows in place of the game's own, such as "push the card in". */
  readonly sign: Picture | undefined;
}

const SIGN_MS = 900;
const ANIMATION_MS = 120;
/** A motor's spike can corrupt the matrix driver, so it is refreshed once the spike has passed. */
const AFTER_SPIKE_MS = 20;
/** With reduced flashing, the balloon stays at this size. */
const STILL_BEAT = 3;
const FIZZLE_CODE = 5;
const SURGE_CODE = 10;
const FUSE_CODE = 11;

function digit(value: number): Picture {
  return DIGITS[value] ?? BLANK;
}

/** The matrix and the buzzer. Sending a picture takes most of a callback, so each is a step of its own. */
export class Display {
  readonly #outputs: Outputs;
  readonly #displayState: () => DisplayState;
  readonly #animation: Alarm;
  #beat = 0;

  constructor(outputs: Outputs, clock: Clock, tasks: TaskQueue, displayState: () => DisplayState) {
    this.#outputs = outputs;
    this.#displayState = displayState;
    this.#animation = new Alarm(clock, () => {
      this.#beat = outputs.matrix.calm ? STILL_BEAT : this.#beat + 1;
      tasks.add(this.update());
    });
    const afterSpike = new Alarm(clock, () => outputs.matrix.driver.refresh());
    outputs.pump.onSwitch = (): void => afterSpike.set(AFTER_SPIKE_MS);
  }

  /** Sets the background picture: what the machine is doing, or waiting for. */
  *update(): Task {
    const { matrix, pump } = this.#outputs;
    const displayState = this.#displayState();
    const picture = displayState.sign ?? this.#backgroundPicture(displayState);
    if (!this.#animation.armed && (pump.flow !== "off" || pump.resting)) this.#animation.set(ANIMATION_MS);
    yield;
    matrix.rest(picture);
  }

  /** Plays the last event's tune, and shows each event's pictures in turn. */
  *announce(events: readonly Event[]): Task {
    const feedback = events.map((event) => this.#feedbackFor(event));
    const tune = feedback.at(-1)?.[0];
    if (!tune) return;
    yield;
    this.#outputs.buzzer.play(tune);
    // The next player's number waits for the last card's picture.
    if (events.every(({ type }) => type === "turn")) return;
    const isPop = tune === TUNES.lost;
    const pictures = feedback.flatMap(([, ...shown]) => shown);
    yield* this.play(pictures, isPop ? ANIMATION_MS : SIGN_MS);
  }

  /** One tick of a burning fuse. */
  *tick(): Task {
    this.#outputs.buzzer.play(TUNES.tick);
    yield* this.play([ICONS[FUSE_CODE] ?? BLANK], 2 * ANIMATION_MS);
  }

  /** Shows how a calibration or a sizing ended. A failure may be followed by the numbers of the faulty channels. */
  *verdict(succeeded: boolean, channels: readonly number[] = []): Task {
    this.#outputs.buzzer.play(succeeded ? TUNES.accepted : TUNES.refused);
    if (succeeded) yield* this.play([TICK], 2 * SIGN_MS);
    else yield* this.showChannels(channels);
  }

  /** Shows a cross, and then each channel's number. */
  showChannels(channels: readonly number[]): Task {
    return this.play([CROSS, ...channels.map(digit)], 2 * SIGN_MS);
  }

  /** Shows each picture for `ms`. */
  private *play(pictures: readonly Picture[], ms: number): Task {
    const frames = pictures.map((picture) => frame(picture, ms));
    yield;
    this.#outputs.matrix.play(frames);
    yield;
  }

  /** An event's tune, and its pictures. */
  #feedbackFor(event: Event): [Tune, ...Picture[]] {
    const icon = (code: number): Picture => ICONS[code] ?? BLANK;
    switch (event.type) {
      case "refused":
        return [TUNES.refused, CROSS];
      case "joined":
      case "targeted":
        return [TUNES.accepted, digit(event.player)];
      case "played": {
        const effect = EFFECTS[event.code];
        if (effect?.type !== "air") return [TUNES.mischief, icon(event.code)];
        return [effect.change > 0 ? TUNES.rising : TUNES.falling, icon(event.code)];
      }
      case "fizzled":
        return [TUNES.fizzle, icon(FIZZLE_CODE)];
      case "surged":
        return [TUNES.surge, icon(SURGE_CODE)];
      case "puffed":
        return [TUNES.rising, icon(FUSE_CODE)];
      case "lost":
        return this.#displayState().air.bursts ? [TUNES.lost, ...POP] : [TUNES.tooFull, CROSS];
      case "turn":
        return [TUNES.turn];
      case "abandoned":
      case "sizing":
        return [TUNES.accepted, TICK];
    }
  }

  #backgroundPicture({ state, air, gauge }: DisplayState): Picture {
    const { flow, cooling } = this.#outputs.pump;
    // The number in negative tells the loser from the next player.
    if (state.lastLoser !== null) return digit(state.lastLoser).map((row) => row ^ 0xff);
    if (cooling) return HOURGLASS;
    if (flow !== "off" && state.phase !== "turn") {
      const last = BALLOONS.length - 1;
      const step = this.#beat % BALLOONS.length;
      const animatedSize = flow === "in" ? step : last - step;
      if (!gauge || state.phase === "lobby") return BALLOONS[animatedSize] ?? BLANK;
      return BALLOONS[Math.min(last, Math.round((air.volume / FULL) * last))] ?? BLANK;
    }
    if (state.slot === "blocked" && state.card !== null) return PULL_OUT;
    if (state.phase === "lobby") return WHO_PLAYS;
    if (state.phase === "target") return TARGET;
    if (!gauge) return digit(state.player);
    const bar = Math.ceil((air.volume / FULL) * 8);
    return digit(state.player).map((row, y) => row | (y >= 8 - bar ? 1 : 0));
  }
}

freezeTasks(Display);
