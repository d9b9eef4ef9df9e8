/** Groups of buttons that Tab visits once, and the arrow keys move within. */

import { nothing } from "lit";
import { directive, Directive, type ElementPart } from "lit/directive.js";

const DIRECTIONS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much more a step to the side counts than a step ahead, so that the focus keeps to its row or column. */
const ASIDE_WEIGHT = 3;

function buttonsIn(group: Element): HTMLElement[] {
  const buttons = [...group.querySelectorAll<HTMLElement>("button:enabled")];
  return buttons.filter((button) => button.closest("[inert]") === null);
}

/** A card counts as being in its place, even while it lies on the reader. */
function boxOf(button: Element): DOMRect {
  return (button.closest(".place") ?? button).getBoundingClientRect();
}

function nearestAhead(
  from: Element,
  buttons: HTMLElement[],
  [dx, dy]: readonly [number, number],
): HTMLElement | undefined {
  const start = boxOf(from);
  const halfSize = (dx === 0 ? start.height : start.width) / 2;
  const candidates = buttons.map((button) => {
    const box = boxOf(button);
    const x = box.x + box.width / 2 - (start.x + start.width / 2);
    const y = box.y + box.height / 2 - (start.y + start.height / 2);
    const ahead = x * dx + y * dy;
    const aside = Math.abs(x * dy + y * dx);
    return { button, ahead, distance: ahead + ASIDE_WEIGHT * aside };
  });
  return candidates.filter(({ ahead }) => ahead > halfSize).sort((a, b) => a.distance - b.distance)[0]?.button;
}

/** A `keydown` listener that moves the focus to the nearest button in the arrow's direction, or to the first or last. */
export function moveFocusWithArrows(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  if (event.defaultPrevented || hasModifier) return;
  if (!(target instanceof HTMLButtonElement) || !(currentTarget instanceof Element)) return;
  const buttons = buttonsIn(currentTarget).filter((button) => button.checkVisibility());
  const direction = DIRECTIONS[key];
  if (direction) nearestAhead(target, buttons, direction)?.focus();
  else if (key === "Home") buttons.at(0)?.focus();
  else if (key === "End") buttons.at(-1)?.focus();
  else return;
  event.preventDefault();
}

class ArrowGroup extends Directive {
  #group: HTMLElement | undefined;
  #preferred = "";
  /** Where the focus last was. When that card is played, its neighbour takes over. */
  #last: { button: HTMLElement | undefined; index: number } = { button: undefined, index: 0 };

  render(_preferred?: string): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, [preferred = "[data-wanted]"]: [string?]): typeof nothing {
    const group = element as HTMLElement;
    if (!this.#group) this.#listen(group);
    this.#group = group;
    this.#preferred = preferred;
    // The buttons are drawn after their group.
    queueMicrotask(() => this.#placeTabStop(group));
    return nothing;
  }

  #listen(group: HTMLElement): void {
    group.dataset.arrowGroup = "";
    group.addEventListener("keydown", moveFocusWithArrows);
    group.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.#last = { button: target, index: buttonsIn(group).indexOf(target) };
      this.#placeTabStop(group);
    });
  }

  #placeTabStop(group: HTMLElement): void {
    const buttons = buttonsIn(group);
    const stop = this.#tabStopAmong(buttons);
    for (const button of buttons) {
      const tabIndex = button === stop ? 0 : -1;
      if (button.tabIndex !== tabIndex) button.tabIndex = tabIndex;
    }
  }

  #tabStopAmong(buttons: HTMLElement[]): HTMLElement | undefined {
    const last = buttons.find((button) => button === this.#last.button);
    if (last?.matches(`:focus, ${this.#preferred}`)) return last;
    const preferred = buttons.find((button) => button.matches(this.#preferred));
    return preferred ?? last ?? buttons[this.#last.index] ?? buttons.at(-1);
  }
}

/**
 * Makes the buttons in an element one stop for Tab, with the arrow keys to move between them. Tab arrives at one that
 * the selector `preferred` matches, by default `[data-wanted]`, or else at the one that last had the focus.
 */
export const arrowGroup = directive(ArrowGroup);
