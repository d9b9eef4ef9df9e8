/**
 * How a reader's chip has failed.
 *
 * - `dead`: nothing answers on the bus.
 * - `reset`: the chip has lost its configuration, as after a supply spike.
 * - `stuck`: its registers answer, but its commands never finish.
 */
export type ReaderFaultKind = "dead" | "reset" | "stuck";

/**
 * Thrown inside the driver when the chip has failed. The driver catches it, and resets the chip.
 *
 * @internal
 */
export class ReaderFault extends Error {
  readonly kind: ReaderFaultKind;

  constructor(kind: ReaderFaultKind) {
    super(`RFID reader ${kind}`);
    this.kind = kind;
  }
}

const CARD_ERRORS = Object.freeze({
  gone: "the card has left the reader",
  lost: "the card stopped answering",
  reader: "the reader failed",
  unverified: "the card did not keep what was written",
  key: "the card does not accept that key",
  refused: "the card refused the command",
  protected: "that block or page is never written",
  unsupported: "this kind of card has no such memory",
  value: "the block does not hold the expected value",
});

/** Why work on a card failed. */
export type CardErrorCode = keyof typeof CARD_ERRORS;

/** A failure of work on a card's memory. */
export class CardError extends Error {
  /** Why it failed. The `message` says the same in words. */
  readonly code: CardErrorCode;

  /** Makes the error for `code`, with its message. */
  constructor(code: CardErrorCode) {
    super(CARD_ERRORS[code]);
    this.code = code;
  }

  /** Whether the same work may succeed if it is tried again while the card lies there. */
  get transient(): boolean {
    return this.code === "lost" || this.code === "reader" || this.code === "unverified";
  }
}

/**
 * Whether the card itself has refused a command, with a NAK.
 *
 * @internal
 */
export function isRefusal(error: unknown): boolean {
  return error instanceof CardError && error.code === "refused";
}
