import { spawn } from "node:child_process";

/** Starts a program, and gathers what it prints. */
export function start(program: string, words: string[], env = {}) {
  const child = spawn(program, words, { env: { ...process.env, ...env } });
  const running = {
    output: "",
    stop: (signal: NodeJS.Signals = "SIGTERM") =>
      new Promise((stopped) =>
        child.exitCode === null && child.kill(signal) ? child.once("exit", stopped) : stopped(0),
      ),
    /** Waits until its output, from `offset` on, matches. */
    async printed(pattern: RegExp, offset = 0) {
      for (let tries = 0; tries < 3000 && child.exitCode === null; tries++) {
        const match = pattern.exec(running.output.slice(offset));
        if (match) return match;
        await new Promise((later) => setTimeout(later, 20));
      }
      throw new Error(`${program} never printed ${pattern}:\n${running.output}`);
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (running.output += chunk));
  return running;
}

/** Has Node take its output for a terminal's. The page's bundler then moves the cursor, so that must be possible too. */
export const AT_A_TERMINAL =
  "--import=data:text/javascript,Object.assign(process.stdout,{isTTY:true,clearLine(){},cursorTo(){}})";
