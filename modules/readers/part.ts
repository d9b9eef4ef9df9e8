import { gpio, holdAt } from "../io/pins.js";
import type { ByName, PartDefinition, PartTest } from "../machine/part-definition.js";
import {
  addGainSetting,
  cardsOn,
  openReader,
  problemsOf,
  selectWire,
  statusOf,
  switchAdvice,
  type ReaderPins,
} from "../rfid/part.js";
import type { PollingReader } from "../rfid/polling-reader.js";

/**
 * `readers`: several RFID readers on one bus, by name. Each fails and recovers by itself.
 *
 * @example
 * ```ts
 * for (const [name, reader] of Object.entries(readers)) {
 *   reader.onSample = () => {
 *     const card = reader.sample();
 *     if (card?.present) services.console.print(`${card.uidHex} is on ${name}`);
 *   };
 * }
 * ```
 */
export default Object.freeze<PartDefinition<"readers", ByName<ReaderPins>, ByName<PollingReader>>>({
  name: "readers",

  open(wiring, context): ByName<PollingReader> {
    const readers: Record<string, PollingReader> = {};
    for (const [name, pins] of Object.entries(wiring)) {
      const { reset } = pins;
      const isShared =
        reset !== undefined && Object.values(wiring).some((other) => other !== pins && other.reset === reset);
      // A pulse on a shared line would reset the healthy readers too, and each would answer with a pulse of its own.
      if (isShared) holdAt(context.io.Digital, reset, 1);
      readers[name] = openReader(isShared ? { ...pins, reset: undefined } : pins, context);
    }
    addGainSetting(Object.values(readers), context);
    return Object.freeze(readers);
  },

  isReady: (readers): boolean => Object.values(readers).every(({ health }) => health !== "starting"),

  stop(readers): void {
    for (const reader of Object.values(readers)) reader.close();
  },

  status: (readers): string[] => Object.entries(readers).map(([name, reader]) => `${name} is ${statusOf(reader)}`),

  describeCards: (readers, note): string[] =>
    Object.entries(readers).flatMap(([name, reader]) => cardsOn(reader, note).map((line) => `${name}: ${line}`)),

  testOutputs(readers): string[] {
    for (const reader of Object.values(readers)) reader.restart();
    return [];
  },

  testInputs(readers, test): void {
    const all = Object.values(readers);
    if (all.length > 1 && all.every(({ health }) => health === "dead")) {
      return test.report("the RFID readers", [silentBus(test)]);
    }
    for (const [name, reader] of Object.entries(readers)) {
      const pins = test.pins[name] as ReaderPins;
      const busWorks = all.some(({ health }) => health === "ok");
      const problems = reader.health === "dead" && busWorks ? [silentReader(pins)] : problemsOf(reader, pins, test.spi);
      test.report(
        `the RFID reader ${name}`,
        problems.map((problem) => `${name}: ${problem}`),
      );
    }
  },
});

function silentBus({ spi }: PartTest<unknown>): string {
  const wires = `MISO on ${gpio(spi?.in)}, MOSI on ${gpio(spi?.out)}, SCK on ${gpio(spi?.clock)}`;
  const culprit = "One dead or unpowered reader can hold MISO for all: unplug one at a time, and test again";
  return `No answer from any RFID reader: check ${wires}, and the 3.3 V supply. ${culprit}`;
}

function silentReader(pins: ReaderPins): string {
  return `No answer, though another reader works: check ${selectWire(pins)}, then the other wires at this reader${switchAdvice(pins)}`;
}
