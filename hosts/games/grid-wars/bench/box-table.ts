import { campOf, isSlot, ownerOf, SLOTS, type Player, type Slot } from "../../../../games/grid-wars/rules/board.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import type { Waiting } from "../../../../games/grid-wars/rules/match.js";
import { waitingCardIsLaid } from "../../../../games/grid-wars/rules/placement.js";
import { botsIn, personAt } from "../../../../games/grid-wars/station/seats.js";
import { PEOPLE_PLAY, type StationView } from "../../../../games/grid-wars/station/view.js";
import { asWord } from "../../../bench/lines/words.js";
import type { Session } from "../../../bench/session/session.js";
import type { Lie } from "../../../bench/parts/grid/box.js";
import { PUSH } from "../../../bench/parts/button/extension.js";
import { boxOf } from "../../../bench/parts/grid/extension.js";
import { Finger } from "../../../bench/session/finger.js";
import type { Copy, PaperCard } from "./copies.js";
import { Dealer } from "./dealer.js";
import { HandQueue } from "./hand-queue.js";
import { rigOf } from "./index.js";
import type { StationRig } from "./station-rig.js";
import { uidOf } from "./stickers.js";

const SCAN_MS = 250;
/** The longest wait for the sensors to report a creature. A dead one never will. */
const LAYING_MS = 500;
/** The name of a card that is only laid, and so needs no sticker. */
const NO_STICKER = "";

/** The moves that two players' hands make at the box. */
export class BoxTable {
  readonly dealer: Dealer;
  readonly #session: Session;
  readonly #rig: StationRig;
  readonly #finger: Finger;
  readonly #moves = new HandQueue(() => this.#onReader !== undefined || this.#isLaying);
  #onReader: { paper: PaperCard; untilMs: number } | undefined;
  #laidAtMs = -Infinity;

  /** `cards` are dealt if the station has no sets to choose from. */
  constructor(session: Session, cards: readonly Card[] = []) {
    this.#session = session;
    this.#rig = rigOf(session.bench);
    this.#finger = new Finger(session);
    this.dealer = new Dealer(session, cards);
    this.#takeUnseenCard();
  }

  get view(): StationView | undefined {
    return this.#rig.view;
  }

  /** Whose hand to show: never a bot's, and nobody's between matches. */
  get person(): Player | undefined {
    const { view } = this;
    if (!view || view.demonstration || view.phase === "idle" || view.phase === "over") return undefined;
    return personAt(view.player, botsIn(view));
  }

  /** The name of the set that is chosen on the screen, if there is a choice. */
  get setName(): string | undefined {
    return this.#rig.station?.cardSet?.name;
  }

  get onReader(): PaperCard | undefined {
    return this.#onReader?.paper;
  }

  /** The card that the station has scanned, while it needs a slot or a target. */
  get waitingCard(): PaperCard | undefined {
    const { person } = this;
    const waiting = this.#waiting;
    if (!person || !waiting) return undefined;
    const { sticker, card } = waiting;
    // A card that was picked on the screen has no sticker, and need not be in the hand.
    const picked = (): PaperCard | undefined => this.handOf(person).find((copy) => copy.card.name === card.name);
    const scanned = (): PaperCard | undefined =>
      [...this.dealer.deckOf(person), ...this.dealer.spares].find((paper) => this.stickerOf(paper) === sticker);
    return (sticker === null ? picked() : scanned()) ?? { name: NO_STICKER, card };
  }

  /** Whether the set-up shows the sensors at work, so that any slot may be tried with a blank card. */
  get triesSensors(): boolean {
    const dialog = this.view?.dialog;
    return dialog?.sensors !== undefined || dialog?.slot !== undefined;
  }

  handOf(player: Player): Copy[] {
    return this.dealer.handOf(player);
  }

  /** Whether the person can pay for this card now. */
  canAfford({ card }: PaperCard): boolean {
    const match = this.#rig.station?.match;
    return (
      card !== undefined && match?.phase === "placement" && match.player === this.person && card.cost <= match.mana
    );
  }

