import { type Camp, isCamp, isSlot, type Slot, SLOTS } from "../rules/board.js";
import type { Card } from "../rules/card.js";
import type { Match } from "../rules/match.js";
import { hubAlerts } from "./alerts.js";
import { BotPacer } from "./bot-pacer.js";
import { CardLibrary, type CardSet } from "./card-library.js";
import { concedePage, pickCardPage } from "./dialogs/match-pages.js";
import { Pages, plainButton, type Workshop } from "./dialogs/pages.js";
import { setupPage } from "./dialogs/setup.js";
import { DoublePress } from "./double-press.js";
import { awaitsSensors, USE_TOUCH } from "./doubted-slot.js";
import { Intermission } from "./intermission.js";
import { type MatchView, matchView, mayPickCard, PICK_CARD, PLAY_BOT } from "./match-view.js";
import { type Offer, offersFor } from "./next-match.js";
import type { HubControl, HubEvent, HubState, SlotMap, StationStore } from "./ports.js";
import { Referee } from "./referee.js";
import { BOT_SEAT } from "./seats.js";
import { type Snapshot, snapshotOf } from "./snapshot.js";
import { seatBot } from "./stored/bot-seats.js";
import { Journal } from "./stored/journal.js";
import { SaveKeeper } from "./stored/save-keeper.js";
import { Settings } from "./stored/settings.js";
import { type EventMark, isSlotMap, SENSOR_COUNT } from "./stored/shapes.js";
import { canonicalUid, Stickers } from "./stored/stickers.js";
import { SensedBoard } from "./sensed-board.js";
import { OPEN_SETUP, PEOPLE_PLAY, type StationView } from "./view.js";

export interface StationOptions {
  readonly store: StationStore;
  /** They are in play whichever of `sets` is chosen. */
  readonly cards: readonly Card[];
  /** For players to choose from, between matches. */
  readonly sets?: readonly CardSet[];
  readonly hub: HubControl;
  /** Called after anything that may change the view. */
  readonly onChange?: () => void;
}

/** Runs Grid Wars between a hub and a screen: it sends what each reports to the match, or to the open dialog. */
export class Station {
  readonly #library: CardLibrary;
  readonly #journal: Journal;
  readonly #referee: Referee;
  readonly #pacer: BotPacer;
  readonly #intermission: Intermission;
  readonly #workshop: Workshop;
  readonly #saveKeeper: SaveKeeper;
  readonly #doublePress = new DoublePress();
  readonly #onChange: (() => void) | undefined;
  #watchingLevels = false;
  #nowMs = 0;
  /** The slot that was touched last, while its sensors were being waited for. */
  #doubted: Slot | undefined;

