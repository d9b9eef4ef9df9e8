import { html, type TemplateResult } from "lit";
import type { Build } from "../../bench/extension/build.js";
import { playAddress } from "../addresses.js";
import { cardsScene } from "./cards-scene.js";
import "./templates.css";

/** A game that `cardware new` can copy. */
export interface TemplateGame {
  /** The word that `--template` takes. */
  readonly template: string;
  readonly build: Build;
}

export function templateTile({ template, build }: TemplateGame): TemplateResult {
  const { game } = build;
  return html`<li class="tile template">
    <a class="picture" href=${playAddress(game)} tabindex="-1" aria-hidden="true">${cardsScene(build)}</a>
    <h3>${game.title}</h3>
    <p>${game.tagline}</p>
    <div class="ways-in">
      <a class="button" href=${playAddress(game)} aria-label="Try ${game.title}">Try</a>
      <code>cardware new NAME <span>--template ${template}</span></code>
    </div>
  </li>`;
}
