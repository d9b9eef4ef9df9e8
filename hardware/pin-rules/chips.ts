/**
 * What each GPIO of a chip can do, and what already has a claim on it.
 * The facts are from Espressif's Hardware Design Guidelines and its guides to the two DevKits.
 */
export interface Chip {
  readonly name: string;
  /** The GPIOs that a module brings out. */
  readonly pins: readonly number[];
  /** These have no pull resistors either. */
  readonly inputOnly: readonly number[];
  readonly adc1: readonly number[];
  readonly adc2: readonly number[];
  readonly flash: readonly number[];
  /** The chip's own USB port. */
  readonly usb: readonly number[];
  /** UART0, which goes to the board's USB-to-serial chip. */
  readonly serial: { readonly transmit: number; readonly receive: number };
  /** Pins that the chip reads at reset, to choose how it starts. The rest of them are under `risky`. */
  readonly strapping: readonly number[];
  /** Strapping pins that are pulled up and start the chip at either level, so a chip select can have one. */
  readonly mildStrapping: readonly number[];
  /** Other pins that are pulled up from reset until the firmware takes them. */
  readonly highAtBoot: readonly number[];
  /** Other pins that are pulled down from reset until the firmware takes them. */
  readonly lowAtBoot: readonly number[];
  /** Pins that the chip drives low for about 60 µs at power-up. No pull-up resistor can prevent that. */
  readonly glitchLow: readonly number[];
  /** Pins that the chip drives high for about 60 µs at power-up. No pull-down resistor can prevent that. */
  readonly glitchHigh: readonly number[];
  /** Pins that work at 1.8 V on a module whose memory does. */
  readonly lowVoltage: readonly number[];
  /** Pins that work on some modules or with some parts. A map must accept each one that it uses. */
  readonly risky: readonly RiskyPins[];
  /** Pins that the DevKit does not label with their number. */
  readonly labels: Readonly<Partial<Record<number, string>>>;
  /** What a builder must know of the DevKit's labels, its USB sockets and its 5V pin. */
  readonly devKit: { readonly falseLabels?: string; readonly usb?: string; readonly fiveVolts?: string };
}

export interface RiskyPins {
  readonly pins: readonly number[];
  /** It follows the words "GPIO 16". */
  readonly reason: string;
  /** What the builder must check or do. */
  readonly advice: string;
}

const MUST_BE_LOW_TO_FLASH = "is a strapping pin that must be low for flashing to start";
const UNPLUG_TO_FLASH =
  "If the part pulls it high, as the reader's RST and the matrix's CS do, take its wire off to flash.";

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
      usb: [],
      serial: { transmit: 1, receive: 3 },
      strapping: [0, 5, 12, 15],
      mildStrapping: [5, 15],
      highAtBoot: [14],
      lowAtBoot: [4, 13],
      glitchLow: [],
      glitchHigh: [],
      lowVoltage: [],
      risky: [
        {
          pins: [2],
          reason: MUST_BE_LOW_TO_FLASH,
          advice: `${UNPLUG_TO_FLASH} Many boards have an LED on it, which can hold an input low.`,
        },
        {
          pins: [16, 17],
          reason: "is wired to the PSRAM or the flash on some modules",
          advice: "It is free on a WROOM or SOLO with no PSRAM, and taken on a WROVER, PICO-D4 or MINI.",
        },
      ],
      labels: { 36: "VP", 39: "VN" },
      devKit: {
        falseLabels:
          "Many boards have the flash memory's pins near the USB socket, marked CLK, CMD and D0 to D3 or SD0 to SD3. Connect nothing to them. CMD is not GND.",
      },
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
      usb: [19, 20],
      serial: { transmit: 43, receive: 44 },
      strapping: [0, 45],
      mildStrapping: [],
      highAtBoot: [26, 39],
      lowAtBoot: [],
      glitchLow: span(1, 20),
      glitchHigh: [18, 19, 20],
      lowVoltage: [47, 48],
      risky: [
        {
          pins: [3],
          reason: "is a strapping pin that can choose where JTAG comes from",
          advice: "It is free unless the chip's STRAP_JTAG_SEL eFuse has been burnt.",
        },
        { pins: [46], reason: MUST_BE_LOW_TO_FLASH, advice: UNPLUG_TO_FLASH },
        {
          pins: [26],
          reason: "is wired to the PSRAM on modules that have any",
          advice: "It is free on a MINI-1 with no R in its memory code, such as N8.",
        },
        {
          pins: span(33, 37),
          reason: "is wired to the PSRAM or the flash on modules with octal memory",
          advice: "It is taken on a WROOM-2, and on a module with R8 or R16 in its memory code, such as N16R8.",
        },
      ],
      labels: {},
      devKit: {
        usb: "If the board has two USB sockets, use the one marked UART or COM. The console does not answer on the other.",
        fiveVolts:
          "Check with a meter that the 5V pin has at least 4.5 V. On many copies of the DevKit it has none until the two pads marked IN-OUT are joined with solder.",
      },
    },
  ],
]);
