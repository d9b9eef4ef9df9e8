import type { Bytes } from "../io/bytes.js";
import { ANTENNA_ON, diagnose } from "./chip-setup.js";
import { AUTHENTICATION, SILENCE, Timeout, type Exchanger, type Outcome } from "./chip.js";
import { ReaderFault } from "./errors.js";
import {
  burst,
  CLEAR_IRQS,
  FLUSH_FIFO,
  Irq,
  MAX_FRAME,
  MF_CRYPTO1_ON,
  packed,
  packedWrite,
  Register,
  STOP,
  TRANSCEIVE,
  type Registers,
} from "./registers.js";

const { Rx: RX_IRQ, Idle: IDLE_IRQ, Timer: TIMER_IRQ } = Irq;

const EMPTY_FIFO = packedWrite(Register.FIFOLevel, FLUSH_FIFO);
/** It takes its value afterwards, in the second byte. */
const SET_TIMEOUT = packedWrite(Register.TReloadLow, 0);

/** ErrorReg: CollErr. */
const COLLISION_ERROR = 0x08;
/** ErrorReg: BufferOvfl, CollErr, ParityErr and ProtocolErr. */
const ANY_ERROR = 0x1b;
/** ControlReg: RxLastBits. */
const RX_LAST_BITS = 0x07;

/**
 * How many polls follow at once when an exchange is not quite done. Enrolling a sticker takes twenty exchanges, and
 * waiting for a whole timer tick after each would make it too slow for a quick swipe. Their bus time is just over a tick.
 */
const QUICK_POLLS = 30;
/** Further polls, a millisecond or more apart, after which the chip's own timer should long since have ended the wait. */
const SLOW_POLLS = 25;

/**
 * The registers that a poll reads. TxControlReg has a known value and comes last, so
 * every poll also proves that the chip and the bus were sound while it was read.
 */
const STATUS = burst(
  Register.ComIrq,
  Register.Error,
  Register.FIFOLevel,
  Register.Control,
  Register.Status2,
  Register.TxControl,
);
/** Where each of those is in the reply. */
const [COM_IRQ, ERROR, FIFO_LEVEL, CONTROL, STATUS_2, TX_CONTROL] = [1, 2, 3, 4, 5, 6] as const;
const STATUS_START = packed(...STATUS.slice(0, 4));
const STATUS_END = packed(...STATUS.slice(4));

/** What the chip is doing between exchanges, which decides what the next one needs first. */
const IDLE = 0;
/** After an answer, Transceive waits for the next StartSend. */
const READY_TO_SEND = 1;
/** After a timeout it is still listening, and has to be stopped. So has a chip of which nothing is known. */
const BUSY = 2;

/**
 * Sends one frame at a time and reports how it ended. It tracks the chip's state to skip needless writes.
 * A task sends, and then yields the time that the exchange usually takes. It is resumed once there is an `outcome`.
 *
 * Every exchange of a tap runs through here, so it makes its transactions from `packed` numbers, with no call between.
 */
export class Transceiver implements Exchanger {
  /** How the last exchange ended. */
  outcome: Outcome = SILENCE;
  /** Whether an exchange has been started, and `poll` has not yet seen its end. */
  waiting = false;
  readonly #registers: Registers;
  readonly #transact: (bytes: Uint8Array) => void;
  /** Two views of one buffer: as a packed number, and as a register write. */
  readonly #word = new Int32Array(1);
  readonly #write = new Uint8Array(this.#word.buffer, 0, 2);
  /** Likewise for the status, which stays here until the next poll. */
  readonly #statusWords = new Int32Array(2);
  readonly #status = new Uint8Array(this.#statusWords.buffer, 0, STATUS.length);
  #chipState = BUSY;
  /** The bit of ComIrqReg that ends the exchange: RxIRq, or IdleIRq for MFAuthent. */
  #doneIrq: number = RX_IRQ;
  #fifoEmpty = false;
  #timeout = 0;
  #polls = 0;

  constructor(registers: Registers) {
    this.#registers = registers;
    this.#transact = registers.transact;
  }

  /** Forgets what is known of the chip's state. Call it when the chip has failed, or is being reset. */
  forgetState(): void {
    this.#chipState = BUSY;
    this.#fifoEmpty = this.waiting = false;
    this.#status[STATUS_2] = 0;
    this.#timeout = 0;
  }

