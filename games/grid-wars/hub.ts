import { toHex } from "../../modules/io/bytes.js";
import type { CalibrationProblem, GridSample } from "../../modules/ir-grid/ir-grid.js";
import { encodeFlags, type Message } from "../../modules/link/lines.js";
import type { Machine, Snapshot, TableView } from "../../modules/machine/definition.js";
import type { Parts } from "../../modules/machine/parts.js";
import type { CardReader } from "../../modules/rfid/card-reader.js";

export type HubParts = { reader: CardReader } & Pick<Parts, "grid" | "button" | "link">;

/** The longest calibration ID. It comes back in every state line, which must stay within the link's line length. */
const MAX_ID_LENGTH = 32;

/** The ESP32's part in Grid Wars: it knows no rules, and reports its sensors to the station. */
export class Hub implements Machine {
  readonly #parts: HubParts;
  /** The grid's last sample, once it has settled. */
  #board: GridSample | undefined;
  /** Its `covered`, as every line has it. It is encoded once, to keep a card's arrival short. */
  #covered: string | undefined;
  #calibrationBegun: string | undefined;
  #calibrationEnded: { done: string; problem: CalibrationProblem | undefined } | undefined;

  constructor(parts: HubParts) {
    this.#parts = parts;
    const { reader, grid, button, link } = parts;
    reader.onSample = (): void => {
      const sample = reader.sample();
      if (sample?.several) this.#report("several");
      else if (sample?.present) this.#report("scan", sample.uidHex);
    };
    button.onAction = (action): void => this.#report(action);
    reader.onHealth = (): void => link.sendState();
    grid.onSample = (): void => {
      this.#board = grid.sample();
      this.#covered = encodeFlags(this.#board.covered);
      link.sendState();
    };
    // An idle poll asks for nothing, and looking for its requests would allocate.
    link.onPoll = (fields): void => (fields.size > 0 ? this.#onRequest(fields) : undefined);
    link.describe = (): Record<string, string | undefined> | undefined => {
      if (!this.#board) return undefined;
      const { calibrated, failed } = this.#board;
      const state = { reader: reader.health, calibrated: calibrated ? "yes" : "no", ...this.#calibrationEnded };
      return { ...state, covered: this.#covered, failed: encodeFlags(failed) };
    };
  }

  get ready(): boolean {
    return this.#parts.grid.settled;
  }

  snapshot(): Snapshot {
    const { grid, link } = this.#parts;
    const { calibrated, covered, failed } = grid.sample();
    const numbers = (flags: readonly boolean[]): number[] => flags.flatMap((flag, sensor) => (flag ? [sensor] : []));
    const station = link.connected ? "connected" : "not heard";
    return { station, waiting: link.waiting, calibrated, covered: numbers(covered), failed: numbers(failed) };
  }

  tableView(): TableView {
    return { prompt: "", finished: false };
  }

  /** Sends an event, with the board as it is now, so that the station sees the two in their true order. */
  #report(type: string, uid?: string): void {
    this.#parts.link.sendEvent({ type, uid, covered: this.#covered });
  }

  #onRequest(fields: Message["fields"]): void {
    const { grid, link } = this.#parts;
    const request = fields.get("calibrate");
    if (request !== undefined && request.length <= MAX_ID_LENGTH && request !== this.#calibrationBegun) {
      this.#calibrationBegun = request;
      grid.calibrate((_, problem) => {
        this.#calibrationEnded = { done: request, problem };
      });
    }
    if (fields.get("levels") === "yes") link.send("levels", { values: toHex(grid.levels), light: grid.light });
  }
}
