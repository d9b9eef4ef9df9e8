import { pinMap } from "./pin-map.js";

/** The columns are on ADC1, and skip GPIO 3, which is a strapping pin. */
export default pinMap({
  board: "ESP32-S3 DevKit",
  target: "esp32/esp32s3",
  console: { port: 0, transmit: 43, receive: 44 },
  spi: { port: 2, clock: 12, in: 13, out: 11 },
  reader: { select: 10, reset: 9 },
  grid: { address: [15, 16, 17], enable: 14, columns: [1, 2, 4, 5, 6, 7] },
  button: { pin: 21 },
});
