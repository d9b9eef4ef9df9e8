import { html, nothing, type TemplateResult } from "lit";
import type { CardTable, TableCard } from "../../../bench/parts/reader/card-table.js";
import { arrowGroup } from "../../arrow-keys.js";

/** Several readers. Each says what lies on it, and is a button that marks it for the next card. */
export function padsView(
  table: CardTable,
  titleOf: (card: TableCard, cards: readonly TableCard[]) => string,
): TemplateResult {
  const { cards, readers, chosenReader } = table;
  const padView = (name: string): TemplateResult => {
    const lying = cards
      .filter(({ reader }) => reader === name)
      .map((card) => titleOf(card, cards))
      .join(", ");
    return html`<button
      class="reader pad"
      data-reader=${name}
      aria-label="Reader ${name}${lying && `: ${lying}`}"
      aria-pressed=${name === chosenReader}
      @click=${(): string => (table.chosenReader = name)}
    >
      <small>${name}</small> ${lying ? html`<b dir="auto">${lying}</b>` : nothing}
    </button>`;
  };
  const columns = readers.length === 4 ? 2 : readers.length;
  return html`<div
    class="pads"
    style="--columns: ${columns}"
    role="group"
    aria-label="The reader for the next card"
    ${arrowGroup()}
  >
    ${readers.map(padView)}
  </div>`;
}
