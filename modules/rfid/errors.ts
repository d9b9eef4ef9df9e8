/**
 * - `dead`: nothing answers on the bus.
 * - `reset`: the chip has lost its configuration, as after a supply spike.
 * - `stuck`: its registers answer, but its commands never finish.
 */
export type ReaderFaultKind = "dead" | "reset" | "stuck";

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

export type CardErrorCode = keyof typeof CARD_ERRORS;

export class CardError extends Error {
  readonly code: CardErrorCode;

  constructor(code: CardErrorCode) {
    super(CARD_ERRORS[code]);
    this.code = code;
  }

  /** Whether the same work may succeed if it is tried again while the card lies there. */
  get transient(): boolean {
    return this.code === "lost" || this.code === "reader" || this.code === "unverified";
  }
}
