/** The set-up's menu, and its page of house rules. */

import { type HouseRules, QUICK_RULES, STANDARD_RULES } from "../../rules/match.js";
import { catchUpSwitch } from "../next-match.js";
import { enrolCardPage, enrolDeckPage, replaceCardPage } from "./enrolment.js";
import type { Action, Page, Workshop } from "./pages.js";
import { sensorsPage, touchSlotsPage } from "./sensor-pages.js";
import { SlotLearning } from "./slot-learning.js";

const HEALTHS: readonly number[] = Object.freeze([5, 10, 15, 20, 25, 30, 40, 50]);
const MANA_CAPS: readonly (number | null)[] = Object.freeze([null, 3, 4, 5, 6, 8, 10, 12]);

export function setupPage(workshop: Workshop): Page {
  const { pages } = workshop;
  const link = (label: string, touch: string, page: (workshop: Workshop) => Page): Action =>
    pages.link(label, touch, () => page(workshop));
  const stickers = [
    link("Enrol a card", "enrol-card", enrolCardPage),
    link("Enrol a whole deck", "enrol-deck", enrolDeckPage),
    link("Replace a lost card", "replace-card", replaceCardPage),
  ];
  const board = [
    link("Sensors", "sensors", sensorsPage),
    link("Learn the slots", "learn-slots", () => new SlotLearning(workshop)),
    link("Slots by touch", "touch-slots", touchSlotsPage),
  ];
  const groups = [
    { heading: "Stickers", buttons: stickers },
    { heading: "Board", buttons: board },
    { heading: "Match", buttons: [link("House rules", "house-rules", houseRulesPage)] },
  ];
  return { content: () => ({ title: "Set-up", groups, actions: [{ ...pages.backButton("Done"), primary: true }] }) };
}

function houseRulesPage({ pages, settings }: Workshop): Page {
  const option = (label: string, touch: string, change: Partial<HouseRules>): Action => {
    const current = settings.values.houseRules;
    const houseRules = { ...current, ...change };
    const selected = houseRules.startingHealth === current.startingHealth && houseRules.manaCap === current.manaCap;
    return { label, touch, selected, act: () => settings.change({ houseRules }) };
  };
  const health = (startingHealth: number): Action =>
    option(`${startingHealth}`, `health:${startingHealth}`, { startingHealth });
  const cap = (manaCap: number | null): Action =>
    option(`${manaCap ?? "None"}`, `cap:${manaCap ?? "none"}`, { manaCap });
  return {
    content: () => ({
      title: "House rules",
      text: "They apply from the next match.",
      groups: [
        {
          heading: "Presets",
          buttons: [option("Standard", "standard", STANDARD_RULES), option("Quick match", "quick", QUICK_RULES)],
        },
        { heading: "Starting health", buttons: HEALTHS.map(health) },
        { heading: "Mana cap", buttons: MANA_CAPS.map(cap) },
        { heading: "Going second: +1 mana in your first and third turns", buttons: [catchUpSwitch(settings)] },
      ],
      actions: [pages.backButton()],
    }),
  };
}
