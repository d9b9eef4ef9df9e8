import { html, type TemplateResult } from "lit";
import { loadsOf } from "../../../bench/parts/outputs/extension.js";
import type { Session } from "../../../bench/session/session.js";
import type { Widget } from "../../widget.js";
import "./outputs.css";

/** A lamp for each switched output, lit while its load is on. */
export function outputsWidget({ bench }: Session): Widget {
  const loadView = ({ name, on }: { name: string; on: boolean }): TemplateResult =>
    html`<li data-output=${name} ?data-on=${on} aria-atomic="true"><i></i>${name} <b>${on ? "on" : "off"}</b></li>`;
  return {
    onTable: (): TemplateResult =>
      html`<section class="panel outputs" aria-label="Outputs">
        <ul aria-live="polite">
          ${loadsOf(bench).map(loadView)}
        </ul>
      </section>`,
  };
}
