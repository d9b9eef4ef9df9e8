import type { Build } from "../../bench/bench.js";
import { Failure } from "../failure.js";
import { choosePinMap, type PinMapOptions } from "../pin-maps.js";
import { flashCommand } from "../sdk/command-lines.js";
import { newJob, run, withPinMap } from "../sdk/run.js";
import { findSdk, requireEspIdf } from "../sdk/sdk.js";

export async function flash(build: Build, options: PinMapOptions & { serial?: string }): Promise<void> {
  const pinMap = await choosePinMap(build, options);
  const sdk = findSdk();
  requireEspIdf();
  const job = withPinMap(newJob(sdk, build.game.name, "flash"), pinMap);
  console.error(`Building ${build.game.title} for: ${pinMap.board}`);
  const command = flashCommand(job, pinMap.target, options.serial);
  if ((await run(sdk, command, "show")).succeeded) return;
  throw new Failure(
    "flashing failed; the SDK's messages are above. If no board was found, name its port with --serial, and hold its BOOT button.",
  );
}
