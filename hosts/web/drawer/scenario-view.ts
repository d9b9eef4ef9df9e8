import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../../bench/session/session.js";

/** A table that is not kept has no `startAfresh`. */
export function scenarioView(session: Session, startAfresh?: () => void): TemplateResult {
  const fileName = `${session.bench.game.name}.scenario`;
  const save = (): void => {
    const href = URL.createObjectURL(new Blob([session.scenario()], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return html`<div class="prose">
    <p>
      Everything since this page opened is recorded, with the storage and cards that the machine started from. The file
      replays it exactly, so it serves as a test or a bug report:
    </p>
    <pre>cardware play ${fileName}</pre>
    <p><button @click=${save}>Save as a scenario</button></p>
    ${startAfresh ? startAfreshView(startAfresh) : nothing}
  </div>`;
}

function startAfreshView(startAfresh: () => void): TemplateResult {
  const clear = (): void => {
    if (confirm("Erase this machine's storage and all the cards that you have made?")) startAfresh();
  };
  return html`<hr />
    <p>This browser keeps the machine's storage and the cards.</p>
    <p><button @click=${clear}>Start again with a new machine</button></p>`;
}
