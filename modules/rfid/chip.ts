/**
 * What a reader's chip must do for `PollingReader`: start, exchange one frame with a card, and poll while nothing
 * happens. Selecting cards, tracking them and working on their memory are the same for every chip.
 */

import type { Bytes } from "../io/bytes.js";
import type { Digital, SPI } from "../io/classes.js";
import type { Clock } from "../io/clock.js";
import type { Task } from "./task.js";

/** How an exchange ended. `silence` is a clean timeout, and only that is evidence that no card is there. */
export type Outcome = "answer" | "silence" | "collision" | "damaged";

/** Preloaded code copies a string literal each time that it meets one, so the idle poll uses this instead. */
export const SILENCE = "silence";

/** The least time that the chip listens for an answer, in steps of 100 µs. A READ may take 5 ms, and a write 10. */
export const Timeout = Object.freeze({ selection: 4, authentication: 30, read: 50, memory: 120 });

// The kinds of frame. For speed, each number is also the register write that starts such a frame on an MFRC522.
/** BitFramingReg: StartSend. */
export const WHOLE_BYTES = 0x801a;
/** Seven bits, as REQA and WUPA have. BitFramingReg: StartSend, and TxLastBits of 7. */
export const SHORT_FRAME = 0x871a;
/** A request for the chip's Crypto1 handshake. A wrong key gives only a timeout. CommandReg: MFAuthent. */
export const AUTHENTICATION = 0x0e02;

/** ISO/IEC 14443-3 gives a card 5 ms to power up in a new field. One more allows for a short first timer tick. */
export const CARD_WAKE_MS = 6;
/** Waits after a reset for the chip to take its configuration. Some clones are slow to start. */
export const START_WAITS_MS = Object.freeze([2, 8, 40, 150, 250, 250, 250, 250]);
export const STARTS_BEFORE_DEAD = 4;

/** Why the lookout has stopped. They are numbers because XS copies a string literal each time that it meets one. */
export const Handover = Object.freeze({
  pollsDone: 0,
  /** A new card has answered cleanly. */
  newCard: 1,
  /** The look for a new card met neither that nor silence. The chip still holds the outcome. */
  disturbance: 2,
  /** The resting card did not answer cleanly. The chip still holds the outcome. */
  restingCard: 3,
} as const);
export type Handover = (typeof Handover)[keyof typeof Handover];

/**
 * Sends one frame at a time and reports how it ended.
 * A task sends, and then yields the time that the exchange usually takes. It is resumed once there is an `outcome`.
 */
export interface Exchanger {
  /** How the last exchange ended. */
  readonly outcome: Outcome;
  /** Whether an exchange has been started, and `poll` has not yet seen its end. */
  readonly waiting: boolean;
  /** Milliseconds until the next `poll` of an exchange that is still going on. */
  readonly nextPollMs: number;
  /** Whether the last exchange has left the chip as the lookout needs it. */
  readonly isAtRest: boolean;
  /** Whether the last `AUTHENTICATION` succeeded. */
  readonly authenticated: boolean;
  /** Whether the answer is the four bits of an ACK or NAK. */
  readonly answerIsNibble: boolean;
  /** Starts an exchange. The frame has its CRC already, and the answer keeps its own. */
  send(frame: Bytes, timeout: number, kind: number): void;
  /** Whether the exchange is still going on. Throws a `ReaderFault` if the chip has failed. */
  poll(): boolean;
  /** The card's answer. The next exchange overwrites it, so copy what is to be kept. */
  takeAnswer(): Uint8Array;
  /** Has Crypto1 off before the next REQA or WUPA. */
  stopEncrypting(): void;
  /** Takes over an exchange that the lookout has started. `poll` then gives its outcome. */
  adoptExchange(): void;
  /** Takes over after a clean answer to the lookout, which need not be read. */
  adoptAnswer(): void;
  /** Forgets what is known of the chip's state. Call it when the chip has failed, or is being reset. */
  forgetState(): void;
}

/** Resets and configures the chip, and checks that the configuration is still there. */
export interface Setup {
  /** The chip's version byte, for reports only. */
  readonly version: number | undefined;
  /** False if the last pulse on the reset pin had no effect. */
  readonly resetPinWorks: boolean;
  /** Resets and configures the chip. It calls `onSlow` if that takes too long, and in the end throws a `ReaderFault`. */
  start(gain: number, onSlow: () => void): Task;
  /** Sets the receiver's gain for the next exchange. */
  applyGain(gain: number): void;
  /** If the chip has lost any setting, this or the next exchange throws a `ReaderFault`. */
  verify(): void;
  /** Switches the RF field off and on, which resets every card on the reader. */
  cycleField(): Task;
  /** Switches the RF field off for good. */
  close(): void;
}

/** The lookout: it makes the polls that find nothing new, without allocating, and hands all else back to the driver. */
export interface IdlePoller {
  /** The polls until it hands over for a full check of the chip. Set it to 0 to have that happen at the next poll. */
  pollsLeft: number;
  /** Takes over the chip, which must be at rest, and polls at once. */
  start(cardRests: boolean): void;
  close(): void;
}

export interface Chip {
  readonly setup: Setup;
  readonly transceiver: Exchanger;
  readonly lookout: IdlePoller;
}

/** What a chip's code is given by the driver. */
export interface ChipWiring {
  readonly spi: SPI;
  readonly resetPin: Digital | undefined;
  readonly clock: Clock;
  /** For the lookout to call when it has stopped. */
  readonly onHandover: (why: Handover) => void;
  /** Has `poll` called at once. It is for a chip that watches its exchanges on a timer of its own. */
  readonly onExchangeDone: () => void;
}

export type ChipOpener = (wiring: ChipWiring) => Chip;
