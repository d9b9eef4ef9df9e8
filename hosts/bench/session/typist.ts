import { asWord, LineError } from "../lines/words.js";
import type { Session } from "./session.js";

/** Several times the largest backup. */
const MAX_TEXT_LENGTH = 100_000;
/** A machine that is restarting, or a noisy line, may never echo. */
const ECHO_TIMEOUT_MS = 1000;

/** Types text on the service console a line at a time. The port has no flow control, so each waits for the last's echo. */
export class Typist {
  readonly #session: Session;
  readonly #waiting: string[] = [];
  #typedAtMs = -Infinity;

  constructor(session: Session) {
    this.#session = session;
  }

  get linesLeft(): number {
    return this.#waiting.length;
  }

  /** Throws a `LineError`, and types nothing, if the text cannot be sent. */
  send(text: string): void {
    if (!this.#session.bench.powered) throw new LineError("the machine is switched off");
    if (text.length > MAX_TEXT_LENGTH) throw new LineError(`the text has over ${MAX_TEXT_LENGTH} characters`);
    // `trim` also removes a byte-order mark.
    const lines = text.split(/[\r\n]+/).map((line) => line.trim());
    const filled = lines.filter((line) => line !== "");
    // A bare Enter is sent too, because it stops a command that is running.
    this.#waiting.push(...(filled.length > 0 ? filled : [""]));
    this.update();
  }

  stop(): void {
    this.#waiting.length = 0;
  }

  /** To be called after time has passed. While the power is off, the rest waits. */
  update(): void {
    const { powered, terminal, nowMs } = this.#session.bench;
    const mustWait = terminal.awaitsEcho && nowMs < this.#typedAtMs + ECHO_TIMEOUT_MS;
    if (!powered || mustWait) return;
    const line = this.#waiting.shift();
    if (line === undefined) return;
    this.#session.perform(`type ${asWord(line)}`);
    this.#typedAtMs = nowMs;
  }
}
