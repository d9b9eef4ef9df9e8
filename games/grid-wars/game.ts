import { defineGame } from "../../modules/machine/definition.js";
import { Hub } from "./hub.js";

export default defineGame({
  name: "grid-wars",
  title: "Grid Wars",
  tagline: "A duel of creatures and spells in three lanes, in a box that senses every card and keeps the score.",
  howToPlay: [
    "Two players, 20 health each. Press the big button to start, and again to end each phase.",
    "Placement: click a card in your hand to scan it. Lay a creature in one of your slots, or touch a spell's target on the screen.",
    "Attack: click your creatures to turn them. In each lane, their attack hits the facing camp, and what is left over hits its player.",
    "Take dead creatures off the board by clicking them.",
  ],
  parts: ["reader", "grid", "button", "link"],
  create: (parts) => new Hub(parts),
});
