import type { Picture } from "../../modules/matrix/picture.js";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Shape = Box & { readonly colour: string; readonly text?: string; readonly bold?: boolean };

export function box(x: number, y: number, width: number, height: number): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

export function inset({ x, y, width, height }: Box, margin: number): Box {
  return box(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
}

export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < columns) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** One frame of the screen: what to draw, and what a click on each part does. */
export class Scene {
  readonly shapes: Shape[] = [];
  readonly #hotspots: { area: Box; onClick: () => void }[] = [];

  fill(area: Box, colour: string): void {
    this.shapes.push({ ...area, colour });
  }

  /** A rectangle with its corners taken off. */
  panel({ x, y, width, height }: Box, colour: string, corner = 2): void {
    this.fill(box(x + corner, y, width - 2 * corner, height), colour);
    this.fill(box(x, y + corner, width, height - 2 * corner), colour);
  }

  /** Centred in `area`. */
  text(area: Box, text: string, colour: string, bold = false): void {
    this.shapes.push({ ...area, colour, text, bold });
  }

  dots(x: number, y: number, pitch: number, picture: Picture, lit: string, unlit?: string): void {
    const gap = pitch > 8 ? 2 : pitch > 3 ? 1 : 0;
    picture.forEach((bits, row) => {
      for (let column = 0; column < 8; column++) {
        const colour = bits & (0x80 >> column) ? lit : unlit;
        const dot = box(x + column * pitch, y + row * pitch, pitch - gap, pitch - gap);
        if (colour && pitch > 8) this.panel(dot, colour);
        else if (colour) this.fill(dot, colour);
      }
    });
  }

  button(area: Box, label: string, onClick: () => void): void {
    this.panel(area, "#33415C");
    this.text(area, label, "#F4EEDF");
    this.onClick(area, onClick);
  }

  onClick(area: Box, onClick: () => void): void {
    this.#hotspots.push({ area, onClick });
  }

  click(x: number, y: number): void {
    const isHit = ({ area }: { area: Box }): boolean =>
      x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
    this.#hotspots.find(isHit)?.onClick();
  }
}
