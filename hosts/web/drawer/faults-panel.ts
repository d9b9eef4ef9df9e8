import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { AskedOption } from "../../bench/lines/options.js";
import type { FaultList, ListedFault, OfferedFault } from "../../bench/session/fault-list.js";
import { refusalOf } from "./refusal.js";

/** The faults that have been injected, and below them a form for each that can be. */
export class FaultsPanel {
  readonly #list: FaultList;
  #refused: { fault: OfferedFault; reason: string } | undefined;

  constructor(list: FaultList) {
    this.#list = list;
  }

  view(): TemplateResult {
    const { listed, offered } = this.#list;
    const clearAll = html`<button class="quiet" @click=${(): void => this.#list.clearAll()}>Clear all</button>`;
    return html`<div class="faults">
      <section class="injected" aria-label="Injected faults">
        <ul aria-live="polite">
          ${repeat(
            listed,
            ({ description }) => description,
            (fault) => this.#listedView(fault),
          )}
        </ul>
        ${listed.length === 0 ? html`<p>Break something, and see how the firmware copes.</p>` : nothing}
        ${listed.length > 1 ? clearAll : nothing}
      </section>
      ${offered.map((fault) => this.#formView(fault))}
    </div>`;
  }

  #listedView({ description, atMs, isInForce }: ListedFault): TemplateResult {
    const time = `${(atMs / 1000).toFixed(1)} s`;
    return html`<li ?data-in-force=${isInForce}>
      <span><code>${description}</code> ${isInForce ? `In force since ${time}` : `Injected at ${time}`}</span>
      <button class="quiet" aria-label="Clear ${description}" @click=${(): void => this.#list.clear(description)}>
        Clear
      </button>
    </li>`;
  }

  #formView(fault: OfferedFault): TemplateResult {
    const { name, summary, options } = fault;
    const reason = this.#refused?.fault === fault ? this.#refused.reason : undefined;
    return html`<form @submit=${(event: SubmitEvent): void => this.#inject(fault, event)}>
      <button><code>${name}</code> ${summary.replaceAll("`", "")}</button>
      ${reason ? html`<p class="refusal" role="alert">Not injected: ${reason}.</p>` : nothing}
      ${options.map((option) => optionView(name, option))}
    </form>`;
  }

  #inject(fault: OfferedFault, event: SubmitEvent): void {
    event.preventDefault();
    const values: Record<string, string> = {};
    new FormData(event.currentTarget as HTMLFormElement).forEach((value, key) => (values[key] = value as string));
    const reason = refusalOf(() => this.#list.inject(fault, values));
    this.#refused = reason === undefined ? undefined : { fault, reason };
  }
}

function optionView(fault: string, { key, value, choices, isDuration }: AskedOption): TemplateResult {
  const label = `${key} of ${fault}`;
  const field = choices
    ? html`<select name=${key} aria-label=${label}>
        ${choices.map((choice) => html`<option>${choice}</option>`)}
      </select>`
    : html`<input
        name=${key}
        aria-label=${label}
        placeholder=${isDuration ? "until cleared" : (value ?? "")}
        size=${isDuration ? 13 : 5}
        autocomplete="off"
        autocapitalize="off"
      />`;
  return html`<label>${key} ${field}</label>`;
}