  constructor({ store, cards, sets = [], hub, onChange }: StationOptions) {
    const settings = new Settings(store);
    const sensedBoard = new SensedBoard(settings, () => this.#journal.bots.map(({ player }) => player));
    this.#library = new CardLibrary(settings, cards, sets);
    this.#journal = new Journal(store);
    this.#referee = new Referee(this.#journal, sensedBoard);
    this.#pacer = new BotPacer(this.#referee);
    this.#intermission = new Intermission({
      isVacant: (): boolean =>
        !this.#referee.liveMatch && !this.#workshop.pages.top && sensedBoard.problems(undefined).size === 0,
      showsResult: (): boolean => this.match !== undefined,
      cards: (): Card[] => [...this.#library.inPlay.values()],
      seed: (): number => this.#freshSeed(),
    });
    this.#onChange = onChange;
    this.#workshop = {
      pages: new Pages(),
      cards: this.#library.inPlay,
      stickers: new Stickers(store),
      settings,
      sensedBoard,
      hub,
      signal: (type): void => this.#referee.cues.add([{ type, player: this.#referee.player }]),
    };
    this.#saveKeeper = new SaveKeeper(store, [this.#journal.file, this.#workshop.stickers.file, settings.file]);
  }

  /** The last hub event that changed stored state. It is stored in the same write as its change. */
  get lastEventId(): string | undefined {
    return this.#lastEvent()?.id;
  }

  get match(): Match | undefined {
    return this.#referee.match;
  }

  /** Card names, by UID in lower-case hex. */
  get stickers(): ReadonlyMap<string, string> {
    return this.#workshop.stickers.cardNames;
  }

  /** The one of its `sets` that is chosen. */
  get cardSet(): CardSet | undefined {
    return this.#library.chosen;
  }

  get ignoresDoublePresses(): boolean {
    return this.#doublePress.isOn;
  }

  /** The host calls this several times a second, with a clock that is never set back. The bots move in it. */
  tick(nowMs: number): void {
    this.#nowMs = nowMs;
    if (this.#saveKeeper.tick(nowMs)) this.#changed();
    if (this.#workshop.pages.top) this.#pacer.pause();
    else if (this.#pacer.tick(nowMs) || this.#intermission.tick(nowMs)) this.#changed();
  }

  hubChanged(state: HubState): void {
    const { sensedBoard, pages } = this.#workshop;
    const { blindness } = sensedBoard;
    // A hub that has just come back may have restarted, and so needs asking again.
    if (state.connected && !sensedBoard.hub.connected && pages.top?.watchesLevels) this.#watchingLevels = false;
    const { moved, laid } = sensedBoard.update(state);
    // Cards that the first readings find have not moved.
    if (moved || sensedBoard.problems(this.match).size > 0) this.#intermission.interrupt();
    if (moved || blindness !== sensedBoard.blindness) this.#referee.forgetRefusal();
    if (pages.top) pages.top.hubChanged?.();
    else this.#referee.cardsLaid(laid);
    this.#changed();
  }

  hubEvent(event: HubEvent): void {
    const last = this.#lastEvent();
    if (event.id === last?.id || this.#doublePress.isRepeat(event)) return;
    this.#intermission.interrupt();
    const mark: EventMark = { id: event.id, serial: (last?.serial ?? 0) + 1 };
    if (this.#workshop.pages.top) this.#eventInDialog(event, mark);
    else if (event.type === "scan") this.#scan(event.uid, mark);
    else if (event.type === "press") this.#referee.press(this.#workshop.settings.values.houseRules, mark);
    else if (event.type === "hold") this.#askToConcede();
    else this.#referee.refuse("Scan one card at a time.");
    this.#changed();
  }

  touch(target: string): void {
    const { pages, sensedBoard } = this.#workshop;
    if (target === PEOPLE_PLAY) {
      this.#doublePress.isOn = true;
      return;
    }
    this.#doublePress.interrupt();
    this.#intermission.interrupt();
    if (pages.top) pages.touch(target);
    else if (isSlot(target) || isCamp(target)) this.#touchBoard(target);
    else if (target === USE_TOUCH) this.#useTouch();
    else if (target === "cancel") this.#referee.cancel();
    else if (target === "undo") this.#referee.undo();
    else if (target === "concede") this.#askToConcede();
    else if (target === PLAY_BOT) this.#startSolo();
    else if (target === OPEN_SETUP) this.#openSetup();
    else if (target === PICK_CARD && mayPickCard(this.#referee.match, sensedBoard)) {
      pages.open(pickCardPage(this.#workshop, this.#referee));
    } else this.#choose(target);
    this.#changed();
  }

  view(): StationView {
    const { pages, settings, sensedBoard } = this.#workshop;
    const { slotMap } = settings.values;
    const choices = this.#offers().map(({ text, buttons }) => ({ text, buttons: buttons.map(plainButton) }));
    return {
      ...(this.#intermission.view() ?? { ...this.#matchView(), choices }),
      alerts: [...hubAlerts(sensedBoard, slotMap !== null), ...this.#saveKeeper.alerts],
      dialog: pages.view(this.#referee.person),
    };
  }

  /** The real state, which a demonstration is no part of. */
  snapshot(): Snapshot {
    return snapshotOf(this.#matchView());
  }

  /** Replaces any card of the same name. The set is not stored. */
  addCard(card: Card): void {
    this.#library.addLoose(card);
    this.#changed();
  }

  /** Replaces all of its `cards`. */
  useCards(cards: readonly Card[]): void {
    this.#library.useLoose(cards);
    this.#changed();
  }

  useSets(sets: readonly CardSet[]): void {
    this.#library.useSets(sets);
    this.#changed();
  }

  enrol(uidHex: string, cardName: string): void {
    const uid = canonicalUid(uidHex);
    if (!uid) throw new RangeError(`"${uidHex}" is not a UID in hex`);
    if (this.stickers.get(uid) !== cardName) this.#workshop.stickers.enrol(uid, cardName);
    this.#changed();
  }

  /** Undoes a sticker's enrolment. */
  forget(uidHex: string): void {
    const { stickers } = this.#workshop;
    const uid = canonicalUid(uidHex) ?? "";
    const cardName = this.stickers.get(uid);
    if (cardName === undefined) return;
    const others = stickers.of(cardName).filter((each) => each !== uid);
    stickers.replace(cardName, others);
    this.#changed();
  }

  setSlotMap(map: SlotMap): void {
    if (!isSlotMap(map)) throw new RangeError(`A slot map uses each sensor from 0 to ${SENSOR_COUNT - 1} once`);
    this.#workshop.settings.change({ slotMap: map });
    this.#changed();
  }

  #matchView(): MatchView {
    const { settings, sensedBoard } = this.#workshop;
    const hasCards = this.#library.inPlay.size > 0;
    return matchView(this.#referee, sensedBoard, settings.values.houseRules, hasCards, this.#doubted);
  }

  #offers(): Offer[] {
    const { settings, stickers } = this.#workshop;
    return this.#referee.liveMatch ? [] : offersFor(this.#library, settings, stickers);
  }

  #choose(target: string): void {
    const buttons = this.#offers().flatMap((offer) => offer.buttons);
    buttons.find(({ touch }) => touch === target)?.act();
  }

  #touchBoard(place: Slot | Camp): void {
    const doubted = isSlot(place) && awaitsSensors(place, this.match, this.#workshop.sensedBoard);
    this.#doubted = doubted ? place : undefined;
    this.#referee.touchBoard(place);
  }

  #useTouch(): void {
    const { settings, sensedBoard } = this.#workshop;
    const slot = this.#doubted;
    if (!slot) return;
    const wasProblem = sensedBoard.problems(this.match).has(slot);
    settings.change({ touchSlots: SLOTS.filter((each) => each === slot || sensedBoard.isByTouch(each)) });
    this.#referee.forgetRefusal();
    // The touch that went unanswered was to lay a creature, or to turn one.
    if (!wasProblem) this.#referee.touchBoard(slot);
  }

  #startSolo(): void {
    if (this.#library.inPlay.size === 0) return;
    const bot = seatBot(BOT_SEAT, [...this.#library.inPlay.values()], this.#freshSeed());
    this.#referee.startSolo(this.#workshop.settings.values.houseRules, bot);
  }

  /** A seed made from only the time and the last seed, so that a recording deals the same cards again. */
  #freshSeed(): number {
    return (Math.imul(this.#journal.bots[0]?.seed ?? 0, 31) + Math.floor(this.#nowMs)) >>> 0;
  }

  #scan(uidHex: string, mark: EventMark): void {
    const sticker = canonicalUid(uidHex) ?? "";
    const name = this.stickers.get(sticker);
    if (name === undefined) return this.#referee.refuse("Unknown card. Enrol its sticker in the set-up.");
    const card = this.#library.find(name);
    if (card) this.#referee.scan({ card, sticker }, mark);
    else this.#referee.refuse(`Unknown card: ${name} is not in this card set.`);
  }

  #eventInDialog(event: HubEvent, mark: EventMark): void {
    const { pages, signal } = this.#workshop;
    const uid = event.type === "scan" && canonicalUid(event.uid);
    if (event.type === "press") pages.back();
    else if (event.type === "hold") pages.top?.hold?.(mark);
    else if (uid && pages.top?.scan) pages.top.scan(uid, mark);
    else signal("refused");
  }

  #openSetup(): void {
    // Whatever was refused may be put right there.
    this.#referee.forgetRefusal();
    this.#workshop.pages.open(setupPage(this.#workshop));
  }

  #askToConcede(): void {
    const { pages } = this.#workshop;
    if (this.#referee.liveMatch) pages.open(concedePage(pages, this.#referee));
  }

  #lastEvent(): EventMark | undefined {
    const played = this.#journal.lastEvent;
    const enrolled = this.#workshop.stickers.lastEvent;
    return (enrolled?.serial ?? 0) > (played?.serial ?? 0) ? enrolled : played;
  }

  #changed(): void {
    if (this.#doubted && !awaitsSensors(this.#doubted, this.match, this.#workshop.sensedBoard))
      this.#doubted = undefined;
    const watching = this.#workshop.pages.top?.watchesLevels ?? false;
    if (watching !== this.#watchingLevels) {
      this.#watchingLevels = watching;
      this.#workshop.hub.watchLevels(watching);
    }
    this.#onChange?.();
  }
}
