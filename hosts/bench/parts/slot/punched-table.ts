import { slotHardware } from "../../../../hardware/parts/slot/hardware.js";
import { FULL_SCALE } from "../../../../modules/io/analog-inputs.js";
import { BLANK } from "../../../../modules/matrix/picture.js";
import { canonical, CODE_ALL, isCard } from "../../../../modules/punched-card/codes.js";
import type { PunchedCard, PunchedView } from "../../../../modules/punched-card/table-view.js";
import type { Session } from "../../session/session.js";

export interface HeldCard {
  readonly id: number;
  readonly card: PunchedCard;
}

/** On the scale from 0 to 1023: a sensor's reading, and where dark ends and light begins. */
export interface SensorLevel {
  readonly level: number;
  readonly dark?: number;
  readonly light?: number;
}

export function zoneOf({ level, dark = FULL_SCALE / 2, light = dark }: SensorLevel): "lit" | "dark" | "between" {
  if (level >= light) return "lit";
  return level <= dark ? "dark" : "between";
}

export const UNPUNCHED: PunchedCard = { code: 0, name: "Unpunched", text: "", picture: BLANK, count: 0 };

/** For a game that does not list its cards. A card's other side is no card of its own. */
const EVERY_CODE = Array.from({ length: CODE_ALL }, (_, code) => code)
  .filter((code) => isCard(code) && canonical(code) === code)
  .map((code): PunchedCard => ({ code, name: `Code ${code}`, text: "", picture: BLANK, count: 0 }));

/** The converter's range, and the top of the scale that the firmware uses. */
const FULL_SCALE_VOLTS = 2.45;

/** Long enough for the slower decoder to read a card, and then to see the slot empty. */
const IN_SLOT_MS = 800;
const PULLING_MS = 450;
const BOT_THINKING_MS = 1100;
/** Every hand is a little different. */
const SPEEDS = Object.freeze({ min: 110, spread: 100 });

