import { boot } from "../../modules/machine/boot.js";
import type { Platform } from "../../modules/machine/platform.js";
import { Entry, SPANS, tapedPlatform, type SpanName, type Tape } from "./taped-platform.js";

/** Makes a tape of a bench's firmware. Give the bench `boot` as its option of that name. */
export class Recorder {
  readonly #numbers: number[] = [];
  /** The platform of the latest boot. */
  #real: Platform | undefined;
  #taped: Platform | undefined;
  #callbacks = 0;
  /** A test that looks at the machine can make it read its clock. That is no part of the run. */
  #running = false;

  readonly boot: typeof boot = (game, platform, wiring) => {
    this.#real = platform;
    this.#callbacks = 0;
    // A replay has one platform for all its boots, so the recording has too.
    const latest = new Proxy(platform, { get: (_, key) => this.#real![key] });
    const taped = (this.#taped ??= this.#record([], () => tapedPlatform(this.#tape, latest)));
    return this.#record([Entry.boot], () => boot(game, taped, wiring));
  };

  span(name: SpanName, work: () => void) {
    this.#numbers.push(Entry.beginSpan, SPANS.indexOf(name));
    work();
    this.#numbers.push(Entry.endSpan);
  }

  finish() {
    this.#numbers.push(Entry.end);
    return Float64Array.from(this.#numbers);
  }

  #record<Result>(entry: number[], work: () => Result) {
    this.#numbers.push(...entry);
    this.#running = true;
    const result = work();
    this.#running = false;
    return result;
  }

  #note(value: number | undefined) {
    if (this.#running) this.#numbers.push(value ?? NaN);
    return value;
  }

  readonly #tape: Tape = {
    meterOff() {},
    meterOn: (result) => result,
    given: (value) => void this.#note(value),
    got: (value) => this.#note(value),
    callback: (callback) => {
      const id = this.#callbacks++;
      return (count) =>
        this.#record([Entry.callback, id, typeof count === "number" ? count : NaN], () => callback(count));
    },
  };
}
