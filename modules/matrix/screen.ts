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
function withoutFlashing(frames: readonly Frame[]): readonly Frame[] {
  // Indexes, because a player is waiting and XS is slow at callbacks and for…of.
  let next = 0;
  while (next < frames.length && (frames[next] as Frame).ms >= MIN_CALM_MS) next++;
  if (next === frames.length) return frames;

  const calm = frames.slice(0, next);
  while (next < frames.length) {
    const first = frames[next++] as Frame;
    let { ms } = first;
    if (ms < MIN_CALM_MS) {
      while ((frames[next]?.ms ?? Infinity) < MIN_CALM_MS) ms += (frames[next++] as Frame).ms;
      calm.push({ picture: first.picture, ms: Math.max(ms, MIN_CALM_MS) });
    } else {
      calm.push(first);
    }
  }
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
