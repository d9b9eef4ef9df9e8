import { campOf, isSlot, ownerOf, seatOf, type Slot } from "../../../../../games/grid-wars/rules/board.js";
import type { StationView } from "../../../../../games/grid-wars/station/view.js";
import { explainCard, explainCreature, type Explanation } from "./explanation.js";

type Subject = Slot | "scanned";

/** Knows which card is being explained. That is the screen's own affair: the station hears nothing of it. */
export class Explainer {
  readonly #onChange: () => void;
  #subject: Subject | undefined;
  #isIncidental = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Nobody asked for it: it came with the focus, or with a move. A small screen has no room for such a one. */
  get isIncidental(): boolean {
    return this.#isIncidental;
  }

  explanationIn(view: StationView | undefined): Explanation | undefined {
    const subject = this.#subject;
    if (!view || !subject || view.dialog) return undefined;
    if (subject === "scanned") return view.scanned && explainCard(view.scanned.card);
    const { creature } = view.slots[subject];
    return creature && explainCreature(creature);
  }

  /** Returns whether the touch did no more than ask, and so is not for the station. Any other touch closes it. */
  touched(element: Element, view: StationView): boolean {
    const subject = subjectOf(element);
    const hasCard = subject === "scanned" || (subject !== undefined && view.slots[subject].creature !== undefined);
    if (!hasCard || view.phase === "idle" || view.phase === "over") {
      this.#show(undefined);
      return false;
    }
    const isMove = subject !== "scanned" && makesMove(subject, view);
    const isOpen = subject === this.#subject && !this.#isIncidental;
    this.#show(isOpen && !isMove ? undefined : subject, isMove);
    return !isMove;
  }

  /** The keyboard's focus has gone to this element, or has left the screen. */
  focused(element: Element | undefined): void {
    if (element?.closest(".explanation")) return;
    const subject = element && subjectOf(element);
    if (subject !== this.#subject) this.#show(subject, true);
  }

  /** Returns whether one that was asked for has been closed. */
  close(): boolean {
    const wasAskedFor = this.#subject !== undefined && !this.#isIncidental;
    this.#show(undefined);
    return wasAskedFor;
  }

  /** It makes way when play moves on, because it covers the scanned card. */
  viewChanged(view: StationView | undefined, before: StationView | undefined): void {
    const stepOf = (each?: StationView): string =>
      [each?.phase, each?.player, each?.scanned?.card.name, each?.scanned?.waiting].join();
    if (stepOf(view) !== stepOf(before) || !this.explanationIn(view)) this.#subject = undefined;
  }

  #show(subject: Subject | undefined, isIncidental = false): void {
    this.#subject = subject;
    this.#isIncidental = isIncidental;
    this.#onChange();
  }
}

function subjectOf(element: Element): Subject | undefined {
  if (element.closest(".explain-card")) return "scanned";
  const slot = element.closest<HTMLElement>("[data-slot]")?.dataset.slot;
  return isSlot(slot) ? slot : undefined;
}

/** Whether a touch on this creature chooses it, turns it or puts it right. */
function makesMove(slot: Slot, { slots, camps, sides, phase, player }: StationView): boolean {
  const { invitation, problem, turned } = slots[slot];
  if (invitation ?? problem ?? camps[campOf(slot)].targetable) return true;
  const isOwn = ownerOf(slot) === player && !sides[seatOf(player)].bot;
  return isOwn && (turned || phase === "attack");
}
