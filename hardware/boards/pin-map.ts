/** How one machine is wired, in GPIO numbers. The firmware and the virtual board both read it. */
export interface PinMap {
  readonly board: string;
  /** The Moddable platform to build for. */
  readonly target: string;
  readonly console: { readonly port: number; readonly transmit: number; readonly receive: number };
  readonly spi?: { readonly port: number; readonly clock: number; readonly in: number; readonly out: number };
  readonly reader?: { readonly select: number; readonly reset: number };
  readonly matrix?: { readonly select: number };
  readonly leds?: { readonly red: number; readonly green: number; readonly yellow: number };
  readonly buzzer?: { readonly pin: number };
}

/** Freezes a map at both depths, so that it can be preloaded into flash. */
export function pinMap(map: PinMap): PinMap {
  for (const entry of Object.values(map)) Object.freeze(entry);
  return Object.freeze(map);
}
