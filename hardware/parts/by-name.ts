/** Several of one thing, each under its name in the pin map. */
export type ByName<Each> = Readonly<Record<string, Each>>;

/** Makes a model for each entry, in the order of the pin map. */
export function eachByName<Pins, Model>(
  entries: ByName<Pins>,
  make: (pins: Pins, name: string) => Model,
): Map<string, Model> {
  return new Map(Object.entries(entries).map(([name, pins]) => [name, make(pins, name)]));
}
