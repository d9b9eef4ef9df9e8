import { pinMap } from "./pin-map.js";

/** Keeps off GPIO 38 and 48, one of which has the board's own LED, depending on its revision. */
export default pinMap({
  board: "ESP32-S3 DevKit",
  target: "esp32/esp32s3",
  console: { port: 0, transmit: 43, receive: 44 },
  spi: { port: 2, clock: 12, in: 13, out: 11 },
  reader: { select: 10, reset: 9 },
  matrix: { select: 14 },
  leds: { red: 15, green: 16, yellow: 17 },
  buzzer: { pin: 21 },
});
