import { html, nothing, type TemplateResult } from "lit";
import type { GameDefinition } from "../../../modules/machine/definition.js";
import type { PartName } from "../../../modules/machine/parts.js";
import { playsItself } from "../../bench/self-play/self-play.js";
import { playAddress, watchAddress } from "../addresses.js";
import { pictureOf } from "./pictures.js";

const CARD_READERS: readonly (readonly [PartName, string])[] = [
  ["reader", "an RFID reader"],
  ["slot", "light through punched holes"],
  ["grid", "48 infrared sensors"],
];

/** `missing` is a game that the address asked for, and that is not here. */
export function frontPage(games: readonly GameDefinition[], missing: string | undefined): TemplateResult {
  return html`<main class="front">
    <header>
      <h1>Cardware</h1>
      <p>Firmware for table-top machines that read real playing cards.</p>
    </header>
    ${missing ? html`<p class="notice" role="alert">There is no game called “${missing}” here.</p>` : nothing}
    <ul class="tiles" aria-label="Games">
      ${games.map(tileView)}
    </ul>
    <footer>
      Each game here runs its real firmware, on models of the chips.
      <small>Grid Wars' card art is by the artists of game-icons.net (CC BY 3.0).</small>
    </footer>
  </main>`;
}

function tileView(game: GameDefinition): TemplateResult {
  const { title, tagline, howToPlay, parts } = game;
  const readers = CARD_READERS.filter(([part]) => parts.includes(part)).map(([, words]) => words);
  return html`<li class="tile">
    <a class="picture" href=${playAddress(game)} tabindex="-1" aria-hidden="true">${pictureOf(game)}</a>
    <h2>${title}</h2>
    <p>${tagline ?? howToPlay[0]}</p>
    ${readers.length > 0 ? html`<p class="reads"><b>Reads cards with</b> ${readers.join(" and ")}</p>` : nothing}
    <div class="ways-in">
      <a class="button primary" href=${playAddress(game)} aria-label="Play ${title}">Play</a>
      ${playsItself(game) ? html`<a class="button" href=${watchAddress(game)} aria-label="Watch ${title}">Watch</a>` : nothing}
    </div>
  </li>`;
}
