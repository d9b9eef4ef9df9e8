import type { Command } from "commander";
import { GAME_NAMES, gameReader } from "../arguments.js";
import { Failure } from "../failure.js";
import type { KnownBuild, OwnBuild } from "../own-games.js";
import { addPinMapOptions, choosePinMap, type PinMapOptions } from "../pin-maps.js";
import { flashCommand } from "../sdk/command-lines.js";
import { requireEspIdf } from "../sdk/esp-idf.js";
import { newJob, run, withPinMap } from "../sdk/run.js";
import { findSdk } from "../sdk/sdk.js";

async function flash(build: KnownBuild, options: PinMapOptions & { serial?: string }): Promise<void> {
  const pinMap = await choosePinMap(build, options);
  const sdk = findSdk();
  requireEspIdf();
  const job = withPinMap(newJob(sdk, build.game.name, "flash", build.folder), pinMap);
  console.error(`Building ${build.game.title} for: ${pinMap.board}`);
  const command = flashCommand(job, pinMap.target, options.serial);
  if ((await run(sdk, command, "show")).succeeded) return;
  throw new Failure(
    "flashing failed; the SDK's messages are above. If no board was found, name its port with --serial, and hold its BOOT button.",
  );
}

export function addFlashCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  addPinMapOptions(program.command("flash"))
    .description("build a game for release and flash an ESP32 (needs the Moddable SDK and ESP-IDF)")
    .argument("<game>", GAME_NAMES, gameReader(ownGames))
    .option("--serial <path>", "the board's serial port, such as COM3 or /dev/ttyUSB0 (default: the SDK's choice)")
    .action(flash);
}
