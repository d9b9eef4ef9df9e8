import type { Clock } from "../io/clock.js";
import { inRange } from "../io/range.js";
import { Sequencer } from "../io/sequencer.js";
import type { MAX7219 } from "./max7219.js";
import { BLANK, type Picture } from "./picture.js";
import { TextPlayer } from "./text-player.js";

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

/** On XS, a string literal inside a function allocates each time. */
const STRING = "string";
const DEFAULT_TEXT_SPEED = 16;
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

/** What a game draws on: animations and texts, over a background that shows whenever none is playing. */
export class MatrixScreen {
  /** The chip's driver, for its brightness and orientation. */
  readonly driver: MAX7219;
  /**
   * For photosensitive players. While this is true, each run of quick frames becomes one still picture, and a long text
   * is shown in still pages.
   */
  calm = false;
  /** Called whenever a box is drawn for a character that the font lacks. */
  onMissingCharacter: ((codePoint: number) => void) | undefined;
  readonly #clock: Clock;
  readonly #sequencer: Sequencer<Frame>;
  /** It is made for the first text, so that a game with none does not pay for it. */
  #text: TextPlayer | undefined;
  #background: Picture | string = BLANK;
  #cover: string | undefined;
  #textSpeed = DEFAULT_TEXT_SPEED;

  /** Takes over `driver`, which `close` closes too. */
  constructor(driver: MAX7219, clock: Clock) {
    this.driver = driver;
    this.#clock = clock;
    this.#sequencer = new Sequencer<Frame>(clock, (next) =>
      next ? driver.show(next.picture) : this.#showBackground(),
    );
  }

  /** How many columns a second a text scrolls by, from 4 to 50. It starts at 16, which is about three letters. */
  get textSpeed(): number {
    return this.#textSpeed;
  }

  set textSpeed(columnsPerSecond: number) {
    this.#textSpeed = inRange("textSpeed", columnsPerSecond, 4, 50);
  }

  /** Whether an animation, or a text from `say`, is hiding the background. */
  get playing(): boolean {
    return this.#sequencer.playing || this.#text?.saying === true;
  }

  /** Sets the background: a picture, or a text. A text stands still if it fits, and otherwise scrolls round and round. */
  rest(background: Picture | string): void {
    // The same text again carries on from where it is.
    if (this.#text && background === this.#background) return;
    this.#background = background;
    if (this.#cover === undefined && !this.#sequencer.playing && !this.#text?.saying) this.#showBackground();
  }

  /**
   * Shows a text at once, and in place of the background until it is called with `undefined`.
   *
   * @internal
   */
  cover(text: string | undefined): void {
    this.#cover = text;
    this.play([]);
  }

  /** Starts an animation, in place of whatever is playing. It returns at once. */
  play(frames: readonly Frame[]): void {
    this.#text?.stop();
    this.#sequencer.play(this.calm ? withoutFlashing(frames) : frames);
  }

  /** Shows a text once, in place of whatever is playing. It scrolls if it does not fit. It returns at once. */
  say(text: string): void {
    this.#sequencer.stop();
    this.#textPlayer().say(text);
  }

  /** Stops whatever is playing, and closes the driver. */
  close(): void {
    this.#sequencer.close();
    this.#text?.close();
    this.driver.close();
  }

  #showBackground(): void {
    const background = this.#cover ?? this.#background;
    if (typeof background === STRING) return this.#textPlayer().repeat(background as string);
    this.#text?.stop();
    this.driver.show(background as Picture);
  }

  #textPlayer(): TextPlayer {
    this.#text ??= new TextPlayer(
      this,
      this.#clock,
      () => this.#showBackground(),
      (codePoint) => this.onMissingCharacter?.(codePoint),
    );
    return this.#text;
  }
}
