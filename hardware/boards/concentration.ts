import { pinMap } from "./pin-map.js";

/** Keeps off the strapping pins (0, 2, 5, 12, 15), the flash pins (6-11) and the PSRAM pins (16, 17). */
export default pinMap({
  board: "ESP32 DevKit",
  target: "esp32/nodemcu",
  console: { port: 0, transmit: 1, receive: 3 },
  spi: { port: 2, clock: 18, in: 19, out: 23 },
  reader: { select: 21, reset: 22 },
  matrix: { select: 4 },
  leds: { red: 25, green: 26, yellow: 27 },
  buzzer: { pin: 32 },
});