  /** Whether the last exchange has left the chip as the lookout needs it: ready for a short frame, with nothing to undo. */
  get isAtRest(): boolean {
    return this.#fifoEmpty && this.#chipState === BUSY && !this.#encrypting && this.#timeout === Timeout.selection;
  }

  /** Takes over an exchange that the lookout has started. `poll` then gives its outcome. */
  adoptExchange(): void {
    this.#fifoEmpty = false;
    this.#polls = 0;
    this.waiting = true;
  }

  /** Takes over after a clean answer to the lookout, which need not be read. */
  adoptAnswer(): void {
    this.outcome = "answer";
    this.#chipState = READY_TO_SEND;
    this.#fifoEmpty = false;
  }

  /** Starts an exchange: sets the timeout, clears the interrupts, puts `frame` in the FIFO, and starts it as `kind`. */
  send(frame: Bytes, timeout: number, kind: number): void {
    const word = this.#word;
    const write = this.#write;
    const transact = this.#transact;
    if (this.#chipState === BUSY) {
      word[0] = STOP;
      transact(write);
    }
    if (timeout !== this.#timeout) {
      word[0] = SET_TIMEOUT;
      write[1] = timeout;
      transact(write);
      this.#timeout = timeout;
    }
    word[0] = CLEAR_IRQS;
    transact(write);
    if (!this.#fifoEmpty) {
      word[0] = EMPTY_FIFO;
      transact(write);
    }
    this.#registers.writeFifo(frame);
    if (this.#chipState !== READY_TO_SEND && kind !== AUTHENTICATION) {
      word[0] = TRANSCEIVE;
      transact(write);
    }
    word[0] = kind;
    transact(write);

    this.#doneIrq = kind === AUTHENTICATION ? IDLE_IRQ : RX_IRQ;
    this.#chipState = BUSY;
    this.#fifoEmpty = false;
    this.#polls = 0;
    this.waiting = true;
  }

  /** Reads the status of the exchange that is `waiting`. Returns whether it is still going on. */
  poll(): boolean {
    const status = this.#status;
    this.#statusWords[0] = STATUS_START;
    this.#statusWords[1] = STATUS_END;
    this.#transact(status);
    if (status[TX_CONTROL] !== ANTENNA_ON) throw diagnose(status[TX_CONTROL]);

    // A late poll can find both bits set, and then the answer counts.
    if ((status[COM_IRQ] as number) & this.#doneIrq) {
      if ((status[ERROR] as number) & ANY_ERROR || (status[FIFO_LEVEL] as number) > MAX_FRAME) {
        this.outcome = (status[ERROR] as number) & COLLISION_ERROR ? "collision" : "damaged";
      } else {
        this.outcome = "answer";
        this.#chipState = this.#doneIrq === RX_IRQ ? READY_TO_SEND : IDLE;
      }
    } else if ((status[COM_IRQ] as number) & TIMER_IRQ) {
      this.outcome = SILENCE;
    } else {
      if (++this.#polls > QUICK_POLLS + SLOW_POLLS) throw new ReaderFault("stuck");
      return true;
    }
    this.#fifoEmpty = status[FIFO_LEVEL] === 0;
    this.waiting = false;
    return false;
  }

  /** Milliseconds until the next `poll` of an exchange that is still going on. */
  get nextPollMs(): number {
    return this.#polls <= QUICK_POLLS ? 0 : 1;
  }

  /** Whether the last `AUTHENTICATION` succeeded. */
  get authenticated(): boolean {
    return this.outcome === "answer" && this.#encrypting;
  }

  /** Switches Crypto1 off. Left on, it would garble every later poll. */
  stopEncrypting(): void {
    if (!this.#encrypting) return;
    this.#registers.write(Register.Status2, 0);
    this.#status[STATUS_2] = 0;
  }

  /** Whether the answer is the four bits of an ACK or NAK. */
  get answerIsNibble(): boolean {
    return this.#status[FIFO_LEVEL] === 1 && ((this.#status[CONTROL] as number) & RX_LAST_BITS) === 4;
  }

  /** Reads the card's answer out of the FIFO. The next exchange overwrites it, so copy what is to be kept. */
  takeAnswer(): Uint8Array {
    const count = this.#status[FIFO_LEVEL] as number;
    this.#fifoEmpty = true;
    return count ? this.#registers.readFifo(count) : new Uint8Array(0);
  }

  get #encrypting(): boolean {
    return ((this.#status[STATUS_2] as number) & MF_CRYPTO1_ON) !== 0;
  }
}
