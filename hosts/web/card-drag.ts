export interface Offset {
  readonly x: number;
  readonly y: number;
}

export const AT_HOME: Offset = { x: 0, y: 0 };

type OnMove = (name: string, event: PointerEvent) => void;

/** Further than this, a press is a drag and no longer a click. */
const DRAG_PIXELS = 8;
/** A finger picks a card up by resting on it for this long. One that moves sooner is scrolling the page. */
const PICK_UP_MS = 300;

/** Whether the pointer is over an element that the CSS selector matches. */
export function isOver(selector: string, { clientX, clientY }: PointerEvent): boolean {
  return document.elementsFromPoint(clientX, clientY).some((element) => element.matches(selector));
}

// The browser asks at the start of a touch whether anything may stop it scrolling, so this must be listening by then.
addEventListener(
  "touchmove",
  (event) => {
    if (event.cancelable && document.querySelector("[data-dragged]")) event.preventDefault();
  },
  { passive: false },
);

/** Tells a drag from a click, and follows the pointer. A card that has an offset must be drawn with `data-dragged`. */
export class CardDrag {
  readonly #onMove: OnMove | undefined;
  readonly #onDrop: OnMove | undefined;
  #press: { name: string; offset: Offset | undefined } | undefined;
  #justDropped = false;

  constructor({ onMove, onDrop }: { onMove?: OnMove; onDrop?: OnMove }) {
    this.#onDrop = onDrop;
    this.#onMove = onMove;
  }

  /** How far a card has been dragged from its place, while it is held. */
  offsetOf(name: string): Offset | undefined {
    return this.#press?.name === name ? this.#press.offset : undefined;
  }

  /** A drag ends in a click event too, which must not tap the card. */
  isClick(event: MouseEvent): boolean {
    const fromKeyboard = event.detail === 0;
    return fromKeyboard || !this.#justDropped;
  }

  /** `lyingAt` is where the card is when it is picked up, measured from its place. */
  press(name: string, event: PointerEvent, lyingAt: Offset): void {
    if (event.button !== 0 || this.#press || !(event.currentTarget instanceof HTMLElement)) return;
    const card = event.currentTarget;
    const press = { name, offset: undefined as Offset | undefined };
    const listening = new AbortController();
    this.#press = press;
    this.#justDropped = false;

    const isFinger = event.pointerType !== "mouse";
    const pickUp = isFinger ? setTimeout(() => (press.offset = lyingAt), PICK_UP_MS) : undefined;
    let hasMoved = false;

    const follow = (move: PointerEvent): void => {
      const [x, y] = [move.pageX - event.pageX, move.pageY - event.pageY];
      hasMoved ||= Math.hypot(x, y) >= DRAG_PIXELS;
      if (!hasMoved) return;
      if (isFinger && !press.offset) return clearTimeout(pickUp);
      press.offset = { x: lyingAt.x + x, y: lyingAt.y + y };
      this.#onMove?.(name, move);
    };
    const release = (end: Event): void => {
      clearTimeout(pickUp);
      if (hasMoved && press.offset && end instanceof PointerEvent && end.type === "pointerup")
        this.#onDrop?.(name, end);
      this.#justDropped = hasMoved;
      this.#press = undefined;
      listening.abort();
    };
    card.setPointerCapture(event.pointerId);
    card.addEventListener("pointermove", follow, { signal: listening.signal });
    if (isFinger) card.addEventListener("contextmenu", (menu) => menu.preventDefault(), { signal: listening.signal });
    for (const end of ["pointerup", "pointercancel", "lostpointercapture"]) {
      card.addEventListener(end, release, { signal: listening.signal });
    }
  }
}
