import type { Card } from "../../../../games/grid-wars/rules/card.js";
import type { CardSet } from "../../../../games/grid-wars/station/card-library.js";
import { LinkClient } from "../../../../games/grid-wars/station/link-client.js";
import type { StationStore } from "../../../../games/grid-wars/station/ports.js";
import { Station } from "../../../../games/grid-wars/station/station.js";
import { Stickers } from "../../../../games/grid-wars/station/stored/stickers.js";
import type { StationView } from "../../../../games/grid-wars/station/view.js";
import type { VirtualClock } from "../../../../hardware/virtual/clock.js";
import type { Snapshot } from "../../../../modules/machine/definition.js";
import type { Attachment } from "../../../bench/attachment.js";
import { BOX_WIRING } from "../../../bench/parts/grid/box.js";
import type { Computer, LinkProgram } from "../../../bench/parts/link/computer.js";
import { BoxCards } from "./box-cards.js";

/** A link that is broken on purpose must not keep a scenario waiting for ever. */
const LINK_TIMEOUT_MS = 2000;

/** The real station logic, as the program of the computer at the far end of the virtual USB cable. */
export class StationRig implements Attachment {
  onChange: (() => void) | undefined;
  readonly boxCards = new BoxCards();
  readonly #computer: Computer;
  readonly #clock: VirtualClock;
  /** Those that are in no set. */
  readonly #cards: Card[] = [];
  readonly #sets: CardSet[] = [];
  /** The cards that a saved match was dealt with. Until it is over, they take the place of the set's of the same name. */
  #matchCards: Card[] = [];
  #running: { station: Station; link: LinkClient } | undefined;
  #view: StationView | undefined;

  constructor(computer: Computer, clock: VirtualClock) {
    this.#computer = computer;
    this.#clock = clock;
    computer.launch = (): LinkProgram => this.#launch();
    // The stickers come with the card set, which may have changed by the time that the table is opened again.
    computer.isSaved = (name): boolean => name !== "stickers";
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
    this.#view ??= this.station?.view();
    return this.#view;
  }

  addCard(card: Card): void {
    this.#cards.push(card);
    this.station?.addCard(card);
  }

  /** Makes a set of the cards that are in none yet. */
  gatherSet(set: Omit<CardSet, "cards">): void {
    this.#sets.push({ ...set, cards: this.#cards.splice(0) });
    this.station?.useCards(this.#looseCards);
    this.station?.useSets(this.#sets);
  }

  /** The station has it from its next start. */
  addMatchCard(card: Card): void {
    this.#matchCards.push(card);
  }

  cardCalled(name: string): Card | undefined {
    const everyCard = [...this.#sets.flatMap(({ cards }) => cards), ...this.#looseCards];
    return everyCard.reverse().find((card) => card.name === name);
  }

  /** Card names, by UID. They can be read while the power is off. */
  storedStickers(): ReadonlyMap<string, string> {
    return new Stickers(storeOn(this.#computer)).cardNames;
  }

  /** A new box comes with its slots learnt and its sensors calibrated. */
  setUp(): void {
    this.station?.setSlotMap(BOX_WIRING);
    this.link?.calibrate();
  }

  onPowerOff(): void {
    this.#running = undefined;
    this.#view = undefined;
  }

  isReady(waitedMs: number): boolean {
    const { link } = this;
    return !link || (link.connected && !link.calibrating) || waitedMs >= LINK_TIMEOUT_MS;
  }

  gameFields(): Snapshot | undefined {
    return this.station?.snapshot();
  }

  /** Of two with one name, the later counts. */
  get #looseCards(): Card[] {
    return [...this.#cards, ...this.#matchCards];
  }

  #dropMatchCardsOnceOver(station: Station): void {
    const isLive = station.match !== undefined && station.match.phase !== "over";
    if (isLive || this.#matchCards.length === 0) return;
    this.#matchCards = [];
    station.useCards(this.#cards);
  }

  #launch(): LinkProgram {
    this.onPowerOff();
    const now = (): number => this.#clock.nowUs / 1000;
    const onChange = (): void => {
      this.#view = undefined;
      this.onChange?.();
    };
    const link = new LinkClient({ now });
    const store = storeOn(this.#computer);
    const station = new Station({ store, cards: this.#looseCards, sets: this.#sets, hub: link, onChange });
    link.listener = station;
    this.#running = { station, link };
    return {
      opened: (write): void => link.opened(write),
      closed: (): void => link.closed(),
      receive: (text): void => link.receive(text),
      tick: (): void => {
        link.tick();
        station.tick(now());
        this.#dropMatchCardsOnceOver(station);
      },
    };
  }
}

function storeOn(computer: Computer): StationStore {
  const { files } = computer;
  return {
    read: (name): string | undefined => files.get(name),
    write: (name, text): void => computer.writeFile(name, text),
    append: (name, text): void => computer.appendToFile(name, text),
  };
}
