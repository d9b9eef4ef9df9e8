import { pinMap } from "./pin-map.js";

/** The sensors are all on ADC1. The pump and the valve are on pins that are not pulled up during boot. */
export default pinMap({
  board: "ESP32-S3 DevKit",
  target: "esp32/esp32s3",
  console: { port: 0, transmit: 43, receive: 44 },
  spi: { port: 2, clock: 12, out: 11 },
  matrix: { select: 14 },
  buzzer: { pin: 21 },
  slot: { sensors: [4, 5, 6, 7, 8] },
  pump: { motor: 15, valve: 16 },
});
