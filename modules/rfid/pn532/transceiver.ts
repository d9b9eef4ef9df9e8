import type { Bytes } from "../../io/bytes.js";
import type { SPI } from "../../io/classes.js";
import { elapsedSince, type Clock } from "../../io/clock.js";
import { AUTHENTICATION, SHORT_FRAME, SILENCE, Timeout, WHOLE_BYTES, type Exchanger, type Outcome } from "../chip.js";
import { ReaderFault, type ReaderFaultKind } from "../errors.js";
import { WUPA } from "../selection.js";
import {
  ANTENNA_ON,
  CIU,
  IN_COMMUNICATE_THRU,
  READ_REGISTER,
  reading,
  Register,
  RF_CONFIGURATION,
  SETTINGS,
  WRITE_REGISTER,
  writing,
} from "./commands.js";
import { HostLink } from "./host-link.js";

/** A constant, like `SILENCE`, because a resting card's polls must not allocate. */
export const ANSWER = "answer";

/** The status of an InCommunicateThru, in its low six bits (user manual, section 7.1). Any other means damage. */
const Status = Object.freeze({ ok: 0x00, timeout: 0x01, collision: 0x06, overheated: 0x0d, overCurrent: 0x2d });

// Values of the CIU's Command register, and bits of Status2 and FIFOLevel.
const IDLE = 0x00;
const MF_AUTHENT = 0x0e;
const MF_CRYPTO1_ON = 0x08;
const FLUSH_FIFO = 0x80;

/** RFConfiguration's "various timings". The last byte, n, gives a card 50 µs × 2^n to answer: 0.8 ms, and 12.8 ms. */
const SHORT_TIMEOUT = Object.freeze([0x02, 0x00, 0x0b, 4]);
const LONG_TIMEOUT = Object.freeze([0x02, 0x00, 0x0b, 8]);

/** A short frame wakes cards, so Crypto1 must be off for it. */
const FOR_SHORT_FRAMES = writing([Register.Command, IDLE], [Register.Status2, 0], [Register.BitFraming, 7]);
const FOR_WHOLE_BYTES = writing([Register.Command, IDLE], [Register.BitFraming, 0]);
const UNKNOWN_FRAMING = 0;

/** The bytes of an authentication request go in the FIFO, in place of these zeros. */
const HANDSHAKE = writing(
  [Register.Command, IDLE],
  [Register.FIFOLevel, FLUSH_FIFO],
  ...new Array<readonly [number, number]>(12).fill([Register.FIFOData, 0]),
  [Register.Command, MF_AUTHENT],
);
const FIRST_REQUEST_BYTE = 8;
const HANDSHAKE_STATE = reading(Register.Command, Register.Status2);
/** A handshake takes 2 ms, and a card may be 1 ms late with each of its two answers. One more is for a short tick. */
const HANDSHAKE_MS = 5;

const READ_BACK = reading(
  ...SETTINGS.map(({ register }) => register),
  Register.TxControl,
  Register.RFCfg,
  Register.Status2,
);
/** Where those last three are in the response. */
const TX_CONTROL = SETTINGS.length;
const RF_CFG = TX_CONTROL + 1;
const STATUS_2 = TX_CONTROL + 2;

/**
 * Exchanges frames through InCommunicateThru, which passes them on as they are. The chip's own InListPassiveTarget
 * would not tell silence from noise, nor one card from several. An exchange is one command, after any that are needed
 * to prepare for it.
 */
