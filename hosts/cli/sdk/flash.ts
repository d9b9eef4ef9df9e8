import type { Build } from "../../bench/bench.js";
import { Failure } from "../failure.js";
import { flashCommand } from "./command-lines.js";
import { newJob, run } from "./run.js";
import { findSdk, requireEspIdf } from "./sdk.js";

export async function flash({ game, pinMap }: Build, options: { serial?: string }): Promise<void> {
  const sdk = findSdk();
  requireEspIdf();
  const command = flashCommand(newJob(sdk, game.name, "flash"), pinMap.target, options.serial);
  if ((await run(sdk, command, "show")).succeeded) return;
  throw new Failure(
    "flashing failed; the SDK's messages are above. If no board was found, name its port with --serial, and hold its BOOT button.",
  );
}
