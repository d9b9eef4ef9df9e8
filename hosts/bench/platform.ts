/** The bench's counterpart of hosts/esp32/main.ts: what joins the firmware to a virtual ESP32. */

import type { Esp32 } from "../../hardware/virtual/esp32/esp32.js";
import type { KeyValueStore } from "../../modules/io/classes.js";
import type { Firmware } from "../../modules/machine/boot.js";
import type { Platform } from "../../modules/machine/platform.js";

/** After its abort hook the SDK throws a TypeError of its own, and aborts again, until its stack is full. */
const REPEATED_ABORTS = 390;

export function platformOf(esp32: Esp32, config: Platform["config"], restart: () => void): Platform {
  return {
    io: esp32.io,
    clock: esp32.clock,
    get storage(): KeyValueStore {
      return esp32.storage;
    },
    get boardStorage(): KeyValueStore {
      return esp32.boardStorage;
    },
    eraseStorage: (): void => esp32.eraseStorage(),
    resetReason: esp32.resetReason,
    config,
    microseconds: (): number => esp32.processor.clock.nowUs,
    random: (): number => esp32.random(),
    restart,
  };
}

export function callAbortHook(firmware: Firmware, thrown: { readonly exception: unknown } | undefined): void {
  if (thrown) firmware.abort("unhandled exception", thrown.exception);
  else firmware.abort();
  const ownError = new TypeError("cannot coerce undefined to object");
  for (let call = 0; call < REPEATED_ABORTS; call++) firmware.abort("unhandled exception", ownError);
}
