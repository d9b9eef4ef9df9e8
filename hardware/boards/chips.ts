/** What each GPIO of a chip can do, and what already has a claim on it. */
export interface Chip {
  readonly name: string;
  /** The GPIOs that a module brings out. */
  readonly pins: readonly number[];
  /** These have no pull resistors either. */
  readonly inputOnly: readonly number[];
  readonly adc1: readonly number[];
  readonly adc2: readonly number[];
  readonly flash: readonly number[];
  readonly psram: readonly number[];
  /** The chip's own USB port. */
  readonly usb: readonly number[];
  /** UART0, which goes to the board's USB-to-serial chip. */
  readonly serial: { readonly transmit: number; readonly receive: number };
  readonly strapping: readonly number[];
  /** Strapping pins that are pulled up and start the chip at either level, so a chip select can have one. */
  readonly mildStrapping: readonly number[];
  /** Other pins that are pulled up from reset until the firmware takes them. */
  readonly highAtBoot: readonly number[];
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** By the Moddable target that builds for it. */
export const CHIPS: ReadonlyMap<string, Chip> = new Map([
  [
    "esp32/nodemcu",
    {
      name: "ESP32",
      pins: [...span(0, 19), 21, 22, 23, 25, 26, 27, ...span(32, 36), 39],
      inputOnly: span(34, 39),
      adc1: [...span(32, 36), 39],
      adc2: [0, 2, 4, ...span(12, 15), 25, 26, 27],
      flash: span(6, 11),
      psram: [16, 17],
      usb: [],
      serial: { transmit: 1, receive: 3 },
      strapping: [0, 2, 5, 12, 15],
      mildStrapping: [5, 15],
      highAtBoot: [14],
    },
  ],
  [
    "esp32/esp32s3",
    {
      name: "ESP32-S3",
      pins: [...span(0, 21), ...span(26, 48)],
      inputOnly: [],
      adc1: span(1, 10),
      adc2: span(11, 20),
      flash: span(27, 32),
      psram: [26, ...span(33, 37)],
      usb: [19, 20],
      serial: { transmit: 43, receive: 44 },
      strapping: [0, 3, 45, 46],
      mildStrapping: [],
      highAtBoot: [39],
    },
  ],
]);
