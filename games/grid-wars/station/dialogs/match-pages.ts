/** The dialogs that are part of playing. */

import { describeConceding } from "../prompts.js";
import type { Referee } from "../referee.js";
import type { EventMark } from "../stored/shapes.js";
import { cardListPage } from "./card-list.js";
import type { Page, Pages, Workshop } from "./pages.js";

export function concedePage(pages: Pages, referee: Referee): Page {
  const concede = (event?: EventMark): void => {
    pages.closeAll();
    referee.concede(event);
  };
  return {
    content: () => ({
      title: "Concede the match?",
      text: describeConceding(referee.person, referee.bots),
      actions: [pages.backButton("Keep playing"), { label: "Concede", touch: "confirm", primary: true, act: concede }],
    }),
    hold: concede,
  };
}

export function pickCardPage(workshop: Workshop, referee: Referee): Page {
  return cardListPage(workshop, {
    title: "Pick a card",
    text: "Touch the card that you play from your hand.",
    label: ({ name, cost }) => `${name} (${cost})`,
    choose: (card) => {
      workshop.pages.closeAll();
      referee.scan({ card, sticker: null });
    },
  });
}
