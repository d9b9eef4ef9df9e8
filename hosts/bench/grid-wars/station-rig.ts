import type { Card } from "../../../games/grid-wars/rules/card.js";
import { LinkClient } from "../../../games/grid-wars/station/link-client.js";
import { Station } from "../../../games/grid-wars/station/station.js";
import type { StationView } from "../../../games/grid-wars/station/view.js";
import type { Scheduled } from "../../../hardware/virtual/clock.js";
import type { VirtualBoard } from "../../../hardware/virtual/board.js";
import { bytesText, textBytes } from "../../../modules/io/bytes.js";

const TICK_US = 50_000;

/** The real station logic at the computer's end of the virtual USB cable, with its files in memory. */
export class StationRig {
  readonly files = new Map<string, string>();
  /** Goes up with every whole file that is written. */
  revision = 0;
  onChange: (() => void) | undefined;
  readonly #board: VirtualBoard;
  readonly #cards: Card[] = [];
  #running: { station: Station; link: LinkClient } | undefined;
  #view: StationView | undefined;
  #tick: Scheduled | undefined;
  #plugged = true;

  constructor(board: VirtualBoard) {
    this.#board = board;
    board.cable.listen((bytes) => {
      if (this.#plugged) this.link?.receive(bytesText(bytes));
    });
  }

  /** `undefined` while the power is off, as are `link` and `view`. */
  get station(): Station | undefined {
    return this.#running?.station;
  }

  get link(): LinkClient | undefined {
    return this.#running?.link;
  }

  /** The same object until something changes. */
  get view(): StationView | undefined {
    return (this.#view ??= this.station?.view());
  }

  start(): void {
    this.stop();
    const { files } = this;
    const { clock } = this.#board;
    const link = new LinkClient({ now: (): number => clock.nowUs / 1000 });
    const store = {
      read: (name: string): string | undefined => files.get(name),
      write: (name: string, text: string): void => {
        files.set(name, text);
        this.revision++;
      },
      append: (name: string, text: string): void => void files.set(name, (files.get(name) ?? "") + text),
    };
    const onChange = (): void => {
      this.#view = undefined;
      this.onChange?.();
    };
    const station = new Station({ store, cards: this.#cards, hub: link, onChange });
    link.listener = station;
    this.#running = { station, link };
    this.plug(this.#plugged);
    const tick = (): void => {
      link.tick();
      station.tick(clock.nowUs / 1000);
      this.#tick = clock.after(TICK_US, tick);
    };
    tick();
  }

  stop(): void {
    this.#tick?.cancel();
    this.#running = this.#view = undefined;
  }

  /** Pulls the cable's data lines, or restores them. The station sees its port close, and open again. */
  plug(plugged: boolean): void {
    this.#plugged = plugged;
    if (plugged) this.link?.opened((text) => this.#board.cable.send([...textBytes(text)]));
    else this.link?.closed();
  }

  addCard(card: Card): void {
    this.#cards.push(card);
    this.station?.addCard(card);
  }
}
