import { SHIPPED_CHIPS, SHIPPED_PARTS } from "../index.js";
import type { AnyGame } from "./definition.js";
import { startFirmware, type Firmware } from "./firmware.js";
import type { Platform, Wiring } from "./platform.js";

export type { Firmware } from "./firmware.js";

/**
 * Starts a game, with every shipped part to choose from.
 * Importing this links every driver, so the ESP32's entry point calls `startFirmware` instead.
 */
export function boot(game: AnyGame, platform: Platform, wiring: Wiring): Firmware {
  return startFirmware(game, platform, wiring, SHIPPED_PARTS, SHIPPED_CHIPS);
}
