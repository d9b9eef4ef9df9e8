/** Keeps a table to one tab at a time, because two would write over each other's saves. */

import { html, type TemplateResult } from "lit";
import type { AnyGame } from "../../modules/machine/definition.js";

/** A page on plain http has no locks, unless it is on this computer. `TableKeeper` still stops the tab that is behind. */
const { locks } = navigator as Partial<Navigator>;

/** After a reload, the last page may hold the lock for a moment longer. */
const LOCK_TIMEOUT_MS = 1000;

const lockName = ({ name }: AnyGame): string => `cardware.${name}`;

/** Says whether this tab may open the table. If so, the table is its own until it closes, or `onTaken` is called. */
export function claimTable(game: AnyGame, onTaken: () => void): Promise<boolean> {
  if (!locks) return Promise.resolve(true);
  return new Promise((answer) => {
    const hold = (): Promise<never> => {
      answer(true);
      return new Promise(() => undefined);
    };
    locks.request(lockName(game), { signal: AbortSignal.timeout(LOCK_TIMEOUT_MS) }, hold).catch((error: unknown) => {
      const { name } = error as DOMException;
      if (name === "TimeoutError") answer(false);
      else if (name === "AbortError") onTaken();
      // A browser that forbids storage forbids locks too, and then there is nothing to write over.
      else answer(true);
    });
  });
}

async function takeTable(game: AnyGame): Promise<void> {
  await locks?.request(lockName(game), { steal: true }, () => undefined);
  location.reload();
}

/** In place of a table that another tab has. `home` is the front page's address. */
export function openElsewhereView(game: AnyGame, home: string): TemplateResult {
  return html`<main class="elsewhere">
    <h1>${game.title}</h1>
    <p role="alert">This table is open in another tab. It can be in only one, so that nothing is lost.</p>
    <p class="ways-in">
      <button class="button primary" @click=${(): Promise<void> => takeTable(game)}>Play here instead</button>
      <a class="button" href=${home}>All games</a>
    </p>
  </main>`;
}
