import type { AnalogInputs } from "../io/analog-inputs.js";
import { LastReading, NEAR } from "../io/last-reading.js";

/**
 * Remembers the readings that changed nothing. On a board where no card moves, nearly every reading repeats one of
 * them, and the scan need not decode it.
 */
export class QuietReadings {
  /** Each row's reading, if that row is quiet. */
  readonly rows: (LastReading | undefined)[];
  /** The room's light, if it is steady and no row needs a fresh reading of it. */
  light: LastReading | undefined;
  readonly #rowReadings: readonly LastReading[];
  readonly #lightReading: LastReading;
  /** The light in which the quiet rows were read. */
  readonly #lightLevels: Int16Array;

  constructor(inputs: AnalogInputs, rows: number, columns: number) {
    this.#rowReadings = Array.from({ length: rows }, () => new LastReading(inputs));
    this.rows = this.#rowReadings.map(() => undefined);
    this.#lightReading = new LastReading(inputs);
    this.#lightLevels = new Int16Array(columns);
  }

  rememberRow(row: number, levels: Int16Array): void {
    const reading = this.#rowReadings[row] as LastReading;
    reading.set(levels);
    this.rows[row] = reading;
  }

  rememberLight(levels: Int16Array): void {
    if (this.#lightHasMoved(levels)) {
      // A card takes daylight from its column as it adds its reflection, so its own row may read as it did.
      this.forget();
      this.#lightLevels.set(levels);
    }
    this.#lightReading.set(levels);
    this.light = this.#lightReading;
  }

  /** Has a row decoded again, or with none the light. */
  doubt(row: number | undefined): void {
    if (row === undefined) this.light = undefined;
    else this.rows[row] = undefined;
  }

  /** Has every row, and the light, decoded again. */
  forget(): void {
    this.rows.fill(undefined);
    this.light = undefined;
  }

  #lightHasMoved(levels: Int16Array): boolean {
    for (let column = 0; column < levels.length; ++column) {
      if (Math.abs((levels[column] as number) - (this.#lightLevels[column] as number)) > NEAR) return true;
    }
    return false;
  }
}
