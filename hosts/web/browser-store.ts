import type { TextStore } from "../bench/session/table-keeper.js";

/** A browser that forbids storage throws even on a read, and then there is simply nothing stored. */
function storeIn(storage: () => Storage): TextStore {
  return {
    getItem(key): string | null {
      try {
        return storage().getItem(key);
      } catch {
        return null;
      }
    },
    setItem: (key, value) => storage().setItem(key, value),
  };
}

/** Shared by every tab, and kept for good. */
export const browserStore = storeIn(() => localStorage);
/** This tab's own. It outlasts a reload, and goes with the tab. */
export const tabStore = storeIn(() => sessionStorage);
