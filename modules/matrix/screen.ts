import type { Clock } from "../io/clock.js";
import { Sequencer } from "../io/sequencer.js";
import type { MAX7219 } from "./max7219.js";
import { BLANK, type Picture } from "./picture.js";

/** One step of an animation. */
export interface Frame {
  /** What is shown. */
  readonly picture: Picture;
  /** For how long. */
  readonly ms: number;
}

/** Makes a frozen `Frame`, which can stay in flash. */
export function frame(picture: Picture, ms: number): Frame {
  return Object.freeze({ picture, ms });
}

/** A frame shorter than this counts as quick. */
const MIN_CALM_MS = 600;

/** Replaces each run of quick frames by its first picture, held for the length of the run. */
function withoutFlashing(frames: readonly Frame[]): Frame[] {
  const calm: Frame[] = [];
  /** The run of quick frames that has been reached, if any. */
  let run: { picture: Picture; ms: number } | undefined;
  let runMs = 0;
  frames.forEach((next) => {
    if (next.ms >= MIN_CALM_MS) {
      run = undefined;
      calm.push(next);
      return;
    }
    if (!run) {
      run = { picture: next.picture, ms: 0 };
      runMs = 0;
      calm.push(run);
    }
    runMs += next.ms;
    run.ms = runMs > MIN_CALM_MS ? runMs : MIN_CALM_MS;
  });
  return calm;
}

/** What a game draws on: animations, over a background picture that shows whenever none is playing. */
export class MatrixScreen {
  /** The chip's driver, for its brightness and orientation. */
  readonly driver: MAX7219;
  /** While this is true, each run of quick frames becomes one still picture, for photosensitive players. */
  calm = false;
  readonly #sequencer: Sequencer<Frame>;
  #background = BLANK;

  /** Takes over `driver`, which `close` closes too. */
  constructor(driver: MAX7219, clock: Clock) {
    this.driver = driver;
    this.#sequencer = new Sequencer<Frame>(clock, (next) => driver.show(next?.picture ?? this.#background));
  }

  /** Sets the background picture. */
  rest(picture: Picture): void {
    this.#background = picture;
    if (!this.#sequencer.playing) this.driver.show(picture);
  }

  /** Starts an animation, in place of any that is playing. It returns at once. */
  play(frames: readonly Frame[]): void {
    this.#sequencer.play(this.calm ? withoutFlashing(frames) : frames);
  }

  /** Stops any animation, and closes the driver. */
  close(): void {
    this.#sequencer.close();
    this.driver.close();
  }
}
