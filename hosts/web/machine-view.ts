import "@wokwi/elements/dist/esm/buzzer-element.js";
import "@wokwi/elements/dist/esm/led-element.js";
import { html, nothing, type TemplateResult } from "lit";
import { toHex } from "../../modules/io/bytes.js";
import type { Session } from "../bench/session/session.js";
import { dots } from "./dots.js";

const LED_ORDER = ["red", "yellow", "green"] as const;

/** The machine's case. `reader` is whatever takes its cards. */
export function machineView(session: Session, reader: TemplateResult | undefined): TemplateResult {
  const { bench } = session;
  const { matrix, leds } = bench.observe();
  return html`<section class="machine" aria-label="The machine">
    ${
      matrix
        ? html`<div
            class="matrix"
            role="img"
            aria-label="LED matrix"
            data-rows=${toHex(matrix.rows)}
            style="--glow: ${(0.45 + 0.55 * matrix.brightness ** 0.35).toFixed(2)}"
          >
            ${dots(matrix.rows)}
          </div>`
        : nothing
    }
    <div class="indicators">
      ${
        leds
          ? LED_ORDER.map(
              (colour) =>
                html`<wokwi-led
                  color=${colour}
                  class=${leds[colour] ? "on" : "off"}
                  .value=${leds[colour]}
                  role="img"
                  aria-label="${colour} LED, ${leds[colour] ? "on" : "off"}"
                ></wokwi-led>`,
            )
          : nothing
      }
      <wokwi-buzzer .hasSignal=${bench.tone.hz > 0} aria-hidden="true"></wokwi-buzzer>
      ${powerSwitch(session)}
    </div>
    ${reader}
  </section>`;
}

export function powerSwitch(session: Session): TemplateResult {
  const { powered } = session.bench;
  return html`<button
    class="power"
    role="switch"
    aria-checked=${powered}
    @click=${(): void => session.perform(powered ? "power off" : "power on")}
  >
    <span class="rocker"></span>Power
  </button>`;
}
