import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Build } from "../../bench/bench.js";
import { Failure } from "../failure.js";
import { simulatorBuildCommand, simulatorCommand } from "../sdk/command-lines.js";
import { newJob, run, withPinMap } from "../sdk/run.js";
import { findSdk } from "../sdk/sdk.js";

export async function simulate({ game, pinMap }: Build, options: { buildOnly?: boolean }): Promise<void> {
  const sdk = findSdk();
  const bare = newJob(sdk, game.name, "sim");
  const job = bare.ownFolder === undefined ? bare : withPinMap(bare, pinMap);
  console.error(`Building ${game.title} for the simulator. The first time takes a minute or two.`);
  const { succeeded, output } = await run(sdk, simulatorBuildCommand(job), "capture");
  if (!succeeded) {
    const hint = output.includes("asoundlib") ? "\nInstall ALSA's headers (libasound2-dev on Debian and Ubuntu)." : "";
    throw new Failure(`the build failed:\n${output.trim().split("\n").slice(-10).join("\n")}${hint}`);
  }

  const command = simulatorCommand(job);
  if (options.buildOnly) {
    console.log(
      [command.program, ...command.arguments].map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" "),
    );
    return;
  }
  if (sdk.computer === "lin") {
    if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Failure(
        "the simulator needs a desktop, and DISPLAY is not set. `cardware table` needs only a browser.",
      );
    }
    // mcsim exits without a word if this folder is missing.
    mkdirSync(join(homedir(), ".config"), { recursive: true });
  }
  if (!(await run(sdk, command, "show")).succeeded) throw new Failure("the simulator ended with an error");
}
