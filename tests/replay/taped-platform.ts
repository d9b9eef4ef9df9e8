/**
 * Everything that crosses between the firmware and its platform, as a tape of numbers. Over a real platform this
 * records. With none it replays, and allocates nothing for a call, so that XS holds and runs the firmware alone.
 */
import type { Platform } from "../../modules/machine/platform.js";

export interface Tape {
  /** These bracket each call, so that the meter leaves out the tape's own work. The second returns its argument. */
  meterOff(): void;
  meterOn<Result>(result?: Result): Result | undefined;
  /** What the firmware gave. A replay fails if it differs. */
  given(value: number | undefined): void;
  /** What the firmware got. A replay takes it from the tape instead. */
  got(value: number | undefined): number | undefined;
  /** A callback, which a replay calls whenever the recorded one was called. */
  callback<Callback>(callback: Callback): Callback;
}

/** What starts each entry. The calls are numbered only so that one is not taken for another. */
export const Entry = Object.freeze({ boot: 1, callback: 2, beginSpan: 3, endSpan: 4, end: 5 });
const Call = Object.freeze({ open: 10, close: 11, read: 12, write: 13, flush: 14, time: 15, timer: 16, store: 17 });

/** The stretches of a tape that are measured. */
export const SPANS = Object.freeze(["idle", "tap", "resting"] as const);
export type SpanName = (typeof SPANS)[number];

const DIGITAL_MODES = Object.freeze(["Output", "InputPullUp", "Rising", "Falling"] as const);

export function tapedPlatform(tape: Tape, real?: Platform): Platform {
  const { meterOff, meterOn } = tape;
  const call = (kind: number, value?: number) => (tape.given(kind), tape.given(value));
  const bytesGiven = (kind: number, bytes: Uint8Array) => {
    call(kind, bytes.length);
    for (let i = 0; i < bytes.length; i++) tape.given(bytes[i]);
  };
  const bytesGot = (bytes: Uint8Array, count: number) => {
    for (let i = 0; i < count; i++) bytes[i] = tape.got(bytes[i])!;
  };

  class Peripheral {
    io;
    constructor(name: keyof Platform["io"], options: { pin?: number }) {
      meterOff();
      call(Call.open, options.pin);
      this.io = real && new (real.io[name] as new (options: object) => Record<string, CallableFunction>)(options);
      meterOn();
    }
    close() {
      meterOff();
      call(Call.close);
      this.io?.close();
      meterOn();
    }
  }

  class Pin extends Peripheral {
    write(value: number) {
      meterOff();
      call(Call.write, value);
      this.io?.write(value);
      meterOn();
    }
    read() {
      meterOff();
      call(Call.read);
      return meterOn(tape.got(this.io?.read()));
    }
  }

  class Port extends Peripheral {
    write(bytes: Uint8Array) {
      meterOff();
      bytesGiven(Call.write, bytes);
      this.io?.write(bytes);
      meterOn();
    }
    read(into: Uint8Array) {
      meterOff();
      call(Call.read);
      const count = tape.got(this.io?.read(into));
      bytesGot(into, count ?? 0);
      return meterOn(count);
    }
  }

  class Digital extends Pin {
    constructor(options) {
      super("Digital", { ...options, onReadable: options.onReadable && tape.callback(options.onReadable) });
    }
  }
  for (const mode of DIGITAL_MODES) Digital[mode] = tape.got(real?.io.Digital[mode]);

  class Analog extends Pin {
    resolution = tape.got(this.io?.resolution);
    constructor(options) {
      super("Analog", options);
    }
  }

  class PWM extends Pin {
    resolution = tape.got(this.io?.resolution);
    hz = tape.got(this.io?.hz);
    constructor(options) {
      super("PWM", { ...options, from: options.from?.io });
    }
  }

  class SPI extends Port {
    constructor(options) {
      super("SPI", options);
    }
    transfer(bytes: Uint8Array) {
      meterOff();
      bytesGiven(Call.read, bytes);
      this.io?.transfer(bytes);
      bytesGot(bytes, bytes.length);
      meterOn();
    }
    flush(deselect?: boolean) {
      meterOff();
      call(Call.flush, deselect ? 1 : 0);
      this.io?.flush(deselect);
      meterOn();
    }
  }

  class Serial extends Port {
    constructor(options) {
      const [onReadable, onWritable] = [tape.callback(options.onReadable), tape.callback(options.onWritable)];
      super("Serial", { ...options, onReadable, onWritable });
    }
  }

  const Timer = {
    set(callback: () => void, interval: number, repeat?: number) {
      meterOff();
      call(Call.timer, interval);
      const taped = tape.callback(callback);
      return meterOn(real?.clock.Timer.set(taped, interval, repeat) ?? Timer);
    },
    schedule(timer: object, interval?: number, repeat?: number) {
      meterOff();
      call(Call.timer, interval);
      real?.clock.Timer.schedule(timer, interval, repeat);
      meterOn();
    },
    clear(timer: object) {
      meterOff();
      call(Call.timer);
      real?.clock.Timer.clear(timer);
      meterOn();
    },
  };
  const Time = {
    get ticks() {
      meterOff();
      call(Call.time);
      return meterOn(tape.got(real?.clock.Time.ticks));
    },
  };

  const tapedStore = (domain: "storage" | "boardStorage") => ({
    read(key: string) {
      meterOff();
      call(Call.store, key.length);
      const stored = real?.[domain]!.read(key);
      const length = tape.got(stored?.byteLength);
      if (length === undefined) return meterOn(undefined);
      const bytes = new Uint8Array(stored ?? length);
      bytesGot(bytes, length);
      return meterOn(bytes.buffer);
    },
    write(key: string, value: Uint8Array) {
      meterOff();
      bytesGiven(Call.store, value);
      real?.[domain]!.write(key, value);
      meterOn();
    },
    delete(key: string) {
      meterOff();
      call(Call.store, key.length);
      real?.[domain]!.delete(key);
      meterOn();
    },
  });

  return {
    io: { Analog, Digital, PWM, SPI, Serial },
    clock: { Timer, Time },
    storage: tapedStore("storage"),
    boardStorage: tapedStore("boardStorage"),
    get resetReason() {
      return tape.got(real?.resetReason);
    },
    microseconds() {
      meterOff();
      call(Call.time);
      return meterOn(tape.got(real?.microseconds!()));
    },
    random: () => tape.got(real?.random()),
    restart: () => real?.restart(),
  } as unknown as Platform;
}
