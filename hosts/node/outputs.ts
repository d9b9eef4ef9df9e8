/** Writes a command's files. It never replaces one of the command's inputs, nor, unless told to, somebody else's file. */

import { randomUUID } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, Failure, reasonFor } from "./failure.js";
import { realPathOf } from "./files.js";
import { isInput } from "./inputs.js";
import { fromUsersFolder } from "./paths.js";

/** No command writes a larger file, so a larger one is not read to see whose it is. */
const MAX_OWN_BYTES = 1024 * 1024 * 1024;

export interface Target {
  /** As the user gave it. */
  readonly path: string;
  /** Whether a file that is already there came from an earlier run of this command. */
  readonly isOwn: (content: Buffer) => boolean;
}

export interface Output extends Target {
  readonly content: string | readonly Buffer[];
}

/** What `forceOption` sets. */
export interface ForceOption {
  readonly force?: boolean;
}

/** Throws a `Failure` if the target must not be written. Call it before long work, and after the inputs are read. */
export function checkTarget({ path, isOwn }: Target, { force }: ForceOption): void {
  naming(path, (file) => {
    if (!existsSync(file)) {
      const isLink = lstatSync(file, { throwIfNoEntry: false }) !== undefined;
      if (isLink && !force) throw new Error("it is a link that leads nowhere. Add --force to replace it.");
      return;
    }
    const stats = statSync(file, { bigint: true });
    if (stats.isDirectory()) throw new Error("it is a folder, not a file");
    if (isInput(stats)) throw new Error("it is a file that this command reads. Choose another name.");
    accessSync(file, constants.W_OK);
    const hasNothingToLose = !stats.isFile() || stats.size === 0n;
    if (force || hasNothingToLose || (stats.size <= MAX_OWN_BYTES && isOwn(readFileSync(file)))) return;
    throw new Error("this command did not make the file that is there. Choose another name, or add --force.");
  });
}

/** Writes every file under a temporary name before any takes its place, so that none is ever left half-written. */
export function writeOutputs(outputs: readonly Output[], options: ForceOption): void {
  for (const output of outputs) checkTarget(output, options);
  const drafts: { path: string; draft: string }[] = [];
  try {
    for (const { path, content } of outputs) {
      naming(path, (file) => {
        // A pipe or a device, such as /dev/stdout, is written to and not replaced.
        if (existsSync(file) && !statSync(file).isFile()) return write(file, content);
        const draft = join(dirname(realPathOf(file)), `.${randomUUID()}.tmp`);
        drafts.push({ path, draft });
        write(draft, content);
      });
    }
    for (const { path, draft } of drafts) naming(path, (file) => renameSync(draft, realPathOf(file)));
  } finally {
    for (const { draft } of drafts) if (existsSync(draft)) rmSync(draft);
  }
}

function write(path: string, content: Output["content"]): void {
  const file = openSync(path, "w");
  try {
    for (const piece of typeof content === "string" ? [content] : content) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

/** Gives `action` the absolute path, and turns what it throws into a `Failure` that names the file. */
function naming(path: string, action: (file: string) => void): void {
  try {
    action(fromUsersFolder(path));
  } catch (error) {
    const reason = errorCode(error) === "ENOENT" ? "there is no such folder" : reasonFor(error);
    throw new Failure(`cannot write ${path}: ${reason}`);
  }
}
