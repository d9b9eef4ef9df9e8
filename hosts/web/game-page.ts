import { html, nothing, type TemplateResult } from "lit";
import type { Build } from "../bench/bench.js";
import { cardSetLines } from "../bench/grid-wars/box-table.js";
import type { Session, SessionOptions } from "../bench/session.js";
import { TableKeeper } from "../bench/table-keeper.js";
import { browserStore } from "./browser-store.js";
import { Drawer } from "./drawer/drawer.js";
import { BoxArea } from "./grid-wars/table/box-area.js";
import { CARD_SET } from "./grid-wars/table/card-set.js";
import { machineBesideCards, type PlayArea } from "./play-area.js";
import { PunchedArea } from "./punched/punched-area.js";
import { RfidArea } from "./rfid-area.js";
import { Sound } from "./sound.js";

interface Table {
  readonly session: Session;
  readonly area: PlayArea | undefined;
  readonly drawer: Drawer;
}

function playAreaFor(session: Session): PlayArea | undefined {
  const { parts } = session.bench.game;
  if (parts.includes("grid")) return new BoxArea(session, CARD_SET);
  if (parts.includes("slot")) return new PunchedArea(session);
  return parts.includes("reader") ? new RfidArea(session) : undefined;
}

/** The virtual table for one game. */
export class Page {
  readonly #build: Build;
  readonly #builds: readonly Build[];
  readonly #keeper: TableKeeper;
  readonly #sound = new Sound();
  #table: Table;

  constructor(build: Build, builds: readonly Build[]) {
    this.#build = build;
    this.#builds = builds;
    this.#keeper = new TableKeeper(build, browserStore);
    this.#table = this.#lay(this.#keeper.open(this.#sessionOptions));
  }

  advance(ms: number): void {
    const { session, area, drawer } = this.#table;
    session.advance(ms);
    area?.update();
    drawer.update();
    this.#keeper.save(session);
  }

  view(): TemplateResult {
    const { session, area, drawer } = this.#table;
    const { notice } = this.#keeper;
    return html`${this.#headerView()}
    ${
      notice
        ? html`<p class="notice" role="alert">
            ${notice} <button class="quiet" @click=${(): void => (this.#keeper.notice = undefined)}>Dismiss</button>
          </p>`
        : nothing
    }
    ${area?.view(this.#sound.muted) ?? machineBesideCards(session)} ${drawer.view()}`;
  }

  get #sessionOptions(): SessionOptions {
    return {
      prelude: this.#build.game.parts.includes("grid") ? cardSetLines(CARD_SET) : [],
      seed: Math.floor(Math.random() * 2 ** 31),
      onCrash: (error): void => {
        console.error(error);
        this.#keeper.notice = `The firmware crashed and restarted: ${String(error)}. The workbench can save this as a scenario.`;
      },
    };
  }

  #lay(session: Session): Table {
    this.#sound.silence();
    session.bench.listen((tone, atMs) => this.#sound.play(tone, atMs));
    const area = playAreaFor(session);
    const startAfresh = (): void => void (this.#table = this.#lay(this.#keeper.openNew(this.#sessionOptions)));
    return { session, area, drawer: new Drawer(session, startAfresh) };
  }

  #newGame(): void {
    this.#table.area?.reset();
    this.#table.session.perform("power-cycle");
  }

  #headerView(): TemplateResult {
    const { game } = this.#build;
    const { drawer } = this.#table;
    return html`<header class="top">
      <h1><small>Cardware</small>${game.title}</h1>
      <nav class="games" aria-label="Games">
        ${this.#builds.map(({ game: { name, title } }) => html`<a href="?game=${name}" aria-current=${name === game.name ? "page" : nothing}>${title}</a>`)}
      </nav>
      <nav aria-label="This table">
        <button popovertarget="how-to-play">How to play</button>
        <button @click=${(): void => this.#newGame()}>New game</button>
        <button @click=${(): void => this.#sound.toggleMute()}>${this.#sound.muted ? "Unmute" : "Mute"}</button>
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
}
