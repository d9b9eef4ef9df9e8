import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { slotHardware } from "../../../../hardware/parts/slot/hardware.js";
import { FULL_SCALE } from "../../../../modules/io/analog-inputs.js";
import { zoneOf, type PunchedTable, type SensorLevel } from "../../../bench/parts/slot/punched-table.js";
import type { Session } from "../../../bench/session/session.js";
import "./slot.css";

/** The drawing is in millimetres, seen from above, with the sensors 10 apart. */
const BARS_BOTTOM = 21;
const BAR_HEIGHT = 18;
const SENSORS_Y = 41;
const HOLES_FROM_EDGE = 15;

const xOf = (channel: number): number => 60 - 10 * channel;
const yOf = (level: number): string => (BARS_BOTTOM - (BAR_HEIGHT * level) / FULL_SCALE).toFixed(1);

function sensorView(sensor: SensorLevel, channel: number): SVGTemplateResult {
  const { level, dark, light } = sensor;
  const x = xOf(channel);
  const marks = [dark, light].flatMap((threshold) => (threshold === undefined ? [] : `M${x - 4} ${yOf(threshold)}h8`));
  return svg`<g class="sensor ${zoneOf(sensor)}">
    <path class="track" d="M${x} ${BARS_BOTTOM}v-${BAR_HEIGHT}" />
    <path class="level" d="M${x} ${BARS_BOTTOM}V${yOf(level)}" />
    <path class="threshold" d=${marks.join("")} />
    <circle cx=${x} cy=${SENSORS_Y} r="1.5" opacity=${(level / FULL_SCALE).toFixed(1)} />
  </g>`;
}

/** The slot with its lid off: five live light levels with their thresholds, and the card as the model has it. */
export function slotView({ bench }: Session, table: PunchedTable, onPull: () => void): TemplateResult {
  const { holes, depthMm } = bench.board.model(slotHardware);
  const { sensors } = table;
  const name = table.sliding?.card.name;
  const card =
    holes === undefined
      ? nothing
      : svg`<g class="sliding" transform="translate(0 ${(SENSORS_Y - depthMm).toFixed(1)})">
          <rect x="10" width="60" height="90" rx="3" />
          ${[0, 1, 2, 3, 4].filter((bit) => holes & (1 << bit)).map((bit) => svg`<circle cx=${xOf(bit)} cy=${HOLES_FROM_EDGE} r="2" />`)}
          <text x="40" y="28">${name}</text>
        </g>`;
  return html`<button class="slot" aria-label=${name ? `Pull out ${name}` : "The card slot, empty"} @click=${onPull}>
    <svg viewBox="0 0 80 60" aria-hidden="true">
      <rect class="channel" x="9" y="25" width="62" height="40" rx="2" />
      ${card}${sensors.map(sensorView)}
    </svg>
    ${table.isHeld ? html`<span class="pull">Pull out</span>` : nothing}
  </button>`;
}
