import type { Bench } from "../bench.js";
import type { Probe } from "../extension/probe.js";
import type { Session } from "./session.js";

export interface TrafficEntry {
  readonly atMs: number;
  /** The name of the probe that heard it. */
  readonly channel: string;
  readonly text: string;
}

const KEPT_ENTRIES = 300;
/** A longer silence ends a burst of traffic. */
const BURST_GAP_MS = 8;
/** A burst is routine if the very same one came this recently: a poll, a health check, a refresh. */
const ROUTINE_MS = 1100;

/** Cuts one part's traffic into bursts. */
class Bursts {
  #entries: TrafficEntry[] = [];
  readonly #lastSeenMs = new Map<string, number>();

  add(entry: TrafficEntry): void {
    this.#entries.push(entry);
  }

  /** The burst, once it has ended, or has filled the log. */
  take(nowMs: number): { entries: TrafficEntry[]; routine: boolean } | undefined {
    const entries = this.#entries;
    const silenceMs = nowMs - (entries.at(-1)?.atMs ?? Infinity);
    if (silenceMs < BURST_GAP_MS && entries.length < KEPT_ENTRIES) return undefined;
    this.#entries = [];
    for (const [seen, atMs] of this.#lastSeenMs) if (nowMs - atMs > ROUTINE_MS) this.#lastSeenMs.delete(seen);
    const signature = entries.map(({ text }) => text).join();
    const routine = this.#lastSeenMs.has(signature);
    this.#lastSeenMs.set(signature, nowMs);
    return { entries, routine };
  }
}

function burstsOf(sources: Map<string, Bursts>, source: string): Bursts {
  const bursts = sources.get(source) ?? new Bursts();
  sources.set(source, bursts);
  return bursts;
}

/** A logic analyser: it logs what the probes of a machine's parts hear. */
export class TrafficLog {
  readonly probes: readonly Probe[];
  /** The names of the probes that are switched on. */
  readonly channels: Set<string>;
  showRoutine = false;
  /** Oldest first. It is a new array whenever it has changed. */
  entries: readonly TrafficEntry[] = [];
  readonly #bench: Bench;
  readonly #parts: readonly { readonly probes: readonly Probe[]; readonly sources: Map<string, Bursts> }[];
  #stoppers: (() => void)[] = [];

  constructor({ bench, build }: Pick<Session, "bench" | "build">) {
    this.#bench = bench;
    this.#parts = build.used.map(({ probes = [] }) => ({ probes, sources: new Map<string, Bursts>() }));
    this.probes = this.#parts.flatMap(({ probes }) => probes);
    this.channels = new Set(this.probes.filter(({ onByDefault }) => onByDefault).map(({ name }) => name));
  }

  set listening(listening: boolean) {
    for (const stop of this.#stoppers.splice(0)) stop();
    if (!listening) return;
    this.#stoppers = this.#parts.flatMap(({ probes, sources }) =>
      probes.map((probe) =>
        probe.listen(this.#bench, (text, source = "") => this.#add(burstsOf(sources, source), probe.name, text)),
      ),
    );
  }

  /** Moves the bursts that have ended into `entries`. */
  update(): void {
    for (const bursts of this.#parts.flatMap(({ sources }) => [...sources.values()])) {
      const burst = bursts.take(this.#nowMs);
      if (!burst || (burst.routine && !this.showRoutine)) continue;
      this.entries = [...this.entries, ...burst.entries].sort((a, b) => a.atMs - b.atMs).slice(-KEPT_ENTRIES);
    }
  }

  get #nowMs(): number {
    return this.#bench.board.clock.nowUs / 1000;
  }

  #add(bursts: Bursts, channel: string, text: string): void {
    if (!this.channels.has(channel)) return;
    this.update();
    bursts.add({ atMs: this.#nowMs, channel, text });
  }
}
