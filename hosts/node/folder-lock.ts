/**
 * Keeps a folder to one process. The lock is a local socket, named after the folder, which the system frees when the
 * process ends. A lock file would outlast a power cut, and cannot be made on a disk that is full or read-only.
 */

import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Computer, thisComputer } from "./computer.js";
import { errorCode } from "./failure.js";
import { realPathOf } from "./files.js";

/** Returns the lock, which lasts until it is closed or the process ends, or undefined if another process has it. */
export async function lockFolder(folder: string, computer: Computer = thisComputer()): Promise<Server | undefined> {
  const address = addressOf(folder, computer);
  const lock = await listenOn(address);
  if (lock || computer !== "mac" || (await isAnswered(address))) return lock;
  // On macOS the socket is a file, which a process that was killed leaves behind.
  rmSync(address, { force: true });
  return listenOn(address);
}

/** An abstract socket on Linux, a named pipe on Windows, and a socket file on macOS, which has neither. */
export function addressOf(folder: string, computer: Computer): string {
  const hash = createHash("sha256").update(realPathOf(folder)).digest("hex");
  const name = `cardware-${hash.slice(0, 24)}`;
  if (computer === "mac") return join(tmpdir(), name);
  return computer === "win" ? `\\\\.\\pipe\\${name}` : `\0${name}`;
}

async function listenOn(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
    return server;
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

function isAnswered(address: string): Promise<boolean> {
  return once(connect(address), "connect").then(
    () => true,
    () => false,
  );
}