  /** The UID by which the station knows a card. */
  stickerOf({ name }: PaperCard): string {
    return uidOf(this.#session.bench, name);
  }

  cardIn(slot: Slot): { paper: PaperCard; lie: Lie } | undefined {
    const paper = this.#rig.boxCards.laid.get(slot);
    return paper && { paper, lie: boxOf(this.#session.bench).lie(slot) };
  }

  /** Holds a card to the reader. A card that was scanned before it, and is still in the hand, is withdrawn first. */
  scan(paper: PaperCard, heldMs = SCAN_MS): void {
    this.#moves.addScan(() => {
      if (this.#replacesWaitingCard(paper)) this.#session.perform("screen cancel");
      this.#session.perform(`place ${asWord(paper.name)}`);
      this.#onReader = { paper, untilMs: this.#session.bench.nowMs + heldMs };
    });
  }

  /** Does what a player would: lays the scanned card, takes one that must go, or turns or straightens one. */
  handle(slot: Slot): void {
    this.#moves.add(() => this.#handle(slot));
  }

  take(slot: Slot): void {
    if (!this.cardIn(slot)) return;
    this.#rig.boxCards.take(slot);
    this.#session.perform(`move ${slot} off`);
  }

  clearBoard(): void {
    this.#moves.clear();
    for (const slot of SLOTS) this.take(slot);
  }

  /** A simulator's screen is also a shortcut to the box: a touch that the station has no use for moves the card. */
  touch(target: string): void {
    this.#moves.add(() => {
      if (isSlot(target) && this.#isForTheBox(target)) this.#handle(target);
      else this.#session.perform(`screen ${asWord(target)}`);
    });
  }

  concede(): void {
    for (const touch of ["concede", "confirm"]) this.#session.perform(`screen ${touch}`);
  }

  buttonDown(): void {
    if (this.#rig.station?.ignoresDoublePresses === false) this.#session.perform(`screen ${PEOPLE_PLAY}`);
    this.#finger.press(PUSH);
  }

  buttonUp(): void {
    this.#finger.lift();
  }

  /** To be called after time has passed. */
  update(): void {
    const onReader = this.#onReader;
    if (onReader && this.#session.bench.nowMs >= onReader.untilMs) {
      this.#onReader = undefined;
      this.#session.perform(`lift ${asWord(onReader.paper.name)}`);
    }
    this.#finger.update();
    this.dealer.update();
    this.#moves.update();
  }

  /** The card that the station waits on, unless it is the bot's. */
  get #waiting(): Waiting | undefined {
    const match = this.#rig.station?.match;
    return match?.waiting && match.player === this.person ? match.waiting : undefined;
  }

  get #isLaying(): boolean {
    return this.#waiting?.needs === "slot" && this.#session.bench.nowMs < this.#laidAtMs + LAYING_MS;
  }

  #replacesWaitingCard(paper: PaperCard): boolean {
    const match = this.#rig.station?.match;
    const { waitingCard } = this;
    if (!match || !waitingCard || this.view?.dialog || waitingCard.name === paper.name) return false;
    return !waitingCardIsLaid(match) && !this.#hasBeenLaid(waitingCard);
  }

  #hasBeenLaid(paper: PaperCard): boolean {
    return paper.name !== NO_STICKER && this.#rig.boxCards.isLaid(paper);
  }

  #isForTheBox(slot: Slot): boolean {
    const { view } = this;
    if (!view || view.dialog || view.demonstration) return false;
    const { invitation, byTouch, problem } = view.slots[slot];
    // The station offers a way round a sensor that has missed a card.
    const missed = this.cardIn(slot) !== undefined && (invitation === "lay" || problem === "put-back");
    return !(invitation === "target" || byTouch || missed || view.camps[campOf(slot)].targetable);
  }

  #handle(slot: Slot): void {
    const lying = this.cardIn(slot);
    if (!lying) return this.#fill(slot);
    const { creature, problem } = this.view?.slots[slot] ?? {};
    const isStraight = lying.lie === "straight";
    const stays = this.triesSensors ? isStraight : creature !== undefined && problem !== "remove" && this.person;
    if (stays) this.#move(slot, lying.paper, isStraight ? "turned" : "straight");
    else this.take(slot);
  }

  #fill(slot: Slot): void {
    const { creature, problem } = this.view?.slots[slot] ?? {};
    if (creature && problem === "put-back") return this.#move(slot, this.#missingCard(slot, creature.card), "straight");
    if (this.triesSensors) return this.#move(slot, { name: NO_STICKER }, "straight");

    const { waitingCard } = this;
    const isInvited = this.view?.slots[slot].invitation === "lay" && !this.view.dialog;
    if (!waitingCard || !isInvited || this.#hasBeenLaid(waitingCard)) return;
    this.#move(slot, waitingCard, "straight");
    this.#laidAtMs = this.#session.bench.nowMs;
  }

  /** The card of a creature that has been taken off the board by mistake. */
  #missingCard(slot: Slot, { name }: Pick<Card, "name">): PaperCard {
    const { spent = [] } = this.#rig.station?.match ?? {};
    const isMissing = (copy: Copy): boolean =>
      copy.card.name === name && spent.includes(this.stickerOf(copy)) && !this.#hasBeenLaid(copy);
    return this.dealer.deckOf(ownerOf(slot)).find(isMissing) ?? { name: NO_STICKER, card: this.#rig.cardCalled(name) };
  }

  #move(slot: Slot, paper: PaperCard, lie: Lie): void {
    this.#rig.boxCards.lay(slot, paper);
    this.#session.perform(`move ${slot} ${lie}`);
  }

  /** A table can be saved just as a creature is laid, before the sensors report it. It goes back to the hand. */
  #takeUnseenCard(): void {
    if (this.#waiting?.needs !== "slot") return;
    const name = this.waitingCard?.name;
    const isUnseen = (slot: Slot): boolean =>
      this.cardIn(slot)?.paper.name === name && !this.view?.slots[slot].creature;
    for (const slot of SLOTS.filter(isUnseen)) this.take(slot);
  }
}
