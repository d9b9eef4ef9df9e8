/** The firmware of the pedestals. It imports nothing from the tests, so that it can be copied into a game's folder. */

import type { Machine } from "../../modules/machine/definition.js";
import type { NamedParts, Parts } from "../../modules/machine/parts.js";

export const NAMES = Object.freeze({
  readers: Object.freeze(["north", "east", "south", "west"] as const),
  buttons: Object.freeze(["open", "light"] as const),
  outputs: Object.freeze(["lock", "lamp"] as const),
});

/** The UID that belongs on each pedestal. */
const WANTED = Object.freeze({ north: "01020301", east: "01020302", south: "04020304050603", west: "04020304050604" });

/** It is careless with its outputs on purpose: only their limits ever switch the lock off. */
export function createPedestals({
  readers,
  buttons,
  outputs,
  matrix,
}: NamedParts<typeof NAMES> & Pick<Parts, "matrix">): Machine {
  const counts = { arrivals: 0, departures: 0, presses: 0 };
  const cardsOn = (name: keyof typeof WANTED) => readers[name].cards.map(({ uidHex }) => uidHex).join();
  const right = () => NAMES.readers.filter((name) => cardsOn(name) === WANTED[name]);

  for (const reader of Object.values(readers)) {
    reader.onSample = () => {
      const sample = reader.sample();
      if (!sample || sample.several) return;
      counts[sample.present ? "arrivals" : "departures"]++;
      matrix.rest([(1 << right().length) - 1, 0, 0, 0, 0, 0, 0, 0]);
      if (right().length === NAMES.readers.length) outputs.lock.on();
    };
  }
  buttons.open.onAction = () => {
    counts.presses++;
    outputs.lock.on();
  };
  buttons.light.onAction = () => {
    counts.presses++;
    if (outputs.lamp.isOn) outputs.lamp.off();
    else outputs.lamp.on();
  };

  return {
    snapshot: () => ({
      ...counts,
      right: right(),
      on: Object.fromEntries(NAMES.readers.map((name) => [name, cardsOn(name)])),
    }),
    tableView: () => ({ prompt: `Put each object on its pedestal: ${right().length} are right.`, finished: false }),
  };
}
