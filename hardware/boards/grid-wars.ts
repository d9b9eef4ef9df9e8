import { pinMap } from "./pin-map.js";

/** The six columns take all of ADC1's pins. */
export default pinMap({
  board: "ESP32 DevKit",
  target: "esp32/nodemcu",
  console: { port: 0, transmit: 1, receive: 3 },
  spi: { port: 2, clock: 18, in: 19, out: 23 },
  reader: { select: 21, reset: 22 },
  grid: { address: [25, 26, 27], enable: 13, columns: [36, 39, 34, 35, 32, 33] },
  button: { pin: 4 },
});
