import { afterAll, afterEach, beforeAll, expect } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readIfThere } from "../../hosts/node/files.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { start } from "../support/processes.js";
import { findProgram } from "../support/programs.js";

export const PROGRAMS = ["Xvfb", "xdotool", "stdbuf"].map((name) => findProgram(name));

/** Where the app's screen starts, below mcsim's menus. */
const SCREEN_TOP = 51;

/** Where the SDK keeps every simulator's preferences on Linux, and so the saved tables. */
const PREFERENCES = "/tmp/modpreferences.json";

/** Builds a game with `cardware sim`, and opens a new table in mcsim on a display of its own. */
export function useSimulator() {
  const home = scratchFolder();
  const running: ReturnType<typeof start>[] = [];
  let display: ReturnType<typeof start>;
  let DISPLAY: string;
  let usersTables: string | undefined;

  beforeAll(async () => {
    usersTables = readIfThere(PREFERENCES);
    mkdirSync(join(home, ".config"));
    display = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"]);
    DISPLAY = `:${(await display.printed(/^(\d+)$/m))[1]}`;
  });
  afterEach(async () => {
    for (const simulator of running.splice(0)) await simulator.stop();
  });
  afterAll(async () => {
    rmSync(PREFERENCES, { force: true });
    if (usersTables !== undefined) writeFileSync(PREFERENCES, usersTables);
    await display.stop();
  });

  return async (game: string) => {
    const built = cardware(["sim", game, "--build-only"]);
    expect(built).toMatchObject({ status: 0 });
    const command = built.stdout.match(/"[^"]+"|\S+/g)!.map((word) => word.replaceAll('"', ""));
    rmSync(PREFERENCES, { force: true });
    // Both streams come in whole lines, or a state could land in the middle of one of ALSA's warnings.
    const simulator = start("stdbuf", ["-oL", "-eL", ...command], { DISPLAY, HOME: home });
    running.push(simulator);
    await simulator.printed(/^\{/m);
    // The side panel folds away once the app has started.
    await new Promise((later) => setTimeout(later, 1500));

    /** Clicks, and waits for the game to log a state that matches. */
    return async (x: number, y: number, state?: RegExp, heldMs = 0) => {
      const offset = simulator.output.length;
      const press = ["mousedown", "1", "sleep", `${heldMs / 1000}`, "mouseup", "1"];
      execFileSync("xdotool", ["mousemove", `${x}`, `${y + SCREEN_TOP}`, ...press], {
        env: { ...process.env, DISPLAY },
      });
      if (state) return (await simulator.printed(state, offset))[0];
      await new Promise((later) => setTimeout(later, 600));
      return simulator.output.match(/^\{.*$/gm)!.at(-1)!;
    };
  };
}
