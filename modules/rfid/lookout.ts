/**
 * The reader's hot path: the polls that find nothing new, with no card on the reader or with one at rest.
 * It allocates nothing, and knows only the expected answers. Whatever else happens, it hands back to the driver.
 */

import type { Clock } from "../io/clock.js";
import { ANTENNA_ON } from "./chip-setup.js";
import { Handover, SHORT_FRAME, type IdlePoller } from "./chip.js";
import {
  burst,
  CLEAR_IRQS,
  FLUSH_FIFO,
  Irq,
  MF_CRYPTO1_ON,
  packed,
  packedWrite,
  Register,
  START_SEND,
  STOP,
  TRANSCEIVE,
  type Registers,
} from "./registers.js";
import { HLTA, REQA, WUPA } from "./selection.js";

/** An exchange takes 0.6 ms. One tick can be shorter than that, and two cannot. */
const ANSWER_MS = 2;
/** The pause after a poll. With it, a poll comes every 12 ms with no card, and every 14 ms with one. */
const GAP_MS = 10;

const LOAD_REQA = packedWrite(Register.FIFOData, REQA[0]);
const LOAD_WUPA = packedWrite(Register.FIFOData, WUPA[0]);

/** TxControlReg has a known value and comes last, so a status also proves that the chip and the bus are sound. */
const READ_STATUS = packed(...burst(Register.ComIrq, Register.Status2, Register.TxControl));
const STATUS_BITS = packed(0, Irq.Rx | Irq.Error | Irq.Timer, MF_CRYPTO1_ON, 0xff);
const SILENCE = packed(0, Irq.Timer, 0, ANTENNA_ON);
const CLEAN_ANSWER = packed(0, Irq.Rx, 0, ANTENNA_ON);

/**
 * With no card, a poll is a WUPA that nobody answers. With one, it is a REQA that nobody answers, a WUPA that somebody
 * does, and HLTA. Only a halted card does that, and the driver halted just one, so there is no need to select it.
 */
export class Lookout implements IdlePoller {
  /**
   * The polls until the driver's next full check of the chip. The driver counts its own polls here too, and the lookout
   * hands over when none is left. Set it to 0 to have that happen at the next poll.
   */
  pollsLeft = 0;
  readonly #registers: Registers;
  readonly #transact: (bytes: Uint8Array) => void;
  readonly #Timer: Clock["Timer"];
  readonly #timer: object;
  readonly #onHandover: (why: Handover) => void;
  /** Three views of one buffer: as a packed number, as a register write, and as a status read. */
  readonly #word = new Int32Array(1);
  readonly #write = new Uint8Array(this.#word.buffer, 0, 2);
  readonly #read = new Uint8Array(this.#word.buffer);
  #cardRests = false;
  /** What the timer does next. */
  #next = this.#askForNewCard;

  constructor(registers: Registers, { Timer }: Clock, onHandover: (why: Handover) => void) {
    this.#registers = registers;
    this.#transact = registers.transact;
    this.#Timer = Timer;
    this.#onHandover = onHandover;
    this.#timer = Timer.set(() => this.#next(), 1, 1);
    Timer.schedule(this.#timer);
  }

  /** Takes over the chip, which must be at rest, and polls at once. */
  start(cardRests: boolean): void {
    this.#cardRests = cardRests;
    this.#askForNewCard();
  }

  close(): void {
    this.#Timer.clear(this.#timer);
  }

  #askForNewCard(): void {
    if (--this.pollsLeft < 0) return this.#handOver(Handover.pollsDone);
    this.#next = this.#checkForNewCard;
    this.#wake(this.#cardRests ? LOAD_REQA : LOAD_WUPA);
  }

  #checkForNewCard(): void {
    this.#word[0] = READ_STATUS;
    this.#transact(this.#read);
    if ((this.#word[0] & STATUS_BITS) !== SILENCE) {
      this.#handOver((this.#word[0] & STATUS_BITS) === CLEAN_ANSWER ? Handover.newCard : Handover.disturbance);
    } else if (this.#cardRests) {
      this.#next = this.#checkRestingCard;
      this.#wake(LOAD_WUPA);
    } else {
      this.#next = this.#askForNewCard;
    }
  }

  /** It repeats the two lines that read the status, for speed: a shared method would cost every poll a call. */
  #checkRestingCard(): void {
    this.#word[0] = READ_STATUS;
    this.#transact(this.#read);
    if ((this.#word[0] & STATUS_BITS) !== CLEAN_ANSWER) return this.#handOver(Handover.restingCard);
    this.#next = this.#askForNewCard;
    // HLTA has no answer, so nothing waits for one.
    const registers = this.#registers;
    registers.write(Register.FIFOLevel, FLUSH_FIFO);
    registers.writeFifo(HLTA);
    registers.write(Register.BitFraming, START_SEND);
  }

  /** Sends REQA or WUPA. The timer then fires for the answer, and by repeating, after the gap. */
  #wake(load: number): void {
    const word = this.#word;
    const write = this.#write;
    const transact = this.#transact;
    word[0] = STOP;
    transact(write);
    word[0] = CLEAR_IRQS;
    transact(write);
    word[0] = load;
    transact(write);
    word[0] = TRANSCEIVE;
    transact(write);
    word[0] = SHORT_FRAME;
    transact(write);
    this.#Timer.schedule(this.#timer, ANSWER_MS, GAP_MS);
  }

  #handOver(why: Handover): void {
    this.#Timer.schedule(this.#timer);
    this.#onHandover(why);
  }
}
