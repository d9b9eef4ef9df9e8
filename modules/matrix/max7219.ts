import type { SPI, SPIConnection } from "../io/classes.js";
import { Alarm, type Clock } from "../io/clock.js";
import { inRange } from "../io/range.js";
import { Chain, MAX_CHIPS } from "./chain.js";
import { BLANK, oriented, ORIENTATIONS, type Picture } from "./picture.js";

/** What can be changed while a `MAX7219` is open. */
export interface MAX7219Configuration {
  /** 0 to 15. */
  brightness: number;
  /** How the module is wired or mounted, 0 to 7. See `orientedRow`. */
  orientation: number;
  /** Only for a chain: true if its input is at the left. A four-in-one module that is upright has it at the right. */
  reversed?: boolean;
}

/** What a `MAX7219` is constructed with. */
export interface MAX7219Options {
  /** The SPI connection. Its select pin goes to the chip's LOAD (CS). */
  display: SPIConnection;
  /** How many chips are chained, 1 to 8. The default is 1. */
  chips?: number;
  /** The timers and the tick counter. */
  clock: Clock;
  /** Any value of the caller's own. It becomes the instance's `target`. */
  target?: unknown;
}

/** The brightness until it is configured. */
export const DEFAULT_BRIGHTNESS = 6;

// MAX7219 datasheet, table 2, "Register Address Map". The rows are its Digit 0 to Digit 7.
const FIRST_ROW = 0x01;
const DECODE_MODE = 0x09;
const INTENSITY = 0x0a;
const SCAN_LIMIT = 0x0b;
const SHUTDOWN = 0x0c;
const DISPLAY_TEST = 0x0f;

/** The second refresh comes early, because at a cold start the chip's supply may have risen too late for the first. */
const SECOND_REFRESH_MS = 250;
/** How often every register is rewritten. Noise corrupts them, and they cannot be read back. */
const REFRESH_MS = 1000;

/** An 8x8 LED matrix behind a MAX7219, or a row of them behind a chain. */
export class MAX7219 {
  /** The `target` option: any value of the caller's own, as in ECMA-419. */
  target: unknown;
  /** How many dots wide the display is: eight for each chip. */
  readonly width: number;

  readonly #spi: SPI;
  /** Sends a word to every chip. */
  readonly #transact: (bytes: Uint8Array) => void;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  readonly #word = new Uint8Array(2);
  /** What the chip's row registers should hold. */
  readonly #rows = new Uint8Array(8);
  /** It draws for a chain. A single chip has none until it is given columns, because rows alone are cheaper. */
  #chain: Chain | undefined;
  #picture = BLANK;
  #brightness = DEFAULT_BRIGHTNESS;
  #orientation = 0;
  #reversed = false;
  #closed = false;

  /** Opens the connection, and sets the chip up with a blank display. */
  constructor({ display, chips = 1, clock, target }: MAX7219Options) {
    this.target = target;
    this.width = 8 * inRange("chips", chips, 1, MAX_CHIPS);
    this.#spi = new display.io({ hz: 4_000_000, mode: 0, active: 0, ...display });
    const transact = this.#spi.transact ?? ((bytes: Uint8Array): void => this.#writeAndLatch(bytes));
    const chain = chips > 1 ? new Chain(chips, transact, clock) : undefined;
    chain?.arrange(0, false);
    // A cold chip has random rows, and `refresh` sends a chain's only after waking it.
    chain?.send();
    this.#clock = clock;
    this.#chain = chain;
    this.#transact = chain ? (word): void => chain.broadcast(word) : transact;
    this.#alarm = new Alarm(clock, () => this.refresh());
    this.refresh();
    this.#alarm.set(SECOND_REFRESH_MS);
  }

  /** The current brightness and orientation, and a chain's direction. */
  get configuration(): MAX7219Configuration {
    const ofEachChip = { brightness: this.#brightness, orientation: this.#orientation };
    return this.width > 8 ? { ...ofEachChip, reversed: this.#reversed } : ofEachChip;
  }

  /** Changes whatever it is given, at once. */
  configure({
    brightness = this.#brightness,
    orientation = this.#orientation,
    reversed = this.#reversed,
  }: Partial<MAX7219Configuration>): void {
    inRange("brightness", brightness, 0, 15);
    this.#orientation = inRange("orientation", orientation, 0, ORIENTATIONS - 1);
    if (brightness !== this.#brightness) this.#write(INTENSITY, brightness);
    this.#brightness = brightness;
    this.#reversed = reversed;
    if (this.#chain) this.#chain.arrange(orientation, reversed);
    else this.show(this.#picture);
  }

  /** Displays a picture. A chain has it in the middle, and also takes several side by side: `[...TICK, ...CROSS]`. */
  show(picture: Picture): void {
    if (this.#chain) return this.#chain.show(picture);
    this.#picture = picture;
    const wanted = this.#orientation === 0 ? picture : oriented(picture, this.#orientation);
    const rows = this.#rows;
    const word = this.#word;
    const transact = this.#transact;
    // A player is waiting for this, so it sends only what changed, without `#write`, and declares its index outside.
    let y;
    for (y = 0; y < 8; ++y) {
      if (wanted[y] === rows[y]) continue;
      word[0] = FIRST_ROW + y;
      word[1] = rows[y] = wanted[y] as number;
      transact(word);
    }
  }

  /** Displays `width` columns, leftmost first, a millisecond later. A column's highest bit is its top dot. */
  showColumns(columns: Uint8Array): void {
    this.#chainOfAnyLength().showColumns(columns);
  }

  /** Darkens the display. Scrolling from there is quicker than from a picture. */
  clearColumns(): void {
    this.#chainOfAnyLength().clear();
  }

  /** Moves the display one column to the left, and puts `column` at the right. */
  scroll(column: number): void {
    if (!this.#chain) this.#chainOfAnyLength().show(this.#picture);
    this.#chain?.scroll(column);
  }

  /** Rewrites every register. It happens by itself once a second; call it after switching a motor, too. */
  refresh(): void {
    this.#write(DISPLAY_TEST, 0);
    this.#write(DECODE_MODE, 0);
    this.#write(SCAN_LIMIT, 7);
    this.#write(INTENSITY, this.#brightness);
    let y;
    if (this.#chain) this.#chain.sendSoon();
    else for (y = 0; y < 8; ++y) this.#write(FIRST_ROW + y, this.#rows[y] as number);
    // 1 is normal operation (table 3). It comes last, so that the random rows of a cold chip are never seen.
    this.#write(SHUTDOWN, 1);
    this.#alarm.set(REFRESH_MS);
  }

  /** Blanks the display, and releases the connection. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#alarm.close();
    this.#chain?.close();
    this.#write(SHUTDOWN, 0);
    this.#spi.close();
  }

  #chainOfAnyLength(): Chain {
    if (!this.#chain) {
      this.#chain = new Chain(1, this.#transact, this.#clock);
      this.#chain.arrange(this.#orientation, false);
    }
    return this.#chain;
  }

  /** Sends one 16-bit word, address first. The chip latches it when LOAD rises, so each needs its own deselect. */
  #write(register: number, value: number): void {
    this.#word[0] = register;
    this.#word[1] = value;
    this.#transact(this.#word);
  }

  #writeAndLatch(bytes: Uint8Array): void {
    this.#spi.write(bytes);
    this.#spi.flush(true);
  }
}
