import Digital from "embedded:io/digital";
import PWM from "embedded:io/pwm";
import Serial from "embedded:io/serial";
import SPI from "embedded:io/spi";
import keyValue from "embedded:storage/key-value";
import Time from "time";
import Timer from "timer";
import { boot } from "../../modules/machine/boot.js";
import type { Platform } from "../../modules/machine/platform.js";
import { chosenGame } from "./chosen-game.js";

/** This module is preloaded, so the hardware is first touched here. */
export default function main(): void {
  const { game, pinMap } = chosenGame();
  const platform: Platform = {
    io: { Digital, PWM, Serial, SPI },
    clock: { Timer, Time },
    // Each game has its own domain, so flashing another game onto the board loses nothing.
    storage: keyValue.open({ path: game.name.slice(0, 15) }),
    random: (): number => Math.random(),
  };
  boot(game, platform, pinMap);
}
