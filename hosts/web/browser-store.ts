import type { TextStore } from "../bench/session/table-keeper.js";

/** Local storage. A browser that forbids it throws even on a read, and then there is simply nothing stored. */
export const browserStore: TextStore = {
  getItem(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem: (key, value) => localStorage.setItem(key, value),
};
