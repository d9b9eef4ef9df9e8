import { LIVE_PATH, type LiveState, VERSION_META } from "../../node/live-state.js";

/** The version of the table that this page is from. It is `undefined` unless the command follows the user's files. */
export const PAGE_VERSION = document.querySelector<HTMLMetaElement>(`meta[name="${VERSION_META}"]`)?.content;

/** Calls `onState` now and at each change, with `undefined` once the command has stopped. */
export function followSaves(onState: (state: LiveState | undefined) => void): void {
  let events: EventSource | undefined;
  // A browser opens only six connections to a server, so a tab that is hidden gives its own up.
  const connect = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(LIVE_PATH);
    events.onmessage = ({ data }: MessageEvent<string>): void => onState(JSON.parse(data) as LiveState);
    events.onerror = (): void => onState(undefined);
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
