import type { Rules } from "./rules-sheet.js";

export const GRID_WARS_RULES: Rules = {
  title: "Grid Wars",
  summary: "A duel for two. Bring your opponent from 20 health to 0.",
  icon: "crossed-swords",
  hue: 222,
  sections: {
    "Before you play": [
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
        "Its mana cost is at the top left. A creature has attack at the bottom left and health at the bottom right. Its text happens when it is laid. Every effect is permanent.",
      ],
    ],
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

export const BALLOON_RULES: Rules = {
  title: "Balloon",
  summary: "For two to five. If the balloon passes 100 on your turn, you lose.",
  icon: "balloons",
  hue: 352,
  sections: {
    "Before you play": [
      [
        "Take care",
        "A bursting balloon is loud and throws fragments, and latex is an allergen. Keep faces away, and clear up the pieces before small children find them. The no-burst setting spares anyone who minds the noise.",
      ],
      [
        "Make the cards",
        "The cards must be opaque: the reader takes light through paper for a hole. Print on one side, and glue fronts and backs to black card, 1 mm thick in all. Cut along the marks, and punch each black dot with a 3 mm punch.",
      ],
      ["Calibrate", "Hold the calibration card in the slot for 3 s, and pull it out. A tick means success."],
    ],
    Playing: [
      [
        "Start",
        "Set the green cards aside, shuffle the 49 others, and deal four each. Put in the player card for the number of players, and pull it out. Player 1 begins.",
      ],
      [
        "Your turn",
        "Slide a card in, holes first, and pull it out again. Discard it, and draw one. When the pile runs out, shuffle the discards.",
      ],
      ["Aiming", "After a card marked Aim, put in the player card of the rival you choose."],
      [
        "The end",
        "The machine lets the air out, and the loser starts the next round. To abandon a round, hold any player card in the slot for 3 s.",
      ],
    ],
    "The tricky cards": [
      [
        "Damp Squib",
        "Each card that the rival plays has an even chance of doing nothing, until one fails. Squibs stack.",
      ],
      ["Hiccup", "Each card that the rival plays has an even chance of adding 30, until one does. Hiccups stack."],
      [
        "Short Fuse",
        "Ticking starts 3 s into the rival’s next turn. The pump then adds 5 every 2 s, up to 30, until they play.",
      ],
      ["Halfway, Wobble", "The machine tosses a coin to choose the direction."],
      [
        "The Brink",
        "Held in for 3 s before a game, it sizes a new kind of balloon: the pump runs until you pull the card out, at the pop.",
      ],
    ],
  },
};

export const CONCENTRATION_RULES: Rules = {
  title: "Concentration",
  summary: "Every card looks the same. Only the machine knows its picture.",
  icon: "brain",
  hue: 172,
  sections: {
    "Before you play": [
      [
        "Make the cards",
        "Print on one side of label paper, cut along the marks, and stick a back on each blank RFID card. Or glue the backs to card, with an RFID sticker beneath each. Sixteen make a good first deck, and 64 is the most.",
      ],
      [
        "Teach the machine",
        "Switch it on, and tap the blank cards one after another. The first two become a pair, then the next two, and so on. Tap any of them again to start: that tap is the first card of the game.",
      ],
    ],
    Playing: [
      ["Start", "Shuffle the cards, and spread them out in rows. Choose who goes first."],
      ["Your turn", "Tap a card on the reader, and let everyone see its picture. Then tap a second."],
      ["A tick", "The pictures match. Keep the pair, and go again."],
      ["A cross", "They differ. Put both cards back where they lay, and the next player goes."],
      [
        "The end",
        "A cup appears when every pair is found. Whoever has most pairs wins: the machine keeps no score. Alone, try to finish in fewer turns than last time.",
      ],
    ],
    "Other signs": [
      ["No entry", "That card is not of this deck, or has no partner."],
      ["The number 1", "Tap one card at a time."],
      ["A round arrow", "The card left too soon. Tap it again."],
    ],
  },
};
