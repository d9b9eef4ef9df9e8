import type { Port as PiuPort } from "piu/MC";
import "piu/MC";
import { Scene } from "./scene.js";

const FELT = "#17523F";

/** Draws scenes with Piu, and passes clicks to the one that is showing. */
export class Display {
  readonly #port: PiuPort;
  #scene = new Scene();
  #drawn = "";

  constructor() {
    const regular = new Style({ font: "16px Open Sans", horizontal: "center" });
    const bold = new Style({ font: "semibold 18px Open Sans", horizontal: "center" });
    const scene = (): Scene => this.#scene;

    class SceneBehavior extends Behavior {
      onDraw(port: PiuPort): void {
        port.fillColor(FELT, 0, 0, port.width, port.height);
        for (const { x, y, width, height, colour, text, bold: isBold } of scene().shapes) {
          if (text === undefined) {
            port.fillColor(colour, x, y, width, height);
            continue;
          }
          const style = isBold ? bold : regular;
          const { width: textWidth = 0, height: textHeight = 0 } = style.measure(text);
          const [left, top] = [x + ((width - textWidth) >> 1), y + ((height - textHeight) >> 1)];
          port.drawString(text, style, colour, left, top, textWidth, textHeight);
        }
      }

      onTouchBegan(_port: PiuPort, _id: number, x: number, y: number): void {
        scene().click(x, y);
      }
    }

    const edges = { left: 0, right: 0, top: 0, bottom: 0 };
    this.#port = new Port(null, { ...edges, active: true, Behavior: SceneBehavior }) as PiuPort;
    new Application(null, { commandListLength: 262_144, displayListLength: 262_144, contents: [this.#port] });
  }

  show(scene: Scene): void {
    this.#scene = scene;
    const drawn = JSON.stringify(scene.shapes);
    if (drawn !== this.#drawn) this.#port.invalidate();
    this.#drawn = drawn;
  }
}
