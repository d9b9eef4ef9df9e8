import type { Clock } from "../io/clock.js";
import type { Commands } from "./commands.js";
import { TextPort, type SerialConnection } from "./text-port.js";

/**
 * Advice for when pasted text was lost. `monitor` waits for each line's reply, which a paste does not.
 *
 * @internal
 */
export const HOW_TO_SEND = "Send a file with: cardware monitor < FILE";

const MAX_LINE_LENGTH = 120;
const MAX_REPLIES = 8;
const BACKSPACE = 0x08;
const TAB = 0x09;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const DELETE = 0x7f;

/** Reads lines from a terminal, with echo and backspace, and runs them as commands. */
export class ServiceConsole {
  /** Set this to take over the keyboard: it gets every byte, and no command is read. */
  onKey: ((byte: number) => void) | undefined;
  /** A protocol that shares the line. It is offered each byte first, and one that it takes is not echoed or typed. */
  sharer: { take(byte: number): boolean } | undefined;
  readonly #port: TextPort | undefined;
  readonly #commands: Commands;
  readonly #replies: Iterator<string>[] = [];
  #line = "";
  /** Why the line that is being typed will be refused. */
  #problem: string | undefined;
  #previous = 0;
  #previousWasShared = false;

  /** Opens the port. With a `clock`, long pastes are buffered. If the port is taken, the console does nothing. */
  constructor(connection: SerialConnection, commands: Commands, clock?: Clock) {
    this.#commands = commands;
    try {
      this.#port = new TextPort(connection, (byte) => this.#receive(byte), clock);
      this.#port.onLost = (): void => this.#reportLoss();
      this.#port.onDrained = (): void => this.#continueReplies();
    } catch {
      // In a debug build the debugger owns the USB line. The game runs without its console.
    }
  }

  /** Sends one line of text. */
  print(line: string): void {
    this.#port?.write(`${line}\r\n`);
  }

  /**
   * Sends a line whose `bytes`, line end included, are ready. If the port is free, this allocates nothing.
   *
   * @internal
   */
  printEncoded(line: string, bytes: Uint8Array): void {
    if (!this.#port?.writeBytes(bytes)) this.print(line);
  }

  /** Releases the serial port. */
  close(): void {
    this.#port?.close();
  }

  #receive(byte: number): void {
    if (this.onKey) return this.onKey(byte);
    const afterReturn = this.#previous === RETURN;
    this.#previous = byte;
    this.#previousWasShared = this.sharer?.take(byte) ?? false;
    if (this.#previousWasShared) return;
    if (byte === RETURN || byte === LINE_FEED) {
      if (byte === RETURN || !afterReturn) this.#enter();
    } else if (byte === BACKSPACE || byte === DELETE) {
      if (this.#line) this.#port?.write("\b \b");
      this.#line = this.#line.slice(0, -1);
    } else if (byte > DELETE || (byte < 0x20 && byte !== TAB)) {
      // Dropping the byte could turn line noise, or an arrow key, into a different command.
      this.#problem = "the line holds a character that is not plain text";
    } else if (this.#line.length === MAX_LINE_LENGTH) {
      this.#problem = `the line is longer than ${MAX_LINE_LENGTH} characters`;
    } else {
      const character = String.fromCharCode(byte);
      this.#line += character;
      this.#port?.write(character);
    }
  }

  /** Reports a receive overflow at once, because the end of the line may be among the bytes that were lost. */
  #reportLoss(): void {
    // The protocol that shares the line finds its own losses.
    if (this.onKey || this.#previousWasShared) return;
    this.print("");
    this.print(`error: text came too fast, and a line was lost. ${HOW_TO_SEND}`);
    this.#line = "";
    this.#problem = "that was the rest of a lost line, and was not run";
  }

  #enter(): void {
    const line = this.#line;
    const problem = this.#problem;
    this.#line = "";
    this.#problem = undefined;
    this.print("");
    if (this.#replies.length === MAX_REPLIES) return this.print("error: earlier replies are still being sent");
    const reply = problem ? [`error: ${problem}`] : this.#commands.run(line);
    if (Array.isArray(reply) && this.#replies.length === 0) {
      for (const text of reply as string[]) this.print(text);
    } else {
      this.#replies.push(reply[Symbol.iterator]());
    }
    this.#continueReplies();
  }

  /** A long reply is made a line at a time, as the port takes it, so that it never has to fit in memory. */
  #continueReplies(): void {
    for (let reply = this.#replies[0]; reply && this.#port?.drained; reply = this.#replies[0]) {
      const next = reply.next();
      if (next.done) this.#replies.shift();
      else this.print(next.value);
    }
  }
}
