import { bytesOf, type ByteBuffer, type Processor } from "./processor.js";

/** What is left of the key that was being written when the power went. */
export type CutOutcome = "old" | "new" | "lost";

export interface KeyValueDomain {
  read(key: string): ArrayBuffer | undefined;
  write(key: string, value: ByteBuffer): void;
  delete(key: string): void;
}

const LONGEST_KEY = 15;
const ENTRY_BYTES = 32;
/** Six pages of 126 entries, less the page that NVS keeps free. */
const ENTRIES = 5 * 126;

function entriesFor(value: Uint8Array): number {
  return 2 + Math.ceil(value.length / ENTRY_BYTES);
}

/** One domain of the 24 KiB key-value partition, in buffer format. It outlasts everything. */
export class Flash {
  readonly contents = new Map<string, Uint8Array>();
  /** Writes and deletions so far. */
  changes = 0;
  /** Refuses every write, as a partition that other programs have filled would. */
  full = false;
  #cut: { atChange: number; outcome: CutOutcome; cutPower: () => void } | undefined;

  /** Cuts the power during the `change`-th write or deletion from now. */
  cutPowerAt(change: number, outcome: CutOutcome, cutPower: () => void): void {
    this.#cut = { atChange: this.changes + change, outcome, cutPower };
  }

  keepPower(): void {
    this.#cut = undefined;
  }

  open(processor: Processor): KeyValueDomain {
    return {
      read: (key): ArrayBuffer | undefined => {
        processor.assertRunning();
        return this.contents.get(key)?.slice().buffer;
      },
      write: (key, buffer): void => {
        processor.assertRunning();
        const value = bytesOf(buffer).slice();
        if (key.length > LONGEST_KEY) throw new Error("ESP_ERR_NVS_KEY_TOO_LONG");
        // The new value is written before the old one is erased, so both must fit.
        const used = [...this.contents.values(), value].reduce((sum, stored) => sum + entriesFor(stored), 1);
        if (this.full || used > ENTRIES) throw new Error("ESP_ERR_NVS_NOT_ENOUGH_SPACE");
        this.#change(processor, key, value);
      },
      delete: (key): void => {
        processor.assertRunning();
        if (this.contents.has(key)) this.#change(processor, key, undefined);
      },
    };
  }

  #change(processor: Processor, key: string, value: Uint8Array | undefined): void {
    const cut = ++this.changes === this.#cut?.atChange ? this.#cut : undefined;
    if (cut?.outcome !== "old") {
      if (value && cut?.outcome !== "lost") this.contents.set(key, value);
      else this.contents.delete(key);
    }
    cut?.cutPower();
    processor.assertRunning();
  }
}
