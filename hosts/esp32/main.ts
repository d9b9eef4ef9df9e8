import Analog from "embedded:io/analog";
import Digital from "embedded:io/digital";
import PWM from "embedded:io/pwm";
import Serial from "embedded:io/serial";
import SPI from "embedded:io/spi";
import flash from "embedded:storage/flash";
import keyValue from "embedded:storage/key-value";
import config from "mc/config";
import Modules from "modules";
import Time from "time";
import Timer from "timer";
import type { KeyValueStore } from "../../modules/io/classes.js";
import { startFirmware } from "../../modules/machine/firmware.js";
import type { Platform } from "../../modules/machine/platform.js";
import { chosenGame } from "./chosen-game.js";
import { measureFreeMemory } from "./free-memory.js";
import { linkedChips, linkedParts } from "./linked-parts.js";

/** `cardware new` gives no game this name. */
const BOARD_DOMAIN = "cardware";

/** This module is preloaded, so the hardware is first touched here. */
export default function main(): void {
  const { game, pinMap } = chosenGame();
  const platform: Platform = {
    io: { Analog, Digital, PWM, Serial, SPI },
    clock: { Timer, Time },
    // Each game has its own domain, so flashing another game onto the board loses nothing.
    // It is opened late, so that nothing that can fail comes before a pump is switched off.
    get storage(): KeyValueStore {
      return keyValue.open({ path: game.name.slice(0, 15) });
    },
    get boardStorage(): KeyValueStore {
      return keyValue.open({ path: BOARD_DOMAIN });
    },
    eraseStorage,
    resetReason: resetReason(),
    config,
    // A release build restarts on an uncaught exception. `System.restart` would bring Wi-Fi and sockets with it.
    restart(): never {
      throw new Error("restart");
    },
    // The SDK's `microseconds` module adds this to `Time`.
    microseconds: (): number => (Time as typeof Time & { microseconds: number }).microseconds,
    measureFreeMemory: (onDone): void => measureFreeMemory(platform.clock, onDone),
    random: (): number => Math.random(),
  };
  const firmware = startFirmware(game, platform, pinMap, linkedParts(), linkedChips());
  // With the abortHook define, the SDK calls this global before it restarts the chip.
  Object.assign(globalThis, { abort: (status: string, exception: unknown): void => firmware.abort(status, exception) });
}

function eraseStorage(): void {
  const partition = flash.open({ path: "nvs" });
  partition.eraseBlock(0, partition.status().blocks);
}

/** The SDK's module cannot be preloaded without a warning from the linker, so it is imported here. */
function resetReason(): number {
  const read = Modules.importNow("resetReason") as () => { reason: number };
  return read().reason;
}
