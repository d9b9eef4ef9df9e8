import { html, nothing, type TemplateResult } from "lit";
import { partNames } from "../../../modules/machine/definition.js";
import { TICK } from "../../../modules/matrix/marks.js";
import { playAddress, watchAddress } from "../addresses.js";
import type { TableGame } from "../game-page.js";
import { CARD_SENSORS } from "../parts/index.js";
import { cardsScene } from "./cards-scene.js";
import { matrixScene } from "./matrix-scene.js";
import { templateTile, type TemplateGame } from "./template-tile.js";

/** `missing` is a game that the address asked for, and that is not here. */
export function frontPage(
  games: readonly TableGame[],
  templates: readonly TemplateGame[],
  missing: string | undefined,
): TemplateResult {
  return html`<main class="front">
    <header>
      <h1>Cardware</h1>
      <p>Firmware for table-top machines that read real playing cards.</p>
    </header>
    ${missing ? html`<p class="notice" role="alert">There is no game called “${missing}” here.</p>` : nothing}
    <div class="shelves">
      <ul class="tiles" aria-label="Games">
        ${games.map(tileView)}
      </ul>
      ${templates.length > 0 ? templatesView(templates) : nothing}
    </div>
    <footer>
      Each game here runs its real firmware, on models of the chips.
      ${games.map(({ web }) => (web.credit ? html`<small>${web.credit}</small>` : nothing))}
    </footer>
  </main>`;
}

function templatesView(templates: readonly TemplateGame[]): TemplateResult {
  return html`<section class="templates" aria-labelledby="templates">
    <h2 id="templates">Or make your own</h2>
    <ul aria-label="Templates">
      ${templates.map(templateTile)}
    </ul>
  </section>`;
}

function tileView({ build, web }: TableGame): TemplateResult {
  const { game } = build;
  const { title, tagline, howToPlay } = game;
  const sensors = partNames(game).flatMap((part) => CARD_SENSORS.get(part) ?? []);
  const picture = web.picture?.() ?? cardsScene(build) ?? matrixScene([TICK]);
  return html`<li class="tile">
    <a class="picture" href=${playAddress(game)} tabindex="-1" aria-hidden="true">${picture}</a>
    <h2>${title}</h2>
    <p>${tagline ?? howToPlay[0]}</p>
    ${sensors.length > 0 ? html`<p class="reads"><b>Reads cards with</b> ${sensors.join(" and ")}</p>` : nothing}
    <div class="ways-in">
      <a class="button primary" href=${playAddress(game)} aria-label="Play ${title}">Play</a>
      ${web.playsItself ? html`<a class="button" href=${watchAddress(game)} aria-label="Watch ${title}">Watch</a>` : nothing}
    </div>
  </li>`;
}
