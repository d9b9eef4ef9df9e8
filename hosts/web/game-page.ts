import { html, nothing, type TemplateResult } from "lit";
import type { Build } from "../bench/bench.js";
import { cardSetLines } from "../bench/grid-wars/box-table.js";
import { SelfPlay } from "../bench/self-play/self-play.js";
import type { Session, SessionOptions } from "../bench/session/session.js";
import { TableKeeper, type TextStore } from "../bench/session/table-keeper.js";
import { browserStore } from "./browser-store.js";
import { Drawer } from "./drawer/drawer.js";
import { BoxArea } from "./grid-wars/table/box-area.js";
import { CARD_SET } from "./grid-wars/table/card-set.js";
import { headerView } from "./header-view.js";
import { machineBesideCards, type PlayArea } from "./play-area.js";
import { PunchedArea } from "./punched/punched-area.js";
import { RfidArea } from "./rfid/rfid-area.js";
import { Sound } from "./sound.js";
import { outOfReach } from "./watch-view.js";

interface Table {
  readonly session: Session;
  readonly area: PlayArea | undefined;
  readonly selfPlay: SelfPlay | undefined;
  readonly drawer: Drawer;
}

const THROW_AWAY_STORE: TextStore = { getItem: () => null, setItem: () => undefined };

function playAreaFor(session: Session): PlayArea | undefined {
  const { parts } = session.bench.game;
  if (parts.includes("grid")) return new BoxArea(session, CARD_SET);
  if (parts.includes("slot")) return new PunchedArea(session);
  return parts.includes("reader") ? new RfidArea(session) : undefined;
}

/** The virtual table for one game, which the user either plays or watches. */
export class GamePage {
  readonly #build: Build;
  readonly #watching: boolean;
  readonly #keeper: TableKeeper;
  readonly #sound = new Sound();
  #table: Table;

  constructor(build: Build, watching: boolean) {
    this.#build = build;
    this.#watching = watching;
    this.#keeper = new TableKeeper(build, watching ? THROW_AWAY_STORE : browserStore);
    this.#table = this.#lay(this.#keeper.open(this.#sessionOptions));
  }

  advance(ms: number): void {
    const { session, area, selfPlay, drawer } = this.#table;
    session.advance(ms);
    area?.update();
    selfPlay?.update();
    drawer.update();
    this.#keeper.save(session);
  }

  view(): TemplateResult {
    const { session, area, drawer } = this.#table;
    const [watching, sound] = [this.#watching, this.#sound];
    const table = area?.view({ muted: sound.muted, watching }) ?? machineBesideCards(session);
    const header = headerView({ game: this.#build.game, watching, sound, drawer, onNewGame: () => this.#newGame() });
    return html`${header}${this.#noticeView()}${watching ? outOfReach(table) : table}${drawer.view()}`;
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
    const selfPlay = area && this.#watching ? new SelfPlay(session, area.script()) : undefined;
    const startAfresh = (): void => void (this.#table = this.#lay(this.#keeper.openNew(this.#sessionOptions)));
    return { session, area, selfPlay, drawer: new Drawer(session, this.#watching ? undefined : startAfresh) };
  }

  #newGame(): void {
    this.#table.area?.reset();
    this.#table.session.perform("power-cycle");
  }

  #noticeView(): TemplateResult | typeof nothing {
    const { notice } = this.#keeper;
    if (!notice) return nothing;
    return html`<p class="notice" role="alert">
      ${notice} <button class="quiet" @click=${(): void => (this.#keeper.notice = undefined)}>Dismiss</button>
    </p>`;
  }
}
