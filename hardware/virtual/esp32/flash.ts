import { bytesOf, type ByteBuffer, type Processor } from "./processor.js";

/** What is left of the key that was being written when the power went. */
export type CutOutcome = "old" | "new" | "lost";

export interface KeyValueDomain {
  read(key: string): ArrayBuffer | undefined;
  write(key: string, value: ByteBuffer): void;
  delete(key: string): void;
}

const MAX_KEY_LENGTH = 15;
const ENTRY_BYTES = 32;
const PAGE_ENTRIES = 126;
/** Six pages, less the one that NVS keeps free. */
const ENTRIES = 5 * PAGE_ENTRIES;
/** A write programs a header, the data and an index. It marks each in the page's bitmap, and the old two as erased. */
const PROGRAMS_PER_WRITE = 8;

/** The NVS entries that a value takes: two of overhead, and its data. */
function entriesFor(value: Uint8Array): number {
  return 2 + Math.ceil(value.length / ENTRY_BYTES);
}

/** The domain that all of a board's firmware shares has this in front of its keys in `contents`. */
export const BOARD_DOMAIN = "@";

/** The ESP32's 24 KiB NVS partition, with a game's domain and the board's. It outlasts restarts and power cuts. */
export class Flash {
  readonly contents = new Map<string, Uint8Array>();
  /** Keys under which another program has stored a number or a string. */
  readonly otherTypes = new Set<string>();
  /** Writes and deletions so far. */
  changes = 0;
  /** Refuses every write, and every new domain, as a partition that other programs have filled would. */
  full = false;
  /** Other firmware has left no free page, or a later format, so ESP-IDF cannot start the partition. */
  foreign = false;
  /** How long the chip takes to program a few bytes, and to erase a page. The processor waits for both. */
  programUs = 0;
  eraseUs = 0;
  /** The entries that have been written since a page was last erased. */
  #entriesInPage = 0;
  readonly #domains = new Set<string>();
  #cut: { atChange: number; outcome: CutOutcome; cutPower: () => void } | undefined;

  /** Cuts the power during the `change`-th write or deletion from now. */
  cutPowerAt(change: number, outcome: CutOutcome, cutPower: () => void): void {
    this.#cut = { atChange: this.changes + change, outcome, cutPower };
  }

  /** Cancels `cutPowerAt`. */
  keepPower(): void {
    this.#cut = undefined;
  }

  /** Makes the next write the one that has to erase a page. */
  fillPage(): void {
    this.#entriesInPage = PAGE_ENTRIES;
  }

  /** Erases the whole partition, with whatever other programs have left in it. */
  erase(): void {
    this.contents.clear();
    this.otherTypes.clear();
    this.#domains.clear();
    this.full = this.foreign = false;
    this.changes++;
  }

  /** Opens a domain, as `embedded:storage/key-value` does in its "buffer" format. */
  open(processor: Processor, domain: "" | typeof BOARD_DOMAIN = ""): KeyValueDomain {
    processor.assertRunning();
    if (this.foreign) throw new Error("ESP_ERR_NVS_NOT_INITIALIZED");
    if (this.full && !this.#domains.has(domain)) throw new Error("ESP_ERR_NVS_NOT_ENOUGH_SPACE");
    this.#domains.add(domain);
    return {
      read: (key): ArrayBuffer | undefined => {
        processor.assertRunning();
        if (this.otherTypes.has(domain + key)) throw new TypeError("mismatch");
        return this.contents.get(domain + key)?.slice().buffer;
      },
      write: (key, buffer): void => {
        processor.assertRunning();
        const value = bytesOf(buffer).slice();
        if (key.length > MAX_KEY_LENGTH) throw new Error("ESP_ERR_NVS_KEY_TOO_LONG");
        // The new value is written before the old one is erased, so both must fit. Each domain's name is an entry.
        const stored = [...this.contents.values(), value];
        const used = stored.reduce((sum, bytes) => sum + entriesFor(bytes), this.#domains.size);
        if (this.full || used > ENTRIES) throw new Error("ESP_ERR_NVS_NOT_ENOUGH_SPACE");
        this.#change(processor, domain + key, value);
      },
      delete: (key): void => {
        processor.assertRunning();
        const exists = this.contents.has(domain + key) || this.otherTypes.has(domain + key);
        if (exists) this.#change(processor, domain + key, undefined);
      },
    };
  }

  #busyUsFor(value: Uint8Array | undefined): number {
    const programmingUs = PROGRAMS_PER_WRITE * this.programUs;
    this.#entriesInPage += value ? entriesFor(value) : 0;
    if (this.#entriesInPage <= PAGE_ENTRIES) return programmingUs;
    this.#entriesInPage -= PAGE_ENTRIES;
    return programmingUs + this.eraseUs;
  }

  #change(processor: Processor, key: string, value: Uint8Array | undefined): void {
    const busyUs = this.#busyUsFor(value);
    if (busyUs > 0) processor.clock.spend(busyUs);
    processor.assertRunning();
    this.changes++;
    const cut = this.changes === this.#cut?.atChange ? this.#cut : undefined;
    if (cut?.outcome !== "old") {
      this.otherTypes.delete(key);
      if (value && cut?.outcome !== "lost") this.contents.set(key, value);
      else this.contents.delete(key);
    }
    cut?.cutPower();
    processor.assertRunning();
  }
}
