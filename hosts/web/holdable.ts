import { nothing } from "lit";
import { directive, Directive, type ElementPart } from "lit/directive.js";

export interface Hold {
  down(): void;
  up(): void;
}

const isPressKey = ({ key }: KeyboardEvent): boolean => key === " " || key === "Enter";

class Holdable extends Directive {
  #hold: Hold | undefined;

  render(_hold: Hold): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, [hold]: [Hold]): typeof nothing {
    if (!this.#hold) this.#listen(element as HTMLElement);
    this.#hold = hold;
    return nothing;
  }

  #listen(button: HTMLElement): void {
    const down = (): void => this.#hold?.down();
    const up = (): void => this.#hold?.up();
    const onKey =
      (act: () => void) =>
      (event: KeyboardEvent): void => {
        if (!isPressKey(event)) return;
        event.preventDefault();
        act();
      };
    button.addEventListener("pointerdown", ({ pointerId }) => {
      // The button keeps the pointer until it lets go, even if the button sinks from under it.
      button.setPointerCapture(pointerId);
      down();
    });
    for (const end of ["pointerup", "pointerleave", "blur"]) button.addEventListener(end, up);
    button.addEventListener("keydown", onKey(down));
    button.addEventListener("keyup", onKey(up));
    // A screen reader sends a click, and neither a key nor a pointer.
    button.addEventListener("click", ({ detail }) => {
      if (detail !== 0) return;
      down();
      up();
    });
  }
}

/** Makes a button stay down for as long as a pointer or a key does, because a hold can mean more than a press. */
export const holdable = directive(Holdable);
