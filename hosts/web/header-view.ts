import { html, nothing, type TemplateResult } from "lit";
import type { GameDefinition } from "../../modules/machine/definition.js";
import { FRONT_PAGE } from "./addresses.js";
import type { Drawer } from "./drawer/drawer.js";
import type { Sound } from "./sound.js";
import { watchingSign } from "./watch-view.js";

interface Header {
  readonly game: GameDefinition;
  readonly watching: boolean;
  readonly sound: Sound;
  readonly drawer: Drawer;
  readonly onNewGame: () => void;
}

export function headerView({ game, watching, sound, drawer, onNewGame }: Header): TemplateResult {
  return html`<header class="top">
    <div>
      <a class="home" href=${FRONT_PAGE}><span aria-hidden="true">‹</span> All games</a>
      <h1>${game.title}</h1>
    </div>
    ${watching ? watchingSign(game) : nothing}
    <nav aria-label="This table">
      <button popovertarget="how-to-play">How to play</button>
      ${watching ? nothing : html`<button @click=${onNewGame}>New game</button>`}
      <button @click=${(): void => sound.toggleMute()}>${sound.muted ? "Unmute" : "Mute"}</button>
      <button aria-expanded=${drawer.open} aria-controls="drawer" @click=${(): void => drawer.toggle()}>
        Workbench
      </button>
    </nav>
    <div id="how-to-play" popover>
      <h2>How to play</h2>
      ${game.howToPlay.map((paragraph) => html`<p>${paragraph}</p>`)}
      <button popovertarget="how-to-play" popovertargetaction="hide">Got it</button>
    </div>
  </header>`;
}
