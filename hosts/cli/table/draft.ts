import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join, sep } from "node:path";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { PACKAGE_ROOT } from "../../node/paths.js";
import type { TableRequest } from "./contents.js";
import type { DraftMessage, DraftOrder } from "./draft-messages.js";

const PROGRAM = join(PACKAGE_ROOT, "dist", "cli", "draft-process.js");
const WARNING = "cardware: warning: ";

/** One attempt to make a table from the files as they stand, and what has come of it so far. */
export class Draft {
  readonly version = randomUUID();
  readonly startedAtMs = Date.now();
  readonly folder: string;
  readonly warnings: string[] = [];
  stage: "loading" | DraftMessage["kind"] = "loading";
  inputs: readonly string[] = [];
  opening: string | undefined;
  mistakes: string | undefined;
  typeErrors: string | undefined;
  isWrongUsage = false;
  readonly #process: ChildProcess;
  #onChange: (() => void) | undefined;

  /** Its folder is made inside `parent`. */
  constructor(request: TableRequest, parent: string, onChange: () => void) {
    this.folder = join(parent, this.version);
    this.#onChange = onChange;
    this.#process = fork(PROGRAM, { stdio: ["ignore", "inherit", "pipe", "ipc"] });
    this.#process.on("message", (message: DraftMessage) => this.#receive(message));
    this.#process.on("error", ({ message }) => this.#endEarly(message));
    this.#process.on("close", (status, signal) => this.#endEarly(`it ended with ${signal ?? `status ${status}`}`));
    if (this.#process.stderr) createInterface(this.#process.stderr).on("line", (line) => this.#print(line));
    this.#process.send({ request, folder: this.folder, version: this.version } satisfies DraftOrder);
  }

  /** Stops it, and deletes its folder. */
  discard(): void {
    this.#onChange = undefined;
    const remove = (): void => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    const wasRunning = this.#process.kill("SIGKILL");
    if (wasRunning) this.#process.once("exit", remove);
    else remove();
  }

  #receive(message: DraftMessage): void {
    this.stage = message.kind;
    if (message.kind === "finished") this.typeErrors = readable(message.typeErrors) || undefined;
    else this.inputs = message.inputs;
    if (message.kind === "ready") this.opening = message.opening;
    if (message.kind === "failed") {
      this.mistakes = readable(message.mistakes);
      this.isWrongUsage = message.isWrongUsage;
    }
    this.#onChange?.();
  }

  #endEarly(cause: string): void {
    if (this.stage === "finished" || this.stage === "failed") return;
    const mistakes = `the table could not be made: ${cause}. The terminal may say more.`;
    this.#receive({ kind: "failed", inputs: [...this.inputs], mistakes, isWrongUsage: false });
  }

  #print(line: string): void {
    if (!this.#onChange) return;
    console.error(line);
    if (!line.startsWith(WARNING)) return;
    this.warnings.push(readable(line.slice(WARNING.length)));
    this.#onChange();
  }
}

/** With no terminal's colours, and with paths from the folder that the command runs in. */
function readable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(process.cwd() + sep, "");
}
