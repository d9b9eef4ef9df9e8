/**
 * Where each pin is on the common development boards, seen from the chip's side with the USB socket at the bottom.
 * The order of the two DevKitCs is from the Header Block tables of Espressif's user guides.
 */

/** One pin of a header. */
export interface HeaderPin {
  /** What is printed beside it. */
  readonly label: string;
  /** A GPIO, or one of the board's rails. The reset pin has none. */
  readonly carries?: number | "3V3" | "5V" | "GND";
}

export interface DevKit {
  readonly name: string;
  /** Each header, from the aerial's end to the USB socket's. */
  readonly left: readonly HeaderPin[];
  readonly right: readonly HeaderPin[];
  readonly usbSockets: number;
}

const gpio = (label: string, pin: number): HeaderPin => ({ label, carries: pin });
const numbered = (prefix: string, ...pins: number[]): HeaderPin[] => pins.map((pin) => gpio(`${prefix}${pin}`, pin));

const GND: HeaderPin = { label: "GND", carries: "GND" };
const G: HeaderPin = { label: "G", carries: "GND" };
const THREE_VOLTS: HeaderPin = { label: "3V3", carries: "3V3" };
const FIVE_VOLTS: HeaderPin = { label: "5V", carries: "5V" };

// prettier-ignore
const DEVKITC: DevKit = {
  name: "ESP32-DevKitC, with 38 pins",
  left: [
    THREE_VOLTS, { label: "EN" }, gpio("VP", 36), gpio("VN", 39), ...numbered("", 34, 35, 32, 33, 25, 26, 27, 14, 12),
    GND, gpio("13", 13), gpio("D2", 9), gpio("D3", 10), gpio("CMD", 11), FIVE_VOLTS,
  ],
  right: [
    GND, ...numbered("", 23, 22), gpio("TX", 1), gpio("RX", 3), gpio("21", 21),
    GND, ...numbered("", 19, 18, 5, 17, 16, 4, 0, 2, 15), gpio("D1", 8), gpio("D0", 7), gpio("CLK", 6),
  ],
  usbSockets: 1,
};

// prettier-ignore
const THIRTY_PINS: DevKit = {
  name: "The common 30-pin board, sold as DevKit V1",
  left: [
    { label: "EN" }, gpio("VP", 36), gpio("VN", 39), ...numbered("D", 34, 35, 32, 33, 25, 26, 27, 14, 12, 13),
    GND, { label: "VIN", carries: "5V" },
  ],
  right: [
    ...numbered("D", 23, 22), gpio("TX0", 1), gpio("RX0", 3), ...numbered("D", 21, 19, 18, 5),
    gpio("TX2", 17), gpio("RX2", 16), ...numbered("D", 4, 2, 15), GND, THREE_VOLTS,
  ],
  usbSockets: 1,
};

// prettier-ignore
const S3_DEVKITC: DevKit = {
  name: "ESP32-S3-DevKitC-1",
  left: [
    THREE_VOLTS, THREE_VOLTS, { label: "RST" },
    ...numbered("", 4, 5, 6, 7, 15, 16, 17, 18, 8, 3, 46, 9, 10, 11, 12, 13, 14), FIVE_VOLTS, G,
  ],
  right: [
    G, gpio("TX", 43), gpio("RX", 44),
    ...numbered("", 1, 2, 42, 41, 40, 39, 38, 37, 36, 35, 0, 45, 48, 47, 21, 20, 19), G, G,
  ],
  usbSockets: 2,
};

/** By the Moddable target that builds for them. */
export const DEV_KITS: ReadonlyMap<string, readonly DevKit[]> = new Map([
  ["esp32/nodemcu", [DEVKITC, THIRTY_PINS]],
  ["esp32/esp32s3", [S3_DEVKITC]],
]);
