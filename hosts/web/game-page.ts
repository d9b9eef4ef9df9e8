import { html, nothing, type TemplateResult } from "lit";
import type { Build } from "../bench/extension/build.js";
import { SelfPlay } from "../bench/session/self-play.js";
import type { Session, SessionOptions } from "../bench/session/session.js";
import { TableKeeper, type TextStore } from "../bench/session/table-keeper.js";
import { browserStore } from "./browser-store.js";
import { DefaultTable } from "./default-table.js";
import { Drawer } from "./drawer/drawer.js";
import { headerView } from "./header-view.js";
import type { PlayArea } from "./play-area.js";
import { Preference } from "./preference.js";
import { outOfReach } from "./watch-view.js";
import type { WebGame } from "./web-game.js";
import type { Mode } from "./widget.js";

/** A game that the virtual table offers. */
export interface TableGame {
  readonly build: Build;
  readonly web: WebGame;
  readonly hasGallery: boolean;
}

/** One machine and all that belongs to it. Starting again with a new machine replaces it. */
interface Table {
  readonly session: Session;
  readonly area: PlayArea;
  readonly selfPlay: SelfPlay | undefined;
  readonly drawer: Drawer;
}

const THROW_AWAY_STORE: TextStore = { getItem: () => null, setItem: () => undefined };

/** The virtual table for one game, which the user either plays or watches. */
export class GamePage {
  readonly #game: TableGame;
  readonly #watching: boolean;
  readonly #home: string;
  readonly #keeper: TableKeeper;
  readonly #mute = new Preference("muted", () => false);
  #table: Table;
  /** A notice that a reload may wipe out. The keeper has the other kind. */
  #passingNotice: string | undefined;

  /** `home` is the front page's address. */
  constructor(game: TableGame, { watching, home }: { watching: boolean; home: string }) {
    this.#game = game;
    this.#watching = watching;
    this.#home = home;
    this.#keeper = new TableKeeper(game.build, watching ? THROW_AWAY_STORE : browserStore);
    this.#table = this.#lay(this.#keeper.open(this.#sessionOptions));
  }

  /** Another tab has saved this table since this one did. */
  get isBehind(): boolean {
    return this.#keeper.isBehind;
  }

  /** The user has yet to dismiss word that their table was set aside, or is not being saved. */
  get hasStorageNotice(): boolean {
    return this.#keeper.notice !== undefined;
  }

  advance(ms: number): void {
    const { session, area, selfPlay, drawer } = this.#table;
    session.advance(ms);
    area.update(this.#mode);
    selfPlay?.update();
    drawer.update();
    this.#keeper.save(session);
  }

  /** Escape closes or cancels one thing: the workbench if the keyboard is in it, and otherwise the table's first. */
  cancel(): void {
    const { area, drawer } = this.#table;
    const tableMayCancel = !this.#watching && !drawer.hasFocus;
    if (tableMayCancel && area.cancel?.()) return;
    if (drawer.open) drawer.toggle();
  }

  view(): TemplateResult {
    const { area, drawer } = this.#table;
    const table = area.view(this.#mode);
    const header = headerView({
      game: this.#game.build.game,
      rulebook: this.#game.web.rulebook,
      hasGallery: this.#game.hasGallery,
      home: this.#home,
      watching: this.#watching,
      mute: this.#mute,
      drawer,
      onNewGame: () => this.#newGame(),
    });
    return html`${header}${this.#noticeView()}${this.#watching ? outOfReach(table) : table}${drawer.view()}`;
  }

  get #mode(): Mode {
    return { muted: this.#mute.on, watching: this.#watching };
  }

  get #sessionOptions(): SessionOptions {
    return {
      prelude: this.#game.web.prelude,
      seed: Math.floor(Math.random() * 2 ** 31),
      onCrash: (error): void => {
        console.error(error);
        this.#passingNotice = `The firmware crashed and restarted: ${String(error)}. The workbench can save this as a scenario.`;
      },
    };
  }

  #lay(session: Session): Table {
    const area: PlayArea = this.#game.web.table?.(session) ?? new DefaultTable(session);
    this.#passingNotice ??= area.openingNotice;
    const script = this.#watching ? area.script?.() : undefined;
    const startAfresh = (): void => {
      this.#passingNotice = undefined;
      this.#table = this.#lay(this.#keeper.openNew(this.#sessionOptions));
    };
    const drawer = new Drawer(session, this.#watching ? undefined : startAfresh);
    return { session, area, selfPlay: script && new SelfPlay(session, script), drawer };
  }

  #newGame(): void {
    this.#passingNotice = undefined;
    this.#table.area.reset();
    this.#table.session.perform("power-cycle");
  }

  #noticeView(): TemplateResult {
    return html`${noticeView(this.#keeper.notice, () => (this.#keeper.notice = undefined))}
    ${noticeView(this.#passingNotice, () => (this.#passingNotice = undefined))}`;
  }
}

function noticeView(notice: string | undefined, dismiss: () => void): TemplateResult | typeof nothing {
  if (!notice) return nothing;
  return html`<p class="notice" role="alert">${notice} <button class="quiet" @click=${dismiss}>Dismiss</button></p>`;
}
