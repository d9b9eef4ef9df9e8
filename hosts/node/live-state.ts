/** What a table that follows its files tells its pages, as server-sent events. */
export interface LiveState {
  /** Names the last table that had no mistake. A page that is of another version reloads. */
  readonly version?: string;
  /** That version's gallery is drawn, and its types are checked. */
  readonly isFinished: boolean;
  /** A save is being read. */
  readonly isLoading: boolean;
  /** Why the last save made no table. */
  readonly mistakes?: string;
  /** They do not stop a table. */
  readonly typeErrors?: string;
  readonly warnings: readonly string[];
}

/** Where the events are. */
export const LIVE_PATH = "/saves";

/** The `<meta>` that holds a page's version. A page that has none follows nothing. */
export const VERSION_META = "table-version";
