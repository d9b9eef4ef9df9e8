import { Button } from "../button/button.js";
import { Buzzer, FULL_VOLUME } from "../buzzer/buzzer.js";
import { tune } from "../buzzer/tune.js";
import type { SPIConnection } from "../io/classes.js";
import { GRID_CALIBRATION_VERSION, IrGrid } from "../ir-grid/ir-grid.js";
import { Leds } from "../leds/leds.js";
import { nextBootId } from "../link/boot-id.js";
import { HubLink } from "../link/hub-link.js";
import { LineCollector } from "../link/line-collector.js";
import { DEFAULT_BRIGHTNESS, MAX7219 } from "../matrix/max7219.js";
import { ORIENTATIONS, TEST_PICTURE } from "../matrix/picture.js";
import { frame, MatrixScreen } from "../matrix/screen.js";
import { Air, USUAL_FILL_MS, USUAL_VENT_MS, FILL_RANGE_MS, VENT_RANGE_MS } from "../pump/air.js";
import { DutyLimit } from "../pump/duty-limit.js";
import { Pump, type PumpOutputs } from "../pump/pump.js";
import { CalibrationStore } from "../punched-card/calibration.js";
import { PunchedCardReader } from "../punched-card/reader.js";
import { DEFAULT_GAIN, MFRC522 } from "../rfid/mfrc522.js";
import { SPIBus } from "../spi-bus/spi-bus.js";
import type { Services } from "./definition.js";
import type { LedColour, Platform, Wiring } from "./platform.js";

export interface Parts {
  reader: MFRC522;
  matrix: MatrixScreen;
  leds: Leds<LedColour>;
  buzzer: Buzzer;
  slot: PunchedCardReader;
  pump: Air;
  grid: IrGrid;
  button: Button;
  link: HubLink;
}

export type PartName = keyof Parts;

const TEST_TONE = tune("A5:200");
const TEST_CARD = Object.freeze([frame(TEST_PICTURE, 3000)]);

/** Opens the driver for each part on the pins that the map gives it, and adds the part's settings. */
export class PartOpener {
  readonly #platform: Platform;
  readonly #wiring: Wiring;
  readonly #services: Services;
  readonly #pumpOutputs: PumpOutputs | undefined;
  #bus: SPIBus | undefined;

  constructor(platform: Platform, wiring: Wiring, services: Services, pumpOutputs?: PumpOutputs) {
    this.#pumpOutputs = pumpOutputs;
    this.#platform = platform;
    this.#wiring = wiring;
    this.#services = services;
  }

  reader(): MFRC522 {
    const { io, clock } = this.#platform;
    const { select, reset } = this.#pins("reader");
    const reader = new MFRC522({ sensor: this.#onBus(select), reset: { io: io.Digital, pin: reset }, clock });
    this.#services.settings.add({
      name: "gain",
      summary: "RFID receiver gain",
      min: 0,
      max: 7,
      initial: DEFAULT_GAIN,
      apply: (gain) => reader.configure({ gain }),
    });
    return reader;
  }

  matrix(): MatrixScreen {
    const { clock } = this.#platform;
    const driver = new MAX7219({ display: this.#onBus(this.#pins("matrix").select), clock });
    const screen = new MatrixScreen(driver, clock);
    const demonstrate = (): void => screen.play(TEST_CARD);
    this.#services.settings.add({
      name: "brightness",
      summary: "Matrix brightness",
      min: 0,
      max: 15,
      initial: DEFAULT_BRIGHTNESS,
      apply: (brightness) => driver.configure({ brightness }),
      demonstrate,
    });
    this.#services.settings.add({
      name: "orientation",
      summary: "Try each until the matrix shows an upright F",
      min: 0,
      max: ORIENTATIONS - 1,
      initial: 0,
      apply: (orientation) => driver.configure({ orientation }),
      demonstrate,
    });
    return screen;
  }

  leds(): Leds<LedColour> {
    const { io, clock } = this.#platform;
    return new Leds({ io: io.Digital, pins: this.#pins("leds"), clock });
  }

  buzzer(): Buzzer {
    const { io, clock } = this.#platform;
    const buzzer = new Buzzer({ output: { io: io.PWM, pin: this.#pins("buzzer").pin }, clock });
    this.#services.settings.add({
      name: "volume",
      summary: "Buzzer volume",
      min: 0,
      max: FULL_VOLUME,
      initial: FULL_VOLUME,
      apply: (volume) => buzzer.configure({ volume }),
      demonstrate: () => buzzer.play(TEST_TONE),
    });
    return buzzer;
  }

  slot(): PunchedCardReader {
    const { io, clock } = this.#platform;
    const sensor = { io: io.Analog, pins: this.#pins("slot").sensors };
    return new PunchedCardReader({ sensor, clock, store: new CalibrationStore(this.#services.records) });
  }

  pump(): Air {
    const { clock } = this.#platform;
    if (!this.#pumpOutputs) throw new RangeError('The pin map has no "pump" entry');
    const air = new Air(new Pump(this.#pumpOutputs, clock, new DutyLimit(clock, this.#services.records)));
    this.#services.settings.add({
      name: "fill-time",
      summary: "Milliseconds of pumping that fill the balloon",
      ...FILL_RANGE_MS,
      initial: USUAL_FILL_MS,
      apply: (fillMs) => air.configure({ fillMs }),
    });
    this.#services.settings.add({
      name: "vent-time",
      summary: "Milliseconds of venting that empty it",
      ...VENT_RANGE_MS,
      initial: USUAL_VENT_MS,
      apply: (ventMs) => air.configure({ ventMs }),
    });
    return air;
  }

  grid(): IrGrid {
    const { io, clock } = this.#platform;
    const { address, enable, columns } = this.#pins("grid");
    const record = this.#services.records.open("grid", GRID_CALIBRATION_VERSION);
    return new IrGrid({
      rows: { io: io.Digital, address, enable },
      columns: { io: io.Analog, pins: columns },
      clock,
      record,
    });
  }

  button(): Button {
    const { io, clock } = this.#platform;
    return new Button({ input: { io: io.Digital, pin: this.#pins("button").pin }, clock });
  }

  /** It shares the USB line with the console. */
  link(): HubLink {
    const { clock, console, records } = this.#services;
    const bootId = nextBootId(records, this.#services.random());
    const link = new HubLink({ clock, bootId, send: (line): void => console.print(line) });
    console.sharer = new LineCollector((line) => link.receive(line));
    return link;
  }

  addSharedSettings({ matrix, leds }: Partial<Parts>): void {
    if (!matrix && !leds) return;
    this.#services.settings.add({
      name: "reduced-flashing",
      summary: "Steady LEDs, and no quick animations",
      min: 0,
      max: 1,
      initial: 0,
      apply: (on) => {
        if (matrix) matrix.calm = on === 1;
        if (leds) leds.steady = on === 1;
      },
    });
  }

  #pins<Name extends keyof Wiring>(name: Name): NonNullable<Wiring[Name]> {
    const pins = this.#wiring[name];
    if (!pins) throw new RangeError(`The pin map has no "${name}" entry`);
    return pins;
  }

  #onBus(select: number): SPIConnection {
    const { SPI, Digital } = this.#platform.io;
    const { reader, matrix } = this.#wiring;
    const selects = [reader, matrix].flatMap((chip) => (chip ? [chip.select] : []));
    this.#bus ??= new SPIBus({ bus: { io: SPI, ...this.#pins("spi") }, Digital, selects });
    return { io: this.#bus.device(select) };
  }
}
