/**
 * Freezes the prototypes of generator functions, so that they stay in flash.
 *
 * The XS linker freezes a class's prototype but not a generator function's, and warns about each one, since it
 * costs RAM. A preloaded module passes its generator functions, and its classes with generator methods, to this.
 * A `#private` method is out of reach, which is why generator methods are `private` instead.
 */
export function freezeTasks(...owners: { readonly prototype: unknown }[]): void {
  for (const { prototype } of owners) {
    Object.freeze(prototype);
    for (const { value } of Object.values<{ value?: unknown }>(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof value === "function") Object.freeze(value.prototype);
    }
  }
}