/** The players at a machine that reads punched cards: their hands, the draw pile, and bots in the empty seats. */
export class PunchedTable {
  /** The seats, from 1, that people play. */
  readonly people = new Set([1]);
  /** Cards go in the other way up. */
  flipped = false;
  /** Cards stay in the slot until `pull` is called. */
  holding = false;
  readonly #session: Session;
  readonly #cards: readonly PunchedCard[];
  #hands: HeldCard[][] = [];
  #pile: HeldCard[] = [];
  #discards: HeldCard[] = [];
  #round = 0;
  #dealsHands = false;
  #inSlot: { held: HeldCard; flipped: boolean; pullAtMs: number | undefined; cardsPlayed: number } | undefined;
  #shown: { card: PunchedCard; flipped: boolean } | undefined;
  #freeAtMs = 0;
  #botAtMs: number | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#cards = session.bench.game.punchedCards ?? EVERY_CODE;
  }

  get view(): PunchedView | undefined {
    return this.#session.bench.tableView()?.punched;
  }

  /** Each sensor's light, and its thresholds if the game tells them. */
  get sensors(): readonly SensorLevel[] {
    const { board } = this.#session.bench;
    const modelled = (_pin: number, channel: number): SensorLevel => {
      const volts = this.#session.bench.powered ? board.model(slotHardware).lastVolts(channel) : 0;
      return { level: FULL_SCALE * Math.min(1, volts / FULL_SCALE_VOLTS) };
    };
    return this.view?.sensors ?? board.pinsOf(slotHardware).sensors.map(modelled);
  }

  /** Whether the game says whose turn it is. That is remembered while its power is off. */
  get dealsHands(): boolean {
    this.#dealsHands ||= this.view !== undefined;
    return this.#dealsHands;
  }

  /** One of each card, the unpunched one included. */
  get everyCard(): HeldCard[] {
    return [...this.#cards, UNPUNCHED].map((card) => ({ id: -card.code, card }));
  }

  /** The cards that are not dealt. */
  get spares(): HeldCard[] {
    return this.everyCard.filter(({ card }) => card.count === 0 && card !== UNPUNCHED);
  }

  /** The card that is in the slot, or on its way out. */
  get sliding(): { card: PunchedCard; flipped: boolean } | undefined {
    return this.#session.bench.board.model(slotHardware).holes === undefined ? undefined : this.#shown;
  }

  get slotIsFree(): boolean {
    return !this.#inSlot && this.#session.bench.nowMs >= this.#freeAtMs;
  }

  /** Whether a card is in the slot that stays there until `pull` is called. */
  get isHeld(): boolean {
    return this.#inSlot !== undefined && this.#inSlot.pullAtMs === undefined;
  }

  /** Whether several people are in this game, who must not see each other's hands. */
  get isShared(): boolean {
    return [...this.people].filter((seat) => seat <= this.#hands.length).length > 1;
  }

  /** Whose cards to show: the person whose turn it is, or else the first person, or else the bot whose turn it is. */
  get watchedSeat(): number | undefined {
    const player = this.view?.player ?? 0;
    const seats = [player, ...this.#hands.map((_, index) => index + 1)];
    return seats.find((seat) => this.people.has(seat) && seat <= this.#hands.length) ?? (player || undefined);
  }

  get pileSize(): number {
    return this.#pile.length;
  }

  handOf(seat: number): readonly HeldCard[] {
    return (this.#hands[seat - 1] ?? []).filter((held) => held !== this.#inSlot?.held);
  }

  /** Whether a person may move now. A card that went in while an effect ran could arrive in the next player's turn. */
  get personsMove(): boolean {
    const { view } = this;
    if (!view?.player) return this.slotIsFree;
    return this.slotIsFree && this.people.has(view.player) && view.wants !== "nothing";
  }

  slide(held: HeldCard, { flipped = this.flipped, holding = this.holding } = {}): void {
    if (!this.slotIsFree) return;
    const { bench, random } = this.#session;
    const words = [held.card.code || "blank", ...(flipped ? ["flipped"] : [])];
    this.#session.perform(
      `slide ${words.join(" ")} speed=${SPEEDS.min + random.below(SPEEDS.spread)} skew=${random.below(3) - 1}`,
    );
    const pullAtMs = holding ? undefined : bench.nowMs + IN_SLOT_MS;
    this.#inSlot = { held, flipped, pullAtMs, cardsPlayed: this.view?.cardsPlayed ?? 0 };
    this.#shown = { card: held.card, flipped };
  }

  pull(): void {
    if (!this.#inSlot) return;
    const { held, cardsPlayed } = this.#inSlot;
    this.#inSlot = undefined;
    this.#session.perform("slide out");
    this.#freeAtMs = this.#session.bench.nowMs + PULLING_MS;
    if ((this.view?.cardsPlayed ?? 0) > cardsPlayed) this.#discardAndDraw(held);
  }

  /** To be called after time has passed. */
  update(): void {
    const { nowMs } = this.#session.bench;
    if (nowMs >= (this.#inSlot?.pullAtMs ?? Infinity)) this.pull();
    const { view } = this;
    const round = view?.player ? view.round : 0;
    if (round !== this.#round) this.#deal(round && view ? view.players : 0);
    this.#round = round;

    const botsMove =
      view && view.player > 0 && view.wants !== "nothing" && this.slotIsFree && !this.people.has(view.player);
    this.#botAtMs = botsMove ? (this.#botAtMs ?? nowMs + BOT_THINKING_MS) : undefined;
    if (view && nowMs >= (this.#botAtMs ?? Infinity)) this.#playForBot(view);
  }

  #playForBot({ wants, options, player }: PunchedView): void {
    const { random } = this.#session;
    const choices = wants === "hand" ? this.handOf(player) : this.spares;
    const [held] = (wants === "hand" ? options : random.shuffled(options)).flatMap((code) =>
      choices.filter(({ card }) => card.code === code),
    );
    if (held) this.slide(held, { flipped: random.chance(0.5), holding: false });
  }

  #deal(players: number): void {
    const deck = this.#cards.flatMap((card) => new Array<PunchedCard>(card.count).fill(card));
    this.#pile = this.#session.random.shuffled(deck.map((card, index) => ({ id: index + 1, card })));
    this.#discards = [];
    this.#hands = Array.from({ length: players }, () => this.#pile.splice(0, this.#session.bench.game.handSize));
  }

  #discardAndDraw(held: HeldCard): void {
    const hand = this.#hands.find((cards) => cards.includes(held));
    if (!hand) return;
    this.#discards.push(held);
    if (this.#pile.length === 0) this.#pile = this.#session.random.shuffled(this.#discards.splice(0));
    hand.splice(hand.indexOf(held), 1, ...this.#pile.splice(0, 1));
  }
}
