import game from "../../../games/grid-wars/game.js";
import type { Rulebook } from "../../print/rulebook.js";

export const RULEBOOK: Rulebook = {
  title: game.title,
  summary: "A duel for two. Bring your opponent from 20 health to 0.",
  icon: "crossed-swords",
  hue: 222,
  preparation: [
    [
      "Make the cards",
      "Cut along the marks, and put an RFID sticker in the ring on each back. Hold a finger on the screen to open the set-up, and choose Enrol a whole deck.",
    ],
    [
      "Start",
      "Each player shuffles a deck and draws five cards. Clear the board and press the button. Player 1 starts the first match, and the loser starts the next.",
    ],
    [
      "The board",
      "You have three camps, each facing one of your opponent’s. A camp has four slots, and its front row is nearest the screen.",
    ],
    [
      "A card",
      "Its mana cost is at the top left. A creature has attack at the bottom left and health at the bottom right. Its text happens when it is laid, and is permanent, unless it says otherwise.",
    ],
  ],
  sections: {
    "Your turn": [
      [
        "Begin",
        "Draw a card, unless this is the first turn of the match. You have 1 mana on your first turn, 2 on your second, and so on. The button ends each phase.",
      ],
      [
        "1. Placement",
        "Straighten your cards, then play what you can pay for. Scan a creature and lay it in an empty slot of yours, or scan a spell. If the card has targets to choose, touch them on the screen. Each card plays once in a match.",
      ],
      [
        "2. Attack",
        "Turn each attacker sideways, in either row. A creature that came this turn cannot attack, unless an effect makes it ready.",
      ],
      [
        "3. Defense",
        "Each camp’s attackers add up their attack and hit the camp opposite: front right, front left, back right, back left, as its owner sees them. What is left over hits the player. Defenders do not strike back, and wounds stay. Take the dead off the board.",
      ],
    ],
    "If you need to": [
      ["Change your mind", "Cancel withdraws a scanned card. Undo takes back this turn’s plays."],
      [
        "Get unstuck",
        "The button waits until the board agrees with the match. The screen marks each card to remove, put back or straighten. After a power cut, do the same and play on.",
      ],
      ["Give up", "In your turn, touch Concede and confirm."],
    ],
  },
};
