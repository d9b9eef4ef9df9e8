import type { VirtualClock } from "../clock.js";
import type { SeededRandom } from "../random.js";

/** MAX7219 datasheet, table 2, "Register Address Map". */
export const Max7219Reg = Object.freeze({
  Digit0: 0x1,
  DecodeMode: 0x9,
  Intensity: 0xa,
  ScanLimit: 0xb,
  Shutdown: 0xc,
  DisplayTest: 0xf,
});

/** The Code B font (table 5): the segments that decode mode lights for 0-9, -, E, H, L, P and blank. */
const CODE_B = Object.freeze([
  0x7e, 0x30, 0x6d, 0x79, 0x33, 0x5b, 0x5f, 0x70, 0x7f, 0x7b, 0x01, 0x4f, 0x37, 0x0e, 0x67, 0x00,
]);

/** What the chip draws with every LED dark, and when shut down ("Electrical Characteristics"). */
const OPERATING_MA = 8;
const SHUTDOWN_MA = 0.15;
/** A lit segment's peak current, with the 10 kΩ RSET that modules have. */
const SEGMENT_MA = 40;

/** What one chip draws with all 64 dots lit, at an intensity from 0 to 15. */
export function fullMilliamps(intensity: number): number {
  return OPERATING_MA + (8 * SEGMENT_MA * (2 * intensity + 1)) / 32;
}

/** What the modules of one chain have in common. */
export interface ModuleTraits {
  /** How their maker wired them: add 1 for mirrored columns, 2 for mirrored rows, 4 for rows as columns. */
  readonly wiring: number;
  /** After power-on they ignore the bus for this long, while their supply rises. */
  readonly startUpUs: number;
}

/** A MAX7219 and the 8x8 LED module on it. */
export class Max7219Chip {
  readonly #traits: ModuleTraits;
  readonly #clock: VirtualClock;
  readonly #random: SeededRandom;
  readonly #registers = new Uint8Array(16);
  #shiftRegister = 0;
  #poweredAtUs: number | undefined;

  constructor(clock: VirtualClock, random: SeededRandom, traits: ModuleTraits) {
    this.#traits = traits;
    this.#clock = clock;
    this.#random = random;
  }

  /** Switches the supply. It comes up shut down, with random rows ("Initial Power-Up" in the datasheet). */
  setPowered(powered: boolean): void {
    this.#poweredAtUs = powered ? this.#clock.nowUs : undefined;
    this.#registers.fill(0);
    if (!powered) return;
    for (let digit = 0; digit < 8; digit++) this.#registers[Max7219Reg.Digit0 + digit] = this.#random.below(256);
    this.#shiftRegister = this.#random.below(0x10000);
  }

  /** Shifts a byte in at DIN, and returns the one that leaves by DOUT: what came in 16 clocks before. */
  shift(byte: number): number {
    const leaving = this.#shiftRegister >> 8;
    this.#shiftRegister = ((this.#shiftRegister << 8) | byte) & 0xffff;
    return leaving;
  }

  /** Stores a 16-bit word in its register, as a rising LOAD does, whether the firmware or a motor's spike caused it. */
  latch(word: number = this.#shiftRegister): void {
    if (this.#poweredAtUs === undefined || this.#clock.nowUs < this.#poweredAtUs + this.#traits.startUpUs) return;
    this.#registers[(word >> 8) & 0x0f] = word & 0xff;
  }

  /** The LEDs' duty, as a share of the brightest: from 0 to 1. */
  get brightness(): number {
    return this.#testing ? 1 : (2 * (this.#register(Max7219Reg.Intensity) & 0x0f) + 1) / 31;
  }

  /** The mean current that it draws. Only one digit is lit at a time, so scanning fewer makes each draw more. */
  get milliamps(): number {
    if (this.#testing) return fullMilliamps(15);
    if (!(this.#register(Max7219Reg.Shutdown) & 1)) return SHUTDOWN_MA;
    const litDots = this.rows.reduce((count, row) => count + row.toString(2).replaceAll("0", "").length, 0);
    const digits = (this.#register(Max7219Reg.ScanLimit) & 7) + 1;
    return OPERATING_MA + ((litDots * SEGMENT_MA) / digits) * this.brightness * (31 / 32);
  }

  /** The dots that are lit: top row first, with the leftmost dot in the highest bit. */
  get rows(): number[] {
    const { wiring } = this.#traits;
    const rows = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let digit = 0; digit < 8; digit++) {
      const segments = this.#segments(digit);
      for (let segment = 0; segment < 8; segment++) {
        if (!(segments & (0x80 >> segment))) continue;
        const along = wiring & 1 ? 7 - segment : segment;
        const across = wiring & 2 ? 7 - digit : digit;
        const [x, y] = wiring & 4 ? [across, along] : [along, across];
        rows[y] = (rows[y] ?? 0) | (0x80 >> x);
      }
    }
    return rows;
  }

  get #testing(): boolean {
    return (this.#register(Max7219Reg.DisplayTest) & 1) === 1;
  }

  #register(address: number): number {
    return this.#registers[address] ?? 0;
  }

  #segments(digit: number): number {
    if (this.#testing) return 0xff;
    if (!(this.#register(Max7219Reg.Shutdown) & 1) || digit > (this.#register(Max7219Reg.ScanLimit) & 7)) return 0;
    const value = this.#register(Max7219Reg.Digit0 + digit);
    const decoded = (this.#register(Max7219Reg.DecodeMode) >> digit) & 1;
    return decoded ? (CODE_B[value & 0x0f] ?? 0) | (value & 0x80) : value;
  }
}
