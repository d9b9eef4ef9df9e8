import type { VirtualBoard } from "../../../hardware/virtual/board.js";
import type { AirEvent } from "../../../hardware/virtual/cards/field.js";
import { describeAnswer, describeCommand, describeMatrix, describeReader } from "./words.js";

export type Channel = "air" | "reader" | "matrix";

export interface TrafficEntry {
  readonly atMs: number;
  readonly channel: Channel;
  readonly text: string;
}

const KEPT_ENTRIES = 300;
/** A longer silence ends a burst of traffic. */
const BURST_GAP_MS = 8;
/** A burst is routine if the very same one came this recently: a poll, a health check, a refresh. */
const ROUTINE_MS = 1100;

class Bursts {
  #entries: TrafficEntry[] = [];
  readonly #lastSeenMs = new Map<string, number>();

  add(entry: TrafficEntry): void {
    this.#entries.push(entry);
  }

  /** The burst, once it has ended. */
  take(nowMs: number): { entries: TrafficEntry[]; routine: boolean } | undefined {
    const entries = this.#entries;
    if (nowMs - (entries.at(-1)?.atMs ?? Infinity) < BURST_GAP_MS) return undefined;
    this.#entries = [];
    for (const [seen, atMs] of this.#lastSeenMs) if (nowMs - atMs > ROUTINE_MS) this.#lastSeenMs.delete(seen);
    const signature = entries.map(({ text }) => text).join();
    const routine = this.#lastSeenMs.has(signature);
    this.#lastSeenMs.set(signature, nowMs);
    return { entries, routine };
  }
}

/** A logic analyser on the SPI bus and a sniffer over the antenna. */
export class TrafficLog {
  readonly channels = new Set<Channel>(["air", "matrix"]);
  showRoutine = false;
  /** Oldest first. It is a new array whenever it has changed. */
  entries: readonly TrafficEntry[] = [];
  readonly #board: VirtualBoard;
  readonly #rfid = new Bursts();
  readonly #matrix = new Bursts();

  constructor(board: VirtualBoard) {
    this.#board = board;
  }

  set listening(listening: boolean) {
    const { spi, field } = this.#board;
    field.onAir = listening ? (event): void => this.#add("air", describeAir(event)) : undefined;
    if (!spi) return;
    spi.onTransaction = listening
      ? (transaction): void => {
          if (transaction.chip === "matrix") this.#add("matrix", describeMatrix(transaction));
          else this.#add("reader", describeReader(transaction));
        }
      : undefined;
  }

  /** Moves the bursts that have ended into `entries`. */
  update(): void {
    for (const bursts of [this.#rfid, this.#matrix]) {
      const burst = bursts.take(this.#nowMs);
      if (!burst || (burst.routine && !this.showRoutine)) continue;
      this.entries = [...this.entries, ...burst.entries].sort((a, b) => a.atMs - b.atMs).slice(-KEPT_ENTRIES);
    }
  }

  get #nowMs(): number {
    return this.#board.clock.nowUs / 1000;
  }

  #add(channel: Channel, text: string): void {
    if (!this.channels.has(channel)) return;
    this.update();
    (channel === "matrix" ? this.#matrix : this.#rfid).add({ atMs: this.#nowMs, channel, text });
  }
}

function describeAir(event: AirEvent): string {
  if (event.from === "reader") return `reader: ${describeCommand(event.frame)}${event.encrypted ? " (encrypted)" : ""}`;
  if (event.from === "card") return `card: ${describeAnswer(event.reception)}`;
  const [command, block = 0] = event.request;
  return `reader: AUTHENTICATE ${block} with key ${command === 0x60 ? "A" : "B"}: ${event.accepted ? "accepted" : "no answer"}`;
}
