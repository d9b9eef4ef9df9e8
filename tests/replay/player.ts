/** Runs on XS: boots the firmware, replays the tape on standard input, and prints what that cost as JSON. */
import type { AnyGame } from "../../modules/machine/definition.js";
import { startFirmware } from "../../modules/machine/firmware.js";
import type { AnyPart, ByName } from "../../modules/machine/part-definition.js";
import type { Wiring } from "../../modules/machine/platform.js";
import { Entry, SPANS, tapedPlatform, type SpanName, type Tape } from "./taped-platform.js";

// From tests/xs/probes.c.
declare function print(line: string): void;
declare function nextOnTape(): number;
declare function slotsInUse(): number;
declare function chunkBytesInUse(): number;
declare function collectGarbage(): void;
declare function deepestStack(): number;
declare function meterOn<Result>(result?: Result): Result;
declare function meterOff(): void;
declare function meter(): number;

/** What the firmware allocated and computed in a marked stretch of the tape. */
export interface Span {
  slots: number;
  chunkBytes: number;
  codes: number;
}

export interface Report {
  spans: Record<SpanName, Span>;
  /** Above what was in use before the first boot. */
  peakSlots: number;
  peakChunkBytes: number;
  stackSlots: number;
}

export interface ReplayOptions {
  /** Garbage is collected whenever a new peak is possible. That is slow in a large heap, where this gives up on peaks. */
  slack?: { slots: number; chunkBytes: number };
  /** Called with a span's number as it begins, and with nothing as it ends. */
  onSpan?: (index?: number) => void;
}

export function replay(
  game: AnyGame,
  wiring: Wiring,
  parts: readonly AnyPart[],
  chips: ByName<unknown>,
  options: ReplayOptions = {},
) {
  const { slack = { slots: 0, chunkBytes: 0 }, onSpan } = options;
  const spans = SPANS.map(() => ({ slots: 0, chunkBytes: 0, codes: 0 }));
  const callbacks: ((count: number) => void)[] = [];
  let span: Span | undefined;
  let [peakSlots, peakChunkBytes] = [0, 0];

  const notePeaks = () => {
    if (slotsInUse() <= peakSlots + slack.slots && chunkBytesInUse() <= peakChunkBytes + slack.chunkBytes) return;
    collectGarbage();
    peakSlots = Math.max(peakSlots, slotsInUse());
    peakChunkBytes = Math.max(peakChunkBytes, chunkBytesInUse());
  };
  const tape: Tape = {
    meterOff,
    meterOn,
    given(value) {
      const recorded = nextOnTape();
      if (value !== recorded) throw new Error(`the firmware gave ${value}, where on Node it gave ${recorded}`);
      // A collection in the middle of a span would hide what had been allocated.
      if (!span) notePeaks();
    },
    got: nextOnTape,
    callback: (callback) => (callbacks.push(callback as () => void), callback),
  };
  const callBack = () => {
    const callback = callbacks[nextOnTape()];
    const count = nextOnTape();
    const slots = slotsInUse();
    const chunkBytes = chunkBytesInUse();
    const codes = meter();
    meterOn();
    callback(count);
    meterOff();
    if (span) {
      // Only an allocation starts a collection, so a fall counts too.
      span.slots += Math.abs(slotsInUse() - slots);
      span.chunkBytes += Math.abs(chunkBytesInUse() - chunkBytes);
      span.codes += meter() - codes;
    }
    notePeaks();
  };
  const beginSpan = (index: number) => {
    span = spans[index];
    onSpan?.(index);
  };
  const endSpan = () => {
    span = undefined;
    onSpan?.();
  };

  const platform = tapedPlatform(tape);
  notePeaks();
  const [slotsBefore, chunkBytesBefore] = [peakSlots, peakChunkBytes];
  // The ESP32 host's abort hook holds on to it, too.
  const firmware: unknown[] = [];
  for (let entry = nextOnTape(); entry !== Entry.end; entry = nextOnTape()) {
    if (entry === Entry.callback) callBack();
    else if (entry === Entry.beginSpan) beginSpan(nextOnTape());
    else if (entry === Entry.endSpan) endSpan();
    else if (entry !== Entry.boot) throw new Error(`the firmware left out a call that it made on Node (${entry})`);
    else {
      firmware.length = callbacks.length = 0;
      firmware.push(startFirmware(game, platform, wiring, parts, chips));
    }
  }
  const report: Report = {
    spans: Object.fromEntries(SPANS.map((name, index) => [name, spans[index]])) as Report["spans"],
    peakSlots: peakSlots - slotsBefore,
    peakChunkBytes: peakChunkBytes - chunkBytesBefore,
    stackSlots: deepestStack(),
  };
  print(JSON.stringify(report));
}
