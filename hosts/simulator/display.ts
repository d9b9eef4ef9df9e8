import type { Port as PiuPort, Style as PiuStyle } from "piu/MC";
import "piu/MC";
import { inAscii } from "./ascii.js";
import { FELT } from "./colours.js";
import { Scene, type Hotspot, type Shape } from "./scene.js";

const ELLIPSIS = "..";

/** Drops letters from the end until the text fits. */
function trimmed(text: string, style: PiuStyle, width: number): string {
  let shown = text;
  for (let length = text.length - 1; length > 0 && (style.measure(shown).width ?? 0) > width; length--) {
    shown = text.slice(0, length) + ELLIPSIS;
  }
  return shown;
}

function drawText(port: PiuPort, shape: Shape, text: string, style: PiuStyle): void {
  const shown = shape.isTrimmed ? trimmed(text, style, shape.width) : text;
  const { width = 0, height = 0 } = style.measure(shown);
  const left = shape.x + ((shape.width - width) >> 1);
  const top = shape.y + ((shape.height - height) >> 1);
  port.drawString(shown, style, shape.colour, left, top, width, height);
}

/** Draws scenes with Piu, and passes the mouse to the one that is showing. */
export class Display {
  readonly #port: PiuPort;
  #scene = new Scene();
  #drawn = "";

  constructor() {
    const regular = new Style({ font: "16px Open Sans", horizontal: "center" });
    const bold = new Style({ font: "semibold 18px Open Sans", horizontal: "center" });
    const scene = (): Scene => this.#scene;
    let pressed: Hotspot | undefined;

    class SceneBehavior extends Behavior {
      onDraw(port: PiuPort): void {
        port.fillColor(FELT, 0, 0, port.width, port.height);
        for (const shape of scene().shapes) {
          if (shape.text === undefined) port.fillColor(shape.colour, shape.x, shape.y, shape.width, shape.height);
          else drawText(port, shape, inAscii(shape.text), shape.bold ? bold : regular);
        }
      }

      onTouchBegan(_port: PiuPort, _id: number, x: number, y: number): void {
        pressed = scene().hotspotAt(x, y);
        pressed?.onPress();
      }

      onTouchEnded(): void {
        pressed?.onRelease?.();
        pressed = undefined;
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
