import { matrixHardware } from "../../../../hardware/parts/matrix/hardware.js";
import type { Session } from "../../../bench/session/session.js";
import { box } from "../../box.js";
import type { Widget } from "../../widget.js";

const MARGIN = 5;

/** The dots that the chips' models have latched. A chain is a strip across the middle of the display's square. */
export function matrixWidget({ bench }: Session): Widget {
  return {
    display(scene, area): void {
      const { modules } = bench.board.model(matrixHardware);
      const pitch = Math.floor((area.width - MARGIN) / (8 * modules.length));
      const side = 8 * pitch;
      const left = area.x + ((area.width - side * modules.length + 2) >> 1);
      const top = area.y + ((area.height - side + 2) >> 1);
      const strip = box(area.x, top - 2 * MARGIN, area.width, side + 4 * MARGIN);
      scene.fill(modules.length > 1 ? strip : area, "#08090C");
      modules.forEach(({ rows }, index) => scene.dots(left + index * side, top, pitch, rows, "#FF5A3C", "#261615"));
    },
  };
}
