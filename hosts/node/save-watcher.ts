import { statSync, unwatchFile, watchFile } from "node:fs";

/** How often each file is looked at. */
const POLL_MS = 200;
/** A save is over when nothing has changed for this long. Until then a file may be missing, or half written. */
const QUIET_MS = 300;

/**
 * Says when some files have been saved. It goes by their paths, and not by the system's events: a spreadsheet program
 * saves by renaming a new file over the old one, and a network drive sends no events.
 */
export class SaveWatcher {
  readonly #list: () => readonly string[];
  readonly #onSave: () => void;
  /** How each file stood when it was last read. */
  #stamps = new Map<string, string>();
  #watched = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  /** `list` gives the files, which need not exist, and the folders in which more may appear. A folder ends in `/`. */
  constructor(list: () => readonly string[], onSave: () => void) {
    this.#list = list;
    this.#onSave = onSave;
    this.#stamps = this.#look();
  }

  /** Whether a file has changed since the last save. Whatever was read meanwhile may be half of the next. */
  get isSaving(): boolean {
    return !isSame(this.#stamps, this.#look());
  }

  /** For when the list has grown by files that were read at `readAtMs` or later. Only a change since is a save. */
  adopt(readAtMs: number): void {
    for (const [file, stamp] of this.#look()) {
      if (!this.#stamps.has(file) && !hasChangedSince(file, readAtMs)) this.#stamps.set(file, stamp);
    }
    this.#waitForQuiet();
  }

  close(): void {
    clearTimeout(this.#timer);
    for (const path of this.#watched) unwatchFile(path, this.#waitForQuiet);
  }

  readonly #waitForQuiet = (): void => {
    clearTimeout(this.#timer);
    const before = this.#look();
    this.#timer = setTimeout(() => {
      const after = this.#look();
      if (!isSame(before, after)) return this.#waitForQuiet();
      // A lock file changes its folder, and nothing that is read.
      if (isSame(this.#stamps, after)) return;
      this.#stamps = after;
      this.#onSave();
    }, QUIET_MS);
  };

  /** Watches all that is on the list now, and returns how each file stands. */
  #look(): Map<string, string> {
    const paths = new Set(this.#list());
    for (const path of this.#watched) if (!paths.has(path)) unwatchFile(path, this.#waitForQuiet);
    for (const path of paths) if (!this.#watched.has(path)) watchFile(path, { interval: POLL_MS }, this.#waitForQuiet);
    this.#watched = paths;
    return new Map([...paths].filter((path) => !path.endsWith("/")).map((file) => [file, stampOf(file)]));
  }
}

/** A file that has only left the list is no change. One that left because it was deleted is. */
function isSame(before: ReadonlyMap<string, string>, now: ReadonlyMap<string, string>): boolean {
  const hasNewFile = [...now.keys()].some((file) => !before.has(file));
  return !hasNewFile && [...before].every(([file, stamp]) => (now.get(file) ?? stampOf(file)) === stamp);
}

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, mode } = statSync(file);
    return [ino, size, mtimeMs, mode].join();
  } catch {
    return "unreadable";
  }
}

function hasChangedSince(file: string, ms: number): boolean {
  try {
    return statSync(file).ctimeMs >= ms;
  } catch {
    return false;
  }
}
