import { type Camp, campOf, isSlot, opponentOf, ownerOf, type Player, type Slot, SLOTS } from "../rules/board.js";
import type { Card } from "../rules/card.js";
import { creatureAt, type HeldCard, type HouseRules, type Match } from "../rules/match.js";
import type { Move } from "../rules/moves.js";
import { waitingCardIsLaid } from "../rules/placement.js";
import { emptySlots } from "../rules/targets.js";
import { Cues } from "./cues.js";
import { describeRefusal, promptFor } from "./prompts.js";
import type { Journal } from "./stored/journal.js";
import type { EventMark } from "./stored/shapes.js";
import type { Table } from "./table.js";

/** Turns what hands do into moves, and remembers what to tell the players about it. */
export class Referee {
  readonly cues = new Cues();
  readonly #journal: Journal;
  readonly #table: Table;
  #refusal: string | undefined;
  #lastScanned: Card | undefined;

  constructor(journal: Journal, table: Table) {
    this.#journal = journal;
    this.#table = table;
  }

  get match(): Match | undefined {
    return this.#journal.match;
  }

  /** The match, unless it is over. */
  get liveMatch(): Match | undefined {
    return this.match?.phase === "over" ? undefined : this.match;
  }

  get player(): Player {
    return this.match?.player ?? 1;
  }

  /** Why the last action was refused. It stands until something else happens. */
  get refusal(): string | undefined {
    return this.#refusal;
  }

  get lastScanned(): Card | undefined {
    return this.#lastScanned;
  }

  refuse(reason: string): void {
    this.#refusal = reason;
    this.cues.add([{ type: "refused", player: this.player }]);
  }

  forgetRefusal(): void {
    this.#refusal = undefined;
  }

  scan({ card, sticker }: HeldCard, event?: EventMark): void {
    // A card that hovers over the reader arrives more than once.
    if (sticker !== null && sticker === this.match?.waiting?.sticker) return;
    this.#play([{ type: "scan", card, sticker }], event, card);
  }

  cardsLaid(slots: readonly Slot[]): void {
    const { match } = this;
    if (match?.waiting?.needs !== "slot") return;
    const slot = emptySlots(match).find((empty) => slots.includes(empty));
    if (slot) this.#play([{ type: "lay", slot }]);
  }

  press(houseRules: HouseRules, event: EventMark): void {
    const match = this.liveMatch;
    if (match?.waiting) return this.#play([{ type: waitingCardIsLaid(match) ? "advance" : "cancel" }], event);
    const { blindness } = this.#table;
    if (blindness) return this.refuse(blindness);
    const problems = this.#table.problems(match);
    if (problems.size > 0) return this.refuse(promptFor(this.player, this.match, problems));
    if (!match) return this.#start(houseRules, event);

    const turned = this.#table.attackers(match);
    const changed = SLOTS.filter((slot) => turned.includes(slot) !== match.attackers.includes(slot));
    this.#play([...changed.map((slot): Move => ({ type: "turn", slot })), { type: "advance" }], event);
  }

  touchBoard(place: Slot | Camp): void {
    const match = this.liveMatch;
    if (!match) return;
    const needs = match.waiting?.needs;
    if (needs && needs !== "slot") {
      // Slots fill most of a camp on the screen, so a touch on one of them counts.
      const target = needs.endsWith("-camp") && isSlot(place) ? campOf(place) : place;
      return this.#play([{ type: "target", target }]);
    }
    if (!isSlot(place) || !this.#table.isByTouch(place) || ownerOf(place) !== match.player) return;
    if (needs) this.#play([{ type: "lay", slot: place }]);
    else if (match.phase === "attack" && creatureAt(match, place)) this.#play([{ type: "turn", slot: place }]);
  }

  cancel(): void {
    if (this.match?.waiting) this.#play([{ type: "cancel" }]);
  }

  undo(): void {
    if (this.match?.waiting ?? this.match?.earlier) this.#play([{ type: "undo" }]);
  }

  concede(event?: EventMark): void {
    if (this.liveMatch) this.#play([{ type: "concede", player: this.player }], event);
  }

  #start(houseRules: HouseRules, event: EventMark): void {
    const winner = this.match?.winner;
    const first = winner ? opponentOf(winner) : 1;
    this.#journal.start(houseRules, first, event);
    this.#refusal = this.#lastScanned = undefined;
    this.cues.add([{ type: "turn", player: first }]);
  }

  #play(moves: readonly Move[], event?: EventMark, scanned?: Card): void {
    const waitingCard = this.match?.waiting?.card;
    const result = this.#journal.play(moves, event);
    if (!result || result.refusal) {
      this.#lastScanned = scanned;
      return this.refuse(describeRefusal(result?.refusal ?? "untimely", this.match, scanned));
    }
    const completesCard = moves.some(({ type }) => type === "lay" || type === "target");
    this.#lastScanned = completesCard ? waitingCard : scanned;
    this.#refusal = undefined;
    this.cues.add(result.events);
  }
}
