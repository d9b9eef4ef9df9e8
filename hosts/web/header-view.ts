import { html, nothing, type TemplateResult } from "lit";
import type { AnyGame } from "../../modules/machine/definition.js";
import { GALLERY_FOLDER } from "../node/gallery-index.js";
import type { Rule, Rulebook } from "../print/rulebook.js";
import { moveFocusWithArrows } from "./arrow-keys.js";
import type { Drawer } from "./drawer/drawer.js";
import type { Preference } from "./preference.js";
import { watchingSign } from "./watch-view.js";

interface Header {
  readonly game: AnyGame;
  readonly rulebook: Rulebook | undefined;
  readonly hasGallery: boolean;
  /** The front page's address. */
  readonly home: string;
  readonly watching: boolean;
  readonly mute: Preference;
  readonly drawer: Drawer;
  readonly onNewGame: () => void;
}

export function headerView(header: Header): TemplateResult {
  const { game, rulebook, hasGallery, home, watching, mute, drawer, onNewGame } = header;
  return html`<header class="top">
    <div>
      <a class="home" href=${home}><span aria-hidden="true">‹</span> All games</a>
      <h1>${game.title}</h1>
    </div>
    ${watching ? watchingSign(game) : nothing}
    <nav aria-label="This table" @keydown=${moveFocusWithArrows}>
      <button popovertarget="how-to-play">How to play</button>
      ${hasGallery ? html`<a class="button" href="${GALLERY_FOLDER}/index.html">Gallery</a>` : nothing}
      ${watching ? nothing : html`<button @click=${onNewGame}>New game</button>`}
      <button @click=${(): void => mute.toggle()}>${mute.on ? "Unmute" : "Mute"}</button>
      <button
        aria-expanded=${drawer.open}
        aria-controls="drawer"
        aria-description=${drawer.faultsInForce > 0 ? `Faults in force: ${drawer.faultsInForce}` : nothing}
        @click=${(): void => drawer.toggle()}
      >
        Workbench${drawer.faultsInForce > 0 ? html`<b class="badge" aria-hidden="true">${drawer.faultsInForce}</b>` : nothing}
      </button>
    </nav>
    <div id="how-to-play" popover role="dialog" aria-label="How to play" tabindex="0" autofocus>
      <h2>How to play</h2>
      ${rulebook ? html`<p>${rulebook.summary}</p>` : nothing}
      ${game.howToPlay.map((paragraph) => html`<p>${paragraph}</p>`)}
      ${Object.entries(rulebook?.sections ?? {}).map(([heading, rules]) => sectionView(heading, rules))}
      <button class="button primary" popovertarget="how-to-play" popovertargetaction="hide">Got it</button>
    </div>
  </header>`;
}

function sectionView(heading: string, rules: readonly Rule[]): TemplateResult {
  return html`<h3>${heading}</h3>
    <dl>
      ${rules.map(
        ([lead, text]) =>
          html`<dt>${lead}</dt>
            <dd>${text}</dd>`,
      )}
    </dl>`;
}
