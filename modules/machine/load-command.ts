import { CommandError, type Command } from "../console/commands.js";
import { elapsedSince } from "../io/clock.js";
import { measureByteCode, watchTicks, type Stopwatch } from "./load-probes.js";
import type { WiredPart } from "./part-set.js";
import type { FreeMemory, Platform } from "./platform.js";
import type { Services } from "./services.js";

/** Looking at a tick takes time itself, so the load is judged from every seventh. No driver keeps step with that. */
const SOME_TICKS = Object.freeze({ everyMs: 7, forMs: 2000 });
const EVERY_TICK = Object.freeze({ everyMs: 1, forMs: 2000 });

/** The console's `load`. It keeps no timer and counts nothing until it is typed. */
export function loadCommand(platform: Platform, parts: readonly WiredPart[], { console }: Services): Command {
  let isMeasuring = false;

  // The measurements are made in turn, because each would spoil the one before.
  function measureBusy(stopwatch: Stopwatch): void {
    const scanLines = startCountingScans(parts, stopwatch);
    watchTicks(stopwatch, SOME_TICKS, ({ busyShare }) => {
      console.print(`busy: ${Math.round(100 * busyShare)}%`);
      for (const line of scanLines()) console.print(line);
      measureLateness(stopwatch);
    });
  }

  function measureLateness(stopwatch: Stopwatch): void {
    watchTicks(stopwatch, EVERY_TICK, ({ worstLateUs }) => {
      console.print(`worst tick: ${(worstLateUs / 1000).toFixed(1)} ms late`);
      measureSpeed(stopwatch);
    });
  }

  function measureSpeed(stopwatch: Stopwatch): void {
    measureByteCode(stopwatch, (usPerCode) => {
      console.print(byteCodeLine(usPerCode));
      if (platform.measureFreeMemory) platform.measureFreeMemory(finish);
      else finish();
    });
  }

  function finish(memory?: FreeMemory): void {
    console.print(memoryLine(memory));
    isMeasuring = false;
  }

  return {
    name: "load",
    summary: "Measure how busy the processor is, and the free memory",
    run(): string[] {
      const { clock, microseconds } = platform;
      if (!microseconds) throw new CommandError("this host has no microsecond clock");
      if (isMeasuring) throw new CommandError("the load is already being measured");
      isMeasuring = true;
      measureBusy({ clock, microseconds });
      return ["measuring, for about five seconds"];
    },
  };
}

/** Returns a function that gives a line for each part that scans, with its rate since now. */
function startCountingScans(parts: readonly WiredPart[], { clock }: Stopwatch): () => string[] {
  const startTicks = clock.Time.ticks;
  const scansOf = ({ definition, driver }: WiredPart): number => definition.scans?.(driver) ?? 0;
  const scanning = parts
    .filter(({ definition }) => definition.scans !== undefined)
    .map((part) => ({ part, before: scansOf(part) }));
  return () =>
    scanning.map(({ part, before }) => {
      const perSecond = (1000 * ((scansOf(part) - before) | 0)) / elapsedSince(clock, startTicks);
      return `${part.definition.name} scans: ${perSecond.toFixed(1)} a second`;
    });
}

function byteCodeLine(usPerCode: number): string {
  return usPerCode === 0 ? "byte code: takes no time on a virtual board" : `byte code: ${usPerCode.toFixed(2)} us`;
}

function memoryLine(memory: FreeMemory | undefined): string {
  if (!memory) return "free memory: not measured on a virtual board";
  return `free memory: ${memory.slots} slots, and ${memory.chunkBytes} bytes for strings and buffers`;
}
