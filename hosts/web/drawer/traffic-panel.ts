import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { TrafficEntry, TrafficLog } from "../../bench/session/traffic-log.js";
import { checkbox } from "../checkbox.js";

function entryView({ atMs, channel, text }: TrafficEntry): TemplateResult {
  return html`<div class="from-${channel}"><time>${(atMs / 1000).toFixed(4)}</time>${text}</div>`;
}

export class TrafficPanel {
  readonly #log: TrafficLog;
  #paused: readonly TrafficEntry[] | undefined;

  constructor(log: TrafficLog) {
    this.#log = log;
  }

  view(): TemplateResult {
    const log = this.#log;
    const { channels } = log;
    const entries = this.#paused ?? log.entries;
    return html`<div class="options">
        ${log.probes.map(({ name, label }) =>
          checkbox(label, channels.has(name), () => channels.delete(name) || channels.add(name)),
        )}
        ${checkbox("Repeats", log.showRoutine, () => (log.showRoutine = !log.showRoutine))}
        ${checkbox("Pause", this.#paused !== undefined, () => (this.#paused = this.#paused ? undefined : entries))}
      </div>
      <div class="log" role="region" tabindex="0" aria-label="Bus traffic">
        <div>${guard([entries], () => entries.map(entryView))}</div>
      </div>`;
  }
}
