import { html, type TemplateResult } from "lit";
import type { CardTable } from "../../../bench/parts/reader/card-table.js";
import { arrowGroup } from "../../arrow-keys.js";

/** Several readers, each a button that chooses it for the next card. */
export function padsView(table: CardTable): TemplateResult {
  const { cards, readers, chosenReader } = table;
  const padView = (name: string): TemplateResult => {
    const isOccupied = cards.some(({ reader }) => reader === name);
    return html`<button
      class="reader pad"
      data-reader=${name}
      aria-label="Reader ${name}${isOccupied ? ", with a card on it" : ""}"
      aria-pressed=${name === chosenReader}
      @click=${(): string => (table.chosenReader = name)}
    >
      ${name}
    </button>`;
  };
  const columns = readers.length === 4 ? 2 : readers.length;
  return html`<div class="pads" style="--columns: ${columns}" role="group" aria-label="The reader for the next card" ${arrowGroup()}>
    ${readers.map(padView)}
  </div>`;
}

/** The CSS selector of one of several readers, or of a machine's only one. */
export function readerSelector(name: string | undefined): string {
  return name === undefined ? ".reader" : `[data-reader="${name}"]`;
}
