/** The three ways to tell the station which card a sticker is on. */

import { isRandomUid } from "../../../../modules/rfid/uid.js";
import type { Card } from "../../rules/card.js";
import { cardView } from "../card-view.js";
import type { EventMark } from "../stored/shapes.js";
import { cardListPage, decksOf } from "./card-list.js";
import type { Action, Content, Page, Workshop } from "./pages.js";

export function enrolCardPage(workshop: Workshop): Page {
  return chooseCard(workshop, "Enrol a card", (card) => {
    let news = "";
    return {
      content: () => ({
        title: `Enrol ${card.name}`,
        text: `${news}Scan each copy. Enrolled: ${tally(workshop, card)}.`,
        card: cardView(card),
        actions: [workshop.pages.backButton("Done")],
      }),
      scan: (uid, event): void => {
        news = refuseIfRandom(workshop, uid) ?? enrol(workshop, uid, card, event);
      },
    };
  });
}

export function enrolDeckPage(workshop: Workshop): Page {
  const { cards, pages } = workshop;
  const link = ([deck, members]: [string, Card[]]): Action =>
    pages.link(deck || "Cards with no deck", `deck:${deck}`, () => walkThrough(workshop, members));
  return {
    content: () => ({
      title: "Enrol a whole deck",
      text: "The screen asks for each card in turn, so sort the deck first.",
      groups: [{ buttons: [...decksOf(cards.values())].map(link) }],
      actions: [pages.backButton()],
    }),
  };
}

/**
 * Replaces a lost card. It cannot be scanned, so the player scans the copies that remain, and the rest are forgotten.
 */
export function replaceCardPage(workshop: Workshop): Page {
  const { pages, stickers, signal } = workshop;
  return chooseCard(workshop, "Replace a lost card", (card) => {
    const kept = new Set<string>();
    let news = "";
    const save = (): void => {
      stickers.replace(card.name, kept);
      pages.back();
    };
    return {
      content: (): Content => {
        const lost = stickers.of(card.name).filter((uid) => !kept.has(uid)).length;
        const counts = `Scanned: ${kept.size}. To be forgotten: ${lost}.`;
        const saving = kept.size > 0 ? [{ label: "Save", touch: "save", primary: true, act: save }] : [];
        return {
          title: `Replace ${card.name}`,
          text: `${news}Scan the new card, and every copy that you still have. ${counts}`,
          card: cardView(card),
          actions: [pages.backButton(), ...saving],
        };
      },
      scan: (uid): void => {
        news = refuseIfRandom(workshop, uid) ?? "";
        if (news) return;
        const name = stickers.cardNames.get(uid) ?? card.name;
        if (name === card.name) kept.add(uid);
        news = name === card.name ? "" : `That sticker is on ${name}. `;
        signal(news ? "refused" : "scanned");
      },
    };
  });
}

/** A page that asks for each copy of each card of a deck, in turn. */
function walkThrough(workshop: Workshop, deck: readonly Card[]): Page {
  const { pages, signal } = workshop;
  const copies = deck.flatMap((card) => Array.from({ length: card.count }, () => card));
  /** The sticker of each copy so far, or null where one was skipped. */
  const scanned: (string | null)[] = [];
  let news = "";
  const button = (label: string, touch: string, move: () => unknown): Action => ({
    label,
    touch,
    act: (): void => {
      move();
      news = "";
    },
  });
  return {
    content: (): Content => {
      const card = copies[scanned.length];
      const previous = scanned.length > 0 ? [button("Previous card", "previous", () => scanned.pop())] : [];
      if (!card) {
        const text = `Enrolled: ${scanned.filter(Boolean).length} of ${copies.length}.`;
        return { title: "The deck is done", text, actions: [...previous, pages.backButton("Done")] };
      }
      return {
        title: `Card ${scanned.length + 1} of ${copies.length}`,
        text: `${news}Scan ${card.name}, copy ${scanned.length - copies.indexOf(card) + 1} of ${card.count}.`,
        card: cardView(card),
        actions: [pages.backButton("Stop"), ...previous, button("Skip", "skip", () => scanned.push(null))],
      };
    },
    scan: (uid, event): void => {
      const card = copies[scanned.length];
      if (!card) return;
      news = refuseIfRandom(workshop, uid) ?? "";
      if (news) return;
      if (scanned.includes(uid)) {
        news = "That one has been scanned already. ";
        return signal("refused");
      }
      scanned.push(uid);
      news = enrol(workshop, uid, card, event);
    },
  };
}

function chooseCard(workshop: Workshop, title: string, pageFor: (card: Card) => Page): Page {
  return cardListPage(workshop, {
    title,
    text: "Touch the card.",
    label: (card) => `${card.name} (${tally(workshop, card)})`,
    choose: (card) => workshop.pages.open(pageFor(card)),
  });
}

/** Refuses a random UID, and returns the reason. One that is stored has come back, and so is a fixed one after all. */
function refuseIfRandom({ stickers, signal }: Workshop, uid: string): string | undefined {
  if (!isRandomUid(uid) || stickers.cardNames.has(uid)) return undefined;
  signal("refused");
  return "That shows a random UID, a new one at each scan, as phones and passports do. It cannot be enrolled. ";
}

/** Enrols a sticker. Returns a remark if it was on another card, so that a slip is noticed. */
function enrol({ stickers, signal }: Workshop, uid: string, card: Card, event: EventMark): string {
  const before = stickers.cardNames.get(uid) ?? card.name;
  stickers.enrol(uid, card.name, event);
  signal("scanned");
  return before === card.name ? "" : `That sticker was ${before}, and is now ${card.name}. `;
}

function tally({ stickers }: Workshop, card: Card): string {
  return `${stickers.of(card.name).length} of ${card.count}`;
}
