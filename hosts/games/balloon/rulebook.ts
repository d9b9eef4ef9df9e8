import game from "../../../games/balloon/game.js";
import type { Rulebook } from "../../print/rulebook.js";

export const RULEBOOK: Rulebook = {
  title: game.title,
  summary: "For two to five. If the balloon passes 100 on your turn, you lose.",
  icon: "balloons",
  hue: 352,
  preparation: [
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
  sections: {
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
      [
        "An early pop",
        "The machine cannot feel a pop. If one comes and nobody has lost, abandon the round, and size a new balloon with The Brink.",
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
