import type { LiveState } from "../../node/live-state.js";
import { fromUsersFolder } from "../../node/paths.js";
import { SaveWatcher } from "../../node/save-watcher.js";
import type { TableRequest } from "./contents.js";
import { Draft } from "./draft.js";
import { isGenerated, sourcesIn } from "./game-sources.js";

/** Makes a table again whenever one of its files is saved, and keeps the last that had no mistake. */
export class LiveTable {
  onChange: (() => void) | undefined;
  /** Settles once the files have been read, with or without mistakes. */
  readonly firstDraft: Promise<Draft>;
  #onAccept: ((draft: Draft) => void) | undefined;
  readonly #request: TableRequest;
  readonly #parentFolder: string;
  readonly #watcher: SaveWatcher;
  /** The draft of the last save, while that is being read. */
  #loading: Draft | undefined;
  /** The last draft to be read: the good one, or a later one that has mistakes. */
  #latest: Draft | undefined;
  #good: Draft | undefined;
  readonly #printed = new Set<string>();

  /** The drafts' folders are made inside `parentFolder`. */
  constructor(request: TableRequest, parentFolder: string) {
    this.firstDraft = new Promise((settle) => (this.#onAccept = settle));
    this.#request = request;
    this.#parentFolder = parentFolder;
    this.#watcher = new SaveWatcher(
      () => this.#files(),
      () => this.#load(),
    );
    this.#load();
  }

  /** The folder to serve. There is none until a draft has been good. */
  get folder(): string | undefined {
    return this.#good?.folder;
  }

  get state(): LiveState {
    const { mistakes, typeErrors, warnings = [] } = this.#latest ?? {};
    const isFinished = this.#good?.stage === "finished";
    const isLoading = this.#loading !== undefined;
    return { version: this.#good?.version, isFinished, isLoading, mistakes, typeErrors, warnings };
  }

  close(): void {
    this.#watcher.close();
    for (const draft of new Set([this.#loading, this.#latest, this.#good])) draft?.discard();
  }

  #files(): string[] {
    const { gameFolders, cardFiles } = this.#request;
    return [
      ...gameFolders.flatMap((folder) => sourcesIn(folder)),
      ...Object.values(cardFiles).map(fromUsersFolder),
      // A draft that failed may not have come to all of the good one's files.
      ...[this.#loading, this.#latest, this.#good].flatMap((draft) => draft?.inputs ?? []),
    ].filter((file) => !isGenerated(file));
  }

  #load(): void {
    this.#loading?.discard();
    const draft = new Draft(this.#request, this.#parentFolder, () => this.#update(draft));
    this.#loading = draft;
    this.onChange?.();
  }

  #update(draft: Draft): void {
    if (draft === this.#loading && draft.stage !== "loading") {
      this.#watcher.adopt(draft.startedAtMs);
      // It may have read half of a save. The watcher asks for another draft when that is over.
      if (!this.#watcher.isSaving) this.#accept(draft);
    }
    if (draft === this.#latest) this.#printProblems(draft);
    this.onChange?.();
  }

  #accept(draft: Draft): void {
    const earlier = new Set([this.#latest, this.#good]);
    const isFirst = this.#latest === undefined;
    this.#loading = undefined;
    this.#latest = draft;
    this.#printed.clear();
    if (draft.stage !== "failed") {
      if (!isFirst) console.log(`Reloaded at ${new Date().toLocaleTimeString()}.`);
      this.#good = draft;
    }
    for (const each of earlier) if (each !== this.#good) each?.discard();
    this.#onAccept?.(draft);
  }

  #printProblems({ mistakes, typeErrors }: Draft): void {
    for (const text of [mistakes && `cardware: ${mistakes}`, typeErrors]) {
      if (!text || this.#printed.has(text)) continue;
      this.#printed.add(text);
      console.error(text);
    }
  }
}
