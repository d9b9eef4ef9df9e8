import { render } from "lit";
import type { Build } from "../bench/extension/build.js";
import { makeBuild, rewired } from "../bench/parts/make-build.js";
import { BUILDS } from "../games/builds.js";
import { WEB_GAMES } from "../games/web.js";
import { frontPageAddress, readAddress } from "./addresses.js";
import { fetchPageOptions } from "./fetch-options.js";
import { frontPage } from "./front/front-page.js";
import { GamePage, type TableGame } from "./game-page.js";
import { keepFocus } from "./keep-focus.js";
import { reloadGuard } from "./live/reload-guard.js";
import { OWN_GAMES, TEMPLATE_GAMES } from "./own-games.js";
import { claimTable, openElsewhereView } from "./table-lock.js";
import type { WebGameMaker } from "./web-game.js";

/** After a longer gap, as in a hidden tab, the machine has been paused and does not catch up. */
const MAX_STEP_MS = 250;

/** Draws the page, frame after frame, until it is told to stop. */
function run(page: GamePage, stop: AbortSignal): void {
  const restoreFocus = keepFocus();
  addEventListener("keydown", ({ key, repeat, defaultPrevented }) => {
    // The browser closes a popover itself.
    const isHandled = defaultPrevented || document.querySelector(":popover-open") !== null;
    if (key === "Escape" && !repeat && !isHandled) page.cancel();
  });
  let lastMs = Math.floor(performance.now());
  const drawFrame = (): void => {
    if (stop.aborted) return;
    const nowMs = Math.floor(performance.now());
    page.advance(Math.min(nowMs - lastMs, MAX_STEP_MS));
    lastMs = nowMs;
    render(page.view(), document.body);
    // An element with a shadow root draws itself in a microtask of its own.
    queueMicrotask(restoreFocus);
    requestAnimationFrame(drawFrame);
  };
  drawFrame();
}

/** Runs a game's table, for as long as no other tab has it. A table that plays itself is this tab's own. */
async function open(chosen: TableGame, options: { watching: boolean; home: string }): Promise<void> {
  const { game } = chosen.build;
  const stop = new AbortController();
  const giveWay = (): void => {
    stop.abort();
    render(openElsewhereView(game, options.home), document.body);
  };
  const isFree = options.watching || (await claimTable(game, giveWay));
  if (!isFree) return giveWay();

  const page = new GamePage(chosen, options);
  reloadGuard.isHeld = (): boolean => !stop.signal.aborted && page.hasStorageNotice;
  addEventListener("storage", () => {
    if (page.isBehind) giveWay();
  });
  run(page, stop.signal);
}

const { opening, pinMap, gameData, galleryOf } = await fetchPageOptions();

function tableGame(usual: Build, makeWeb: WebGameMaker | undefined): TableGame {
  const build = pinMap && usual.game.name === opening ? rewired(usual, pinMap) : usual;
  return { build, web: makeWeb?.(gameData[build.game.name]) ?? {}, hasGallery: build.game.name === galleryOf };
}

const games = [
  ...OWN_GAMES.map((own) => tableGame(makeBuild(own), own.web)),
  ...BUILDS.map((build) => tableGame(build, WEB_GAMES[build.game.name])),
];
// A game of the user's own hides a template of the same name.
const templates = TEMPLATE_GAMES.filter(({ game }) => !OWN_GAMES.some((own) => own.game.name === game.name)).map(
  (sources) => ({ template: sources.template, ...tableGame(makeBuild(sources), undefined) }),
);
const { name, watch } = readAddress(opening);
const chosen = [...games, ...templates].find(({ build }) => build.game.name === name);
if (chosen) {
  document.title = `${chosen.build.game.title} · Cardware`;
  const watching = watch && chosen.web.playsItself === true;
  await open(chosen, { watching, home: frontPageAddress(opening) });
} else {
  const draw = (): unknown => render(frontPage(games, templates, name), document.body);
  draw();
  for (const { web } of games) void web.loadPicture?.().then(draw);
}
