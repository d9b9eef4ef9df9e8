import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { Failure, reasonFor } from "./failure.js";
import { noteInput, STANDARD_INPUT } from "./inputs.js";
import { fromUsersFolder } from "./paths.js";

/** The largest file that is read. */
export const MAX_BYTES = 10 * 1024 * 1024;

/** Reads a text file as editors and shells save them. `-` is standard input. */
export async function readTextFile(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    noteInput(path === "-" ? STANDARD_INPUT : fromUsersFolder(path));
    const stream: AsyncIterable<Buffer> = path === "-" ? process.stdin : createReadStream(fromUsersFolder(path));
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error("it is larger than 10 MB");
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Failure(`cannot read ${path}: ${reasonFor(error)}`);
  }
  return decode(Buffer.concat(chunks));
}

function decode(bytes: Buffer): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Picks one of the four encodings that are read. Libraries that guess among many more misread short files. */
function encodingOf(bytes: Buffer): string {
  // UTF-16 starts with a byte-order mark, or else with an ASCII character, whose high byte is zero.
  const start = bytes.toString("hex", 0, 2);
  if (start === "fffe" || bytes[1] === 0) return "utf-16le";
  if (start === "feff" || bytes[0] === 0) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
