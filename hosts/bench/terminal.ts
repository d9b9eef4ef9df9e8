import type { UsbCable } from "../../hardware/virtual/usb-cable.js";

const KEPT_LINES = 400;

/** A terminal on the machine's USB line. */
export class Terminal {
  /** The last complete lines. */
  readonly lines: string[] = [];
  /** How many lines have come in all. */
  lineCount = 0;
  readonly #cable: UsbCable;
  #partial = "";
  #exchange: { typed: string; echoed: boolean; reply: string[] } | undefined;

  constructor(cable: UsbCable) {
    this.#cable = cable;
    cable.listen((bytes) => bytes.forEach((byte) => this.#receive(String.fromCharCode(byte))));
  }

  /** The lines that have come since the last typed one, without its echo. */
  get reply(): string[] | undefined {
    return this.#exchange && [...this.#exchange.reply];
  }

  /** The last typed line has not come back yet. */
  get awaitsEcho(): boolean {
    return this.#exchange?.echoed === false;
  }

  type(line: string): void {
    this.#exchange = { typed: line.replace(/[^\t -~]/g, ""), echoed: false, reply: [] };
    this.#cable.send(`${line}\r`.split("").map((character) => Math.min(character.charCodeAt(0), 0xff)));
  }

  #receive(character: string): void {
    if (character === "\r") return;
    if (character !== "\n") {
      this.#partial += character;
      return;
    }
    const line = this.#partial;
    // The hub's link lines can come in the middle of an echo. They are for the station.
    const linkAt = line.search(/\$CW\d+ .*\*[0-9a-f]{4}$/);
    this.#partial = linkAt < 0 ? "" : line.slice(0, linkAt);
    if (linkAt >= 0) return;
    this.lineCount++;
    if (this.lines.push(line) > KEPT_LINES) this.lines.shift();

    const exchange = this.#exchange;
    if (exchange?.echoed) exchange.reply.push(line);
    else if (exchange) exchange.echoed = line ? exchange.typed.startsWith(line) : !exchange.typed;
  }
}
