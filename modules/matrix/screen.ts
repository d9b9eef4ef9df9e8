import type { Clock } from "../io/clock.js";
import { Sequencer } from "../io/sequencer.js";
import type { MAX7219 } from "./max7219.js";
import { BLANK, type Picture } from "./picture.js";

export interface Frame {
  readonly picture: Picture;
  readonly ms: number;
}

export function frame(picture: Picture, ms: number): Frame {
  return Object.freeze({ picture, ms });
}

/** What a game draws on: animations, over a resting picture that shows whenever none is playing. */
export class MatrixScreen {
  readonly driver: MAX7219;
  readonly #sequencer: Sequencer<Frame>;
  #resting = BLANK;

  constructor(driver: MAX7219, clock: Clock) {
    this.driver = driver;
    this.#sequencer = new Sequencer<Frame>(clock, (next) => driver.show(next?.picture ?? this.#resting));
  }

  rest(picture: Picture): void {
    this.#resting = picture;
    if (!this.#sequencer.playing) this.driver.show(picture);
  }

  /** Replaces the animation that is playing. */
  play(frames: readonly Frame[]): void {
    this.#sequencer.play(frames);
  }

  close(): void {
    this.#sequencer.close();
    this.driver.close();
  }
}