export class Transceiver implements Exchanger {
  outcome: Outcome = SILENCE;
  waiting = false;
  authenticated = false;
  /** The driver is called when an exchange ends, so it has no need to ask often. */
  readonly nextPollMs = 100;
  /** Every exchange makes its own preparations. */
  readonly isAtRest = true;
  /** Called when an exchange or a command has ended. The lookout puts itself here while it polls. */
  onDone: () => void;
  /** The gain for the next exchange. */
  gain = 0;
  /** Set this to have the settings read back before the next exchange. */
  verifyWanted = false;
  readonly link: HostLink;
  readonly #clock: Clock;
  readonly #handshake = Uint8Array.from(HANDSHAKE);
  #busy = false;
  #fault: ReaderFaultKind | undefined;
  /** What to do with the next response. */
  #onResponse = this.#finish;
  // The exchange that is going on.
  #frame: Bytes = WUPA;
  #kind = SHORT_FRAME;
  #timeout = SHORT_TIMEOUT;
  #handshakeStart = 0;
  #handshakeIsLate = false;
  #lastWupaWasAnswered = false;
  // What the chip is set to.
  #chipFraming = UNKNOWN_FRAMING;
  #chipTimeout: Bytes | undefined;
  #chipGain: number | undefined;

  constructor(spi: SPI, clock: Clock, onDone: () => void) {
    this.#clock = clock;
    this.onDone = onDone;
    this.link = new HostLink(spi, clock, () => {
      if (this.link.fault) this.#fail(this.link.fault);
      else this.#onResponse();
    });
  }

  /** Whether the last exchange found the chip faulty. `poll` says how. */
  get failed(): boolean {
    return this.#fault !== undefined;
  }

  forgetState(): void {
    this.link.cancel();
    this.link.hurry = this.waiting = this.#busy = false;
    this.#fault = this.#chipTimeout = this.#chipGain = undefined;
    this.#chipFraming = UNKNOWN_FRAMING;
  }

  /** Starts a command that is no exchange with a card. Its response is then in the link's `data`. */
  command(code: number, data: Bytes): void {
    this.waiting = this.#busy = true;
    this.#onResponse = this.#finish;
    this.link.send(code, data);
  }

  send(frame: Bytes, timeout: number, kind: number): void {
    const isForMemory = timeout !== Timeout.selection;
    // A player is waiting from a new card's answer, or a memory command, until the next poll for cards.
    if (isForMemory) this.link.hurry = true;
    else if (kind === SHORT_FRAME) this.link.hurry = false;
    this.#frame = frame;
    this.#kind = kind;
    this.#timeout = isForMemory ? LONG_TIMEOUT : SHORT_TIMEOUT;
    this.waiting = this.#busy = true;
    this.#sendNextCommand();
  }

