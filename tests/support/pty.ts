import { afterAll } from "@jest/globals";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SerialPort } from "serialport";
import { start } from "./processes.js";
import type { ScriptedBench } from "./scripted-bench.js";

export async function until<T>(what: string, look: () => T) {
  for (let tries = 0; tries < 3000; tries++) {
    const found = look();
    if (found) return found;
    await new Promise((later) => setTimeout(later, 10));
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Virtual boards on real serial ports in `folder`, which last until the test file ends. It needs socat. */
export function ptyRig(folder: string) {
  const cleanups: (() => unknown)[] = [];
  afterAll(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup();
  });

  function inRealTime(bench: ScriptedBench) {
    const startMs = performance.now() - bench.nowMs;
    const catchUp = () => bench.advance(Math.max(0, Math.floor(performance.now() - startMs - bench.nowMs)));
    const running = setInterval(catchUp, 5);
    cleanups.push(() => clearInterval(running));
    return bench;
  }

  /** A pair of pseudo-terminals, with the board, if there is one, on the far end. Returns the function that breaks it. */
  async function cable(name: string, bench?: ScriptedBench) {
    const [near, far] = [join(folder, name), join(folder, `${name}-far`)];
    const socat = start("socat", [`pty,raw,echo=0,link=${near}`, `pty,raw,echo=0,link=${far}`]);
    await until("socat", () => existsSync(near) && existsSync(far));
    const port = new SerialPort({ path: far, baudRate: 115_200 }).on("error", () => {});
    port.on("data", (bytes: Buffer) => bench?.board.cable.send([...bytes]));
    bench?.board.cable.listen((bytes) => port.isOpen && port.write(Buffer.from(bytes)));
    const cut = async () => {
      await new Promise((closed) => port.close(closed));
      await socat.stop();
    };
    cleanups.push(cut);
    return cut;
  }

  return { cleanups, inRealTime, cable };
}
