import { html, type TemplateResult } from "lit";

/** Hides a hand from the other people at one screen, until its player asks to see it. */
export class HandCover {
  #shownTo: number | undefined;

  /** Whether this player's hand is covered. */
  hides(player: number): boolean {
    return player !== this.#shownTo;
  }

  /** Covers the hand again. Returns whether one was in view. */
  close(): boolean {
    const wasOpen = this.#shownTo !== undefined;
    this.#shownTo = undefined;
    return wasOpen;
  }

  /** The player's hand, or the button that uncovers it. A covered hand is not on the page at all. */
  view(player: number, hand: () => unknown): unknown {
    if (!this.hides(player)) return hand();
    this.close();
    return coverView(player, () => (this.#shownTo = player));
  }
}

/** The button that lies in place of a hand, for a table that keeps track of who has asked by itself. */
export function coverView(player: number, onShow: () => void): TemplateResult {
  const uncover = ({ detail: clicks }: MouseEvent): void => {
    // The second half of the last player's double click asks for nothing.
    if (clicks <= 1) onShow();
  };
  return html`<button class="hand-cover" @click=${uncover}>
    <b>Show player ${player}'s hand</b> <small>when the others have looked away</small>
  </button>`;
}
