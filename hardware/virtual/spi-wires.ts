import type { VirtualClock } from "./clock.js";
import type { Pins } from "./esp32/pins.js";

/** A chip on the SPI bus. */
export interface SpiChip {
  /** The fastest clock that it follows, if that is less than 10 MHz. */
  readonly maxHz?: number;
  /** Called for every byte on the bus, selected or not. Returns what the chip drives on MISO, if anything. */
  clockByte(byte: number, selected: boolean): number | undefined;
  /** Called at each edge of its select line. */
  onSelect(selected: boolean): void;
}

export const SPI_WIRES = Object.freeze(["SCK", "MOSI", "MISO", "CS"] as const);

export type SpiWire = (typeof SPI_WIRES)[number];

/** The bytes of one period of being selected, as the firmware sent and received them. */
export interface SpiTransaction {
  readonly sent: number[];
  readonly received: number[];
  /** The wires that were cut meanwhile. */
  readonly cutWires: Set<SpiWire>;
}

interface Attached {
  readonly chip: SpiChip;
  readonly selectPin: number;
  selected: boolean;
  transaction?: SpiTransaction;
}

interface Controller {
  hz: number;
  mode?: number;
  clock?: number;
  in?: number;
  out?: number;
}

/** The fastest clock that the MFRC522 and the MAX7219 allow. */
const MAX_HZ = 10_000_000;

/** The clock and data lines that the chips share, and each chip's active-low select line. */
export class SpiWires {
  /** How often each chip has been selected. */
  readonly transactions: Record<string, number> = {};
  /** A short or a dead chip holds MISO at this byte. */
  stuckInput: number | undefined;
  /** By the name of a chip, what is called with each of its transactions. */
  readonly listeners = new Map<string, (transaction: SpiTransaction) => void>();
  readonly #clock: VirtualClock;
  readonly #pins: Pins;
  readonly #wiring: { clock: number; in?: number; out: number };
  readonly #attached: Attached[] = [];
  #maxHz = MAX_HZ;

  constructor(clock: VirtualClock, pins: Pins, wiring: { clock: number; in?: number; out: number }) {
    this.#clock = clock;
    this.#pins = pins;
    this.#wiring = wiring;
  }

  attach(name: string, selectPin: number, chip: SpiChip): void {
    // A select line that floats counts as low: the firmware must raise it before it uses the bus.
    const attached: Attached = { chip, selectPin, selected: true };
    this.#attached.push(attached);
    this.#maxHz = Math.min(this.#maxHz, chip.maxHz ?? MAX_HZ);
    this.transactions[name] = 0;
    this.#pins.watchLevel(selectPin, 0, (level) => {
      attached.selected = level === 0;
      chip.onSelect(attached.selected);
      if (attached.selected) this.transactions[name] = (this.transactions[name] ?? 0) + 1;
    });
    this.#pins.watch(selectPin, () => this.#followSelect(name, attached));
  }

  /** Sends `bytes`, and overwrites them with what comes back. */
  exchange(bytes: Uint8Array, controller: Controller): void {
    const wiring = this.#wiring;
    const heard = controller.clock === wiring.clock && controller.out === wiring.out && !this.#pins.isCut(wiring.clock);
    const mask = this.#pins.isCut(wiring.out) ? 0 : 0xff;
    const listening = controller.in === wiring.in && !this.#pins.isCut(wiring.in);
    const inStep = (controller.mode ?? 0) === 0 && controller.hz <= this.#maxHz;
    for (let i = 0; i < bytes.length; i++) {
      this.#clock.spend(8_000_000 / controller.hz);
      const sent = bytes[i] ?? 0;
      // The wrong mode, or too fast a clock, samples every bit one place late.
      const arriving = (sent & mask) >> (inStep ? 0 : 1);
      const answer = heard ? this.#clockByte(arriving) : 0;
      const received = listening ? answer : 0;
      bytes[i] = received;
      if (this.listeners.size > 0) this.#record(sent, received);
    }
  }

  #clockByte(sent: number): number {
    let received = 0;
    for (const { chip, selected } of this.#attached) received = chip.clockByte(sent, selected) ?? received;
    return this.stuckInput ?? received;
  }

  /** A transaction starts and ends at the ESP32's end of the select line, so that a cut line hides none. */
  #followSelect(name: string, attached: Attached): void {
    const listener = this.listeners.get(name);
    const { transaction, selectPin } = attached;
    if (listener && this.#pins.driven(selectPin) === 0) {
      attached.transaction ??= { sent: [], received: [], cutWires: new Set() };
      return;
    }
    attached.transaction = undefined;
    if (transaction?.sent.length) listener?.(transaction);
  }

  #record(sent: number, received: number): void {
    const { clock, out, in: input } = this.#wiring;
    for (const { transaction, selectPin } of this.#attached) {
      if (!transaction) continue;
      transaction.sent.push(sent);
      transaction.received.push(received);
      if (this.#pins.isCut(clock)) transaction.cutWires.add("SCK");
      if (this.#pins.isCut(out)) transaction.cutWires.add("MOSI");
      if (this.#pins.isCut(input)) transaction.cutWires.add("MISO");
      if (this.#pins.isCut(selectPin)) transaction.cutWires.add("CS");
    }
  }
}
