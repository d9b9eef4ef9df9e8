import Preference from "preference";
import type { TextStore } from "../bench/session/table-keeper.js";

const DOMAIN = "cardware";

/** The simulator's preferences file, in the shape of Web Storage. */
export const preferences: TextStore = {
  getItem(key) {
    const value = Preference.get(DOMAIN, key);
    return typeof value === "string" ? value : null;
  },
  setItem: (key, value) => Preference.set(DOMAIN, key, value),
};
