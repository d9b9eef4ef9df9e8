/** What players may choose on the screen before they start a match. */

import type { HouseRules } from "../rules/match.js";
import type { CardLibrary, CardSet } from "./card-library.js";
import type { Action } from "./dialogs/pages.js";
import type { Settings } from "./stored/settings.js";
import type { Stickers } from "./stored/stickers.js";
import type { Choice } from "./view.js";

const WHY_CATCH_UP =
  "Going first is a big advantage. This gives the other player +1 mana in their first and third turns.";

export interface Offer extends Choice {
  readonly buttons: readonly Action[];
}

/** What a screen sends to choose the set of that name. */
export function chooseSetTouch(setName: string): string {
  return `set:${setName}`;
}

export function offersFor(library: CardLibrary, settings: Settings, stickers: Stickers): Offer[] {
  const catchUp = { text: WHY_CATCH_UP, buttons: [catchUpSwitch(settings)] };
  const { sets, chosen } = library;
  if (!chosen || sets.length < 2) return [catchUp];

  const button = (set: CardSet): Action => ({
    label: set.title,
    touch: chooseSetTouch(set.name),
    selected: set === chosen,
    act: () => library.choose(set),
  });
  const isEnrolled = [...stickers.cardNames.values()].some((name) => library.inPlay.has(name));
  const text = isEnrolled ? chosen.summary : `${chosen.summary} Enrol its decks in the set-up.`;
  return [{ text, buttons: sets.map(button) }, catchUp];
}

export function catchUpSwitch(settings: Settings): Action {
  const { catchUp: selected = false, ...others } = settings.values.houseRules;
  const houseRules: HouseRules = selected ? others : { ...others, catchUp: true };
  return { label: "Catch-up", touch: "catch-up", selected, act: () => settings.change({ houseRules }) };
}
