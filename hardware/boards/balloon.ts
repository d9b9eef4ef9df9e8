import { pinMap } from "./pin-map.js";

/** The sensors are all on ADC1. The pump and the valve are on pins that do not move during boot. */
export default pinMap({
  board: "ESP32 DevKit",
  target: "esp32/nodemcu",
  console: { port: 0, transmit: 1, receive: 3 },
  spi: { port: 2, clock: 18, out: 23 },
  matrix: { select: 4 },
  buzzer: { pin: 27 },
  slot: { sensors: [36, 39, 34, 35, 32] },
  pump: { motor: 25, valve: 26 },
});