  poll(): boolean {
    if (this.#busy) return true;
    this.waiting = false;
    const fault = this.#fault;
    this.#fault = undefined;
    if (fault) throw new ReaderFault(fault);
    return false;
  }

  /** The response does not say how many bits its last byte has, but no card answers with one whole byte. */
  get answerIsNibble(): boolean {
    return this.link.length === 2;
  }

  takeAnswer(): Uint8Array {
    return this.link.data.subarray(1, this.link.length);
  }

  adoptAnswer(): void {
    this.link.hurry = true;
  }

  adoptExchange(): void {
    // The lookout's exchanges are made here, so this one is known already.
  }

  stopEncrypting(): void {
    // Preparing for a short frame does it.
  }

  /** Sends the first preparation that the exchange still needs, or else its frame. */
  #sendNextCommand(): void {
    const { link } = this;
    this.#onResponse = this.#sendNextCommand;
    if (this.gain !== this.#chipGain) {
      this.#chipGain = this.gain;
      // RxGain is bits 4 to 6. The others keep the value that the chip's firmware gives them for type A.
      link.send(WRITE_REGISTER, [CIU, Register.RFCfg, (this.gain << 4) | 0x09]);
    } else if (this.verifyWanted) {
      this.verifyWanted = false;
      this.#onResponse = this.#checkSettings;
      link.send(READ_REGISTER, READ_BACK);
    } else if (this.#timeout !== this.#chipTimeout) {
      this.#chipTimeout = this.#timeout;
      link.send(RF_CONFIGURATION, this.#timeout);
    } else if (this.#kind === AUTHENTICATION) {
      this.#startHandshake();
    } else if (this.#kind !== this.#chipFraming) {
      this.#chipFraming = this.#kind;
      link.send(WRITE_REGISTER, this.#kind === WHOLE_BYTES ? FOR_WHOLE_BYTES : FOR_SHORT_FRAMES);
    } else {
      this.#onResponse = this.#takeOutcome;
      link.send(IN_COMMUNICATE_THRU, this.#frame);
    }
  }

  #checkSettings(): void {
    const { data } = this.link;
    for (let i = 0; i < SETTINGS.length; i++) {
      const expected = SETTINGS[i];
      if (expected && ((data[i] as number) ^ expected.value) & expected.mask) return this.#fail("reset");
    }
    const fieldIsOn = ((data[TX_CONTROL] as number) & ANTENNA_ON) === ANTENNA_ON;
    const gain = ((data[RF_CFG] as number) >> 4) & 7;
    if (!fieldIsOn || gain !== this.#chipGain) return this.#fail("reset");
    if ((data[STATUS_2] as number) & MF_CRYPTO1_ON) this.#chipFraming = UNKNOWN_FRAMING;
    this.#sendNextCommand();
  }

  #takeOutcome(): void {
    const { data, length } = this.link;
    const status = length > 0 ? (data[0] as number) & 0x3f : undefined;
    if (status === Status.timeout) this.outcome = SILENCE;
    else if (status === Status.ok) this.outcome = ANSWER;
    else if (status === Status.collision) this.outcome = "collision";
    // For either of these, the chip has switched its field off.
    else if (status === Status.overheated || status === Status.overCurrent) return this.#fail("reset");
    else this.outcome = "damaged";

    if (this.#frame === WUPA) {
      const isAnswered = status !== Status.timeout;
      // A chip that has lost a setting hears silence too. It must be found out before a card is given up.
      if (this.#lastWupaWasAnswered && !isAnswered) this.verifyWanted = true;
      this.#lastWupaWasAnswered = isAnswered;
    }
    this.#finish();
  }

  /** Runs the CIU's MFAuthent. InDataExchange would do it only for a card that the chip has selected by itself. */
  #startHandshake(): void {
    const request = this.#frame;
    const writes = this.#handshake;
    let i;
    for (i = 0; i < request.length; ++i) writes[FIRST_REQUEST_BYTE + 3 * i] = request[i] as number;
    this.#onResponse = this.#handshakeStarted;
    this.link.send(WRITE_REGISTER, writes);
  }

  #handshakeStarted(): void {
    this.#handshakeStart = this.#clock.Time.ticks;
    this.#askAboutHandshake();
  }

  /** The time is taken before the question, so that a stall cannot make an early answer count as the last. */
  #askAboutHandshake(): void {
    this.#handshakeIsLate = elapsedSince(this.#clock, this.#handshakeStart) >= HANDSHAKE_MS;
    this.#onResponse = this.#checkHandshake;
    this.link.send(READ_REGISTER, HANDSHAKE_STATE);
  }

  #checkHandshake(): void {
    const { data } = this.link;
    const hasEnded = ((data[0] as number) & 0x0f) === IDLE;
    if (!hasEnded && !this.#handshakeIsLate) return this.#askAboutHandshake();
    // A card that refuses the key says nothing, and the CIU listens until it is stopped. A change of framing does that.
    if (!hasEnded) this.#chipFraming = UNKNOWN_FRAMING;
    this.authenticated = hasEnded && ((data[1] as number) & MF_CRYPTO1_ON) !== 0;
    this.outcome = hasEnded ? ANSWER : SILENCE;
    this.#finish();
  }

  #fail(fault: ReaderFaultKind): void {
    this.#fault = fault;
    this.#finish();
  }

  #finish(): void {
    this.#busy = false;
    this.onDone();
  }
}
