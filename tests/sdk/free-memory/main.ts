/** Runs in the SDK's image, with the ESP32's heaps. It prints the free memory as measured, and as XS counts it. */
import Time from "time";
import Timer from "timer";
import { measureFreeMemory } from "../../../hosts/esp32/free-memory.js";

// From tests/xs/probes.c.
declare function native(name: string): () => void;
declare function collectGarbage(): void;
declare function slotsInUse(): number;
declare function chunkBytesInUse(): number;
declare function print(line: string): void;
declare function quit(): void;

function installProbes() {
  native("install_probes").call(this);
}

function compare(onDone: (result: object) => void) {
  measureFreeMemory({ Timer, Time }, (measured) => {
    collectGarbage();
    onDone({ measured, counted: { slots: 4928 - slotsInUse(), chunkBytes: 78_848 - chunkBytesInUse() } });
  });
}

export default function main() {
  installProbes();
  compare((empty) => {
    let ballast: object = new ArrayBuffer(60_000);
    for (let count = 0; count < 1800; count++) ballast = { next: ballast };
    compare((nearlyFull) => {
      print(JSON.stringify({ empty, nearlyFull, ballast: typeof ballast }));
      quit();
    });
  });
}
