import { CAMPS, ownerOf, SLOTS, type Slot } from "../../../../../games/grid-wars/rules/board.js";
import type { SlotView, StationView } from "../../../../../games/grid-wars/station/view.js";
import { focusNext } from "../../../../web/keep-focus.js";
import type { BoxTable } from "../../bench/box-table.js";

/** A button of the page or, with `isOnScreen`, of the screen's shadow root. */
interface Control {
  readonly selector: string;
  readonly isOnScreen?: boolean;
}

const BIG_BUTTON: Control = { selector: ".big-button" };

/** Takes the keyboard's focus to whatever the prompt asks for next, so that a move needs no Tabs. */
export class FocusGuide {
  readonly #table: BoxTable;
  #isOn = false;
  #lastStep = "";

  constructor(table: BoxTable) {
    this.#table = table;
  }

  /** A key has been pressed at the table. */
  start(): void {
    this.#isOn = true;
  }

  /** A pointer has been used, and its user would not want the page to scroll. */
  stop(): void {
    this.#isOn = false;
  }

  /** To be called before each drawing. Within one step of the game, the focus is the player's to move. */
  update(): void {
    const { view } = this.#table;
    const control = view && nextControl(this.#table, view);
    const step = [view?.player, view?.phase, control?.selector].join();
    if (step === this.#lastStep) return;
    this.#lastStep = step;
    const isElsewhere = document.activeElement?.matches("body, main *") === false;
    if (control && this.#isOn && !isElsewhere) focusNext(() => find(control));
  }
}

function find({ selector, isOnScreen }: Control): Element | null | undefined {
  const root = isOnScreen ? document.querySelector("grid-wars-screen")?.shadowRoot : document;
  return root?.querySelector(selector);
}

/** There is none in a dialog, which takes the focus itself, or while the player only waits. */
function nextControl(table: BoxTable, view: StationView): Control | undefined {
  if (view.dialog || view.demonstration) return undefined;
  const firstSlot = (test: (each: SlotView, slot: Slot) => unknown): Control | undefined => {
    const slot = SLOTS.find((each) => test(view.slots[each], each));
    return slot && controlOf(slot, view.slots[slot]);
  };

  const untidy = firstSlot(({ problem }) => problem);
  if (untidy) return untidy;
  if (!table.person) return BIG_BUTTON;
  if (table.person !== view.player) return undefined;

  if (view.scanned?.waiting) {
    const camp = CAMPS.find((each) => view.camps[each].targetable);
    return camp ? { selector: `[data-camp="${camp}"]`, isOnScreen: true } : firstSlot(({ invitation }) => invitation);
  }
  if (view.phase === "placement") {
    if (table.dealer.isHandHidden) return { selector: ".hand-cover" };
    const hand = table.handOf(view.player);
    // A turn starts in the hand, even if none of it can be played, so that a second Enter passes no phase.
    const isDone = view.scanned ? !hand.some((copy) => table.canAfford(copy)) : hand.length === 0;
    return isDone ? BIG_BUTTON : { selector: ".fan .paper" };
  }
  if (view.phase !== "attack") return BIG_BUTTON;
  return firstSlot(({ creature }, slot) => ownerOf(slot) === view.player && creature?.sick === false) ?? BIG_BUTTON;
}

/** Cards are moved in the box, and targets are touched on the screen. */
function controlOf(slot: Slot, { invitation, byTouch }: SlotView): Control {
  const isOnScreen = invitation === "target" || byTouch;
  return { selector: isOnScreen ? `[data-slot="${slot}"]` : `[data-box-slot="${slot}"]`, isOnScreen };
}
