import type { UsbCable } from "../../../../hardware/virtual/usb-cable.js";
import type { Scheduled, VirtualClock } from "../../../../hardware/virtual/clock.js";
import { bytesText, textBytes } from "../../../../modules/io/bytes.js";
import type { Attachment } from "../../attachment.js";

/** A program that talks to the firmware's link. It is made anew each time that its computer starts. */
export interface LinkProgram {
  /** Its serial port has opened. */
  opened(write: (text: string) => void): void;
  closed(): void;
  receive(text: string): void;
  /** Called every 50 ms. */
  tick(): void;
}

const TICK_US = 50_000;

/** The computer at the far end of the USB cable. It shares the machine's power, and its files are in memory. */
export class Computer implements Attachment {
  readonly files = new Map<string, string>();
  /** Goes up with every write to a file. */
  revision = 0;
  /** Whether a saved table keeps the file of that name. It must be lines of text. */
  isSaved = (name: string): boolean => name === "settings";
  /** Starts the program that it runs. A game may put its own here, or `undefined` to leave the far end free. */
  launch: (() => LinkProgram) | undefined;
  readonly #cable: UsbCable;
  readonly #clock: VirtualClock;
  #program: LinkProgram | undefined;
  #tick: Scheduled | undefined;
  #plugged = true;

  constructor(cable: UsbCable, clock: VirtualClock, launch: () => LinkProgram) {
    this.#cable = cable;
    this.#clock = clock;
    this.launch = launch;
    cable.listen((bytes) => {
      if (this.#plugged) this.#program?.receive(bytesText(bytes));
    });
  }

  /** It is `undefined` while the power is off. */
  get program(): LinkProgram | undefined {
    return this.#program;
  }

  /** Kills the program if it is running, and starts it again. */
  onPowerOn(): void {
    this.onPowerOff();
    const program = this.launch?.();
    if (!program) return;
    this.#program = program;
    this.plug(this.#plugged);
    const tick = (): void => {
      program.tick();
      this.#tick = this.#clock.after(TICK_US, tick);
    };
    tick();
  }

  onPowerOff(): void {
    this.#tick?.cancel();
    this.#program = undefined;
  }

  /** Pulls the cable's data lines, or restores them. The program sees its port close, and open again. */
  plug(plugged: boolean): void {
    this.#plugged = plugged;
    if (plugged) this.#program?.opened((text) => this.#cable.send([...textBytes(text)]));
    else this.#program?.closed();
  }

  writeFile(name: string, text: string): void {
    this.files.set(name, text);
    this.revision++;
  }

  appendToFile(name: string, text: string): void {
    this.writeFile(name, (this.files.get(name) ?? "") + text);
  }
}
