import { html, type TemplateResult } from "lit";
import type { BoxTable } from "../../../bench/grid-wars/box-table.js";

/** It stays down for as long as a pointer or a key does, because a hold means something else than a press. */
export function bigButton(table: BoxTable, down: boolean): TemplateResult {
  const up = (): void => table.buttonUp();
  const onKey =
    (act: () => void) =>
    (event: KeyboardEvent): void => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      act();
    };
  // A screen reader sends a click, and neither a key nor a pointer.
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail !== 0) return;
    table.buttonDown();
    up();
  };
  return html`<button
    class="big-button"
    aria-label="The big button"
    ?data-down=${down}
    @pointerdown=${(): void => table.buttonDown()}
    @pointerup=${up}
    @pointerleave=${up}
    @blur=${up}
    @keydown=${onKey(() => table.buttonDown())}
    @keyup=${onKey(up)}
    @click=${onClick}
  ></button>`;
}
