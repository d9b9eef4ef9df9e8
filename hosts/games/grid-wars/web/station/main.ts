import { PEOPLE_PLAY, type StationView } from "../../../../../games/grid-wars/station/view.js";
import { fetchPageOptions } from "../../../../web/fetch-options.js";
import { keepFocus } from "../../../../web/keep-focus.js";
import type { PageCardSet } from "../../bench/page-card-set.js";
import { useImages } from "../screen/art.js";
import { GridWarsScreen } from "../screen/screen.js";

const RECONNECT_MS = 1000;

const { gameData } = await fetchPageOptions();
useImages((gameData["grid-wars"] as PageCardSet).images);

const screen = new GridWarsScreen();
document.querySelector("main")?.append(screen);
// A touchscreen lies flat between the players. Anything else is taken for a laptop.
const defaultSeating = navigator.maxTouchPoints > 0 ? "facing" : "upright";
screen.setAttribute("seating", new URLSearchParams(location.search).get("seating") ?? defaultSeating);

const restoreFocus = keepFocus();
screen.addController({ hostUpdated: () => queueMicrotask(restoreFocus) });
addEventListener("keydown", ({ key, repeat }) => {
  if (key === "Escape" && !repeat) screen.cancel();
});

function connect(): void {
  const socket = new WebSocket(`ws://${location.host}/screen`);
  const send = (event: Event): void => {
    if (socket.readyState === WebSocket.OPEN && event instanceof CustomEvent) socket.send(String(event.detail));
  };
  screen.addEventListener("touch", send);
  socket.addEventListener("open", () => socket.send(PEOPLE_PLAY));
  socket.addEventListener(
    "message",
    ({ data }: MessageEvent<string>) => (screen.view = JSON.parse(data) as StationView),
  );
  socket.addEventListener("close", () => {
    screen.removeEventListener("touch", send);
    screen.view = undefined;
    setTimeout(connect, RECONNECT_MS);
  });
}
connect();
