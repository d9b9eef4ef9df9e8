/**
 * A release build of XS does not say how full its heaps are. But they cannot grow, and it collects garbage exactly when
 * one runs out. So the garbage that fits between two collections is the free memory.
 */

import type { Clock } from "../../modules/io/clock.js";
import type { FreeMemory } from "../../modules/machine/platform.js";

/** How much garbage is made in one turn, and so how closely the answer is known. */
const SLOTS_PER_TURN = 32;
const CHUNK_BYTES_PER_TURN = 1024;
/** Far more turns than the ESP32's heaps last for. It ends the count in a build whose heaps can grow. */
const MAX_TURNS = 2000;

function wasteSlots(): unknown {
  let garbage, count;
  // An empty object takes one slot.
  for (count = 0; count < SLOTS_PER_TURN; count++) garbage = {};
  return garbage;
}

function wasteChunkBytes(): unknown {
  return new ArrayBuffer(CHUNK_BYTES_PER_TURN);
}

/** Calls `waste` once in each tick, until garbage is collected. Gives how many calls fitted before that. */
function wasteUntilCollected({ Timer }: Clock, waste: () => unknown, onDone: (turns: number) => void): void {
  let isCollected = false;
  let turns = 0;
  // The first collection takes the object, and XS says so at the end of that turn.
  const registry = new FinalizationRegistry(() => (isCollected = true));
  const token = {};
  registry.register({}, undefined, token);

  const timer = Timer.set(
    () => {
      if (isCollected || turns === MAX_TURNS) {
        // This mention also keeps the registry itself from being collected.
        registry.unregister(token);
        Timer.clear(timer);
        return onDone(Math.max(0, turns - 1));
      }
      waste();
      turns++;
    },
    1,
    1,
  );
}

/** Counts from one collection to the next. */
function turnsThatFit(clock: Clock, waste: () => unknown, onDone: (turns: number) => void): void {
  wasteUntilCollected(clock, waste, () => wasteUntilCollected(clock, waste, onDone));
}

/** It takes about half a second. What the game allocates meanwhile makes the answer lower. */
export function measureFreeMemory(clock: Clock, onDone: (memory: FreeMemory) => void): void {
  turnsThatFit(clock, wasteSlots, (slotTurns) => {
    turnsThatFit(clock, wasteChunkBytes, (chunkTurns) => {
      onDone({ slots: slotTurns * SLOTS_PER_TURN, chunkBytes: chunkTurns * CHUNK_BYTES_PER_TURN });
    });
  });
}
