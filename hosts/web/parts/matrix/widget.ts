import { html, type TemplateResult } from "lit";
import { matrixHardware } from "../../../../hardware/parts/matrix/hardware.js";
import type { Max7219Chip } from "../../../../hardware/virtual/chips/max7219.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { Session } from "../../../bench/session/session.js";
import { dots } from "../../dots.js";
import type { Widget } from "../../widget.js";
import "./matrix.css";

/** The dots that the chips' models have latched. */
export function matrixWidget({ bench }: Session): Widget {
  return {
    display(): TemplateResult {
      const { rows, modules } = bench.board.model(matrixHardware);
      return html`<div
        class="matrix ${modules.length > 1 ? "chain" : ""}"
        role="img"
        aria-label="LED matrix"
        data-rows=${toHex(rows)}
      >
        ${modules.map(moduleView)}
      </div>`;
    },
  };
}

function moduleView({ rows, brightness }: Max7219Chip): TemplateResult {
  // An eye sees even the lowest brightness as quite bright.
  const glow = 0.45 + 0.55 * brightness ** 0.35;
  return html`<div style="--glow: ${glow.toFixed(2)}">${dots(rows)}</div>`;
}
