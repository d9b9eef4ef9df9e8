import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Build } from "../../bench/bench.js";
import { Failure } from "../failure.js";
import { linkCommands } from "./command-lines.js";
import { newJob, run } from "./run.js";
import { findSdk } from "./sdk.js";

/** The linker's complaints, less its warnings about the SDK's own modules. */
export function linkerComplaints(output: string): string[] {
  return output
    .split(/\r?\n/)
    .filter(
      (line) =>
        /(^|\s)error[:\s]/i.test(line) ||
        (/\bwarning\b/i.test(line) && /\b(modules|games|hardware|hosts)[/\\]/.test(line)),
    );
}

export async function check(builds: readonly Build[]): Promise<void> {
  const sdk = findSdk();
  for (const { game, pinMap } of builds) {
    // From scratch, because a linker that has nothing to do repeats none of its warnings.
    rmSync(newJob(sdk, game.name, `check-${game.name}`).output, { recursive: true });
    const job = newJob(sdk, game.name, `check-${game.name}`);
    for (const command of linkCommands(job, pinMap.target, availableParallelism())) {
      const { succeeded, output } = await run(sdk, command, "capture");
      const complaints = linkerComplaints(output);
      if (succeeded && complaints.length === 0) continue;
      const details = complaints.length ? complaints : output.trim().split("\n").slice(-10);
      throw new Failure(`${game.name} does not link cleanly for ${pinMap.target}:\n${details.join("\n")}`);
    }
    console.log(`${game.name}: compiled, preloaded and linked for ${pinMap.target}, with no warnings`);
  }
}
