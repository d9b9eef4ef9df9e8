import { defineGame } from "../../modules/machine/definition.js";
import { CARDS } from "./cards.js";
import { Balloon } from "./machine.js";

export default defineGame({
  name: "balloon",
  title: "Balloon",
  tagline: "Cards pump up a real balloon, or let air out. If it pops on your turn, you lose.",
  howToPlay: [
    "Slide in a player card to say how many are playing. Bots take the empty seats.",
    "On your turn, slide in one of your four cards, either way up. It pumps air into the balloon, lets some out, or makes trouble for a rival.",
    "If the balloon passes 100 on your turn, it pops and you lose.",
  ],
  parts: ["pump", "slot", "matrix", "buzzer"],
  punchedCards: CARDS,
  handSize: 4,
  create: (parts, services) => new Balloon(parts, services),
});
