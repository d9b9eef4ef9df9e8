import type { Bench } from "../bench.js";

/** A channel of the workbench's Traffic tab, such as one chip's SPI transactions. */
export interface Probe {
  /** For styling its lines. */
  readonly name: string;
  readonly label: string;
  readonly onByDefault: boolean;
  /**
   * Calls `log` with each event, in words. Returns the function that stops it.
   * A part with several chips gives each as a `source`, so that one's routine polls are told apart from another's.
   */
  listen(bench: Bench, log: (text: string, source?: string) => void): () => void;
}
