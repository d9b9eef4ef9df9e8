/** Reloads the table when the user has saved a file, and shows their mistakes. */

import type { LiveState } from "../../node/live-state.js";
import { SavePanel } from "./panel.js";
import { reloadGuard } from "./reload-guard.js";
import { followSaves, PAGE_VERSION } from "./saves.js";

/** In the history's entry, which outlasts a reload even where storage is forbidden. */
const RELOADED = "reloaded for a save";

function reload(): void {
  history.replaceState(RELOADED, "");
  location.reload();
}

function follow(): void {
  const panel = new SavePanel();
  let state: LiveState | undefined = { version: PAGE_VERSION, isFinished: false, isLoading: false, warnings: [] };
  let pageError: string | undefined;

  const update = (): void => {
    const isStale = state?.version !== undefined && state.version !== PAGE_VERSION;
    if (isStale && !reloadGuard.isHeld()) reload();
    else panel.show({ state, pageError, onReload: isStale ? reload : undefined });
  };
  const showError = (error: unknown): void => {
    pageError = String(error);
    update();
  };
  addEventListener("error", ({ error }) => {
    // The browser's own notes, such as a ResizeObserver's, come with none.
    if (error) showError(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => showError(reason));
  followSaves((next) => {
    if (next?.isLoading !== state?.isLoading) panel.say(next?.isLoading ? "Loading your change…" : "");
    state = next;
    update();
  });

  if (history.state !== RELOADED) return;
  history.replaceState(null, "");
  panel.say("Reloaded with your change.");
}

if (PAGE_VERSION !== undefined) follow();
