import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Session } from "../../bench/session/session.js";
import { Typist } from "../../bench/session/typist.js";
import { refusalOf } from "./refusal.js";

/** A terminal on the service console. It takes one command, or many pasted lines, such as a backup. */
export class ConsolePanel {
  readonly #session: Session;
  readonly #typist: Typist;
  #refusal: string | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#typist = new Typist(session);
  }

  update(): void {
    this.#typist.update();
  }

  view(): TemplateResult {
    return html`<div class="log" role="log" tabindex="0" aria-label="Console output">
        <div>${guard([this.#session.bench.terminal.lineCount], () => this.#linesView())}</div>
      </div>
      ${this.#refusal ? html`<p class="refusal" role="alert">Nothing was sent: ${this.#refusal}.</p>` : nothing}
      ${this.#typist.linesLeft > 0 ? this.#progressView() : nothing}
      <form class="command" @submit=${(event: SubmitEvent): void => this.#send(event)}>
        <textarea
          aria-label="Console command"
          placeholder="help, or paste a backup"
          rows="1"
          enterkeyhint="send"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          @keydown=${submitOnEnter}
        ></textarea>
        <button>Send</button>
      </form>`;
  }

  /** Each line keeps its element as the log scrolls, so that a screen reader reads out only the new ones. */
  #linesView(): unknown {
    const { lines, lineCount } = this.#session.bench.terminal;
    return repeat(
      lines,
      (_, index) => lineCount - lines.length + index,
      (line) => html`<div>${line || " "}</div>`,
    );
  }

  #progressView(): TemplateResult {
    return html`<p class="options">
      Lines still to send: ${this.#typist.linesLeft}
      <button class="quiet" @click=${(): void => this.#typist.stop()}>Stop</button>
    </p>`;
  }

  #send(event: SubmitEvent): void {
    event.preventDefault();
    const field = (event.currentTarget as HTMLFormElement).querySelector("textarea");
    if (!field) return;
    this.#refusal = refusalOf(() => this.#typist.send(field.value));
    if (!this.#refusal) field.value = "";
  }
}

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
}
