import { crc16, crc16OfWords, extendCrc, withCrc, type Bytes } from "../io/bytes.js";
import { AUTHENTICATION, Timeout, WHOLE_BYTES, type Exchanger } from "./chip.js";
import { CardError } from "./errors.js";
import { halt, selectFrames, selectKnown } from "./selection.js";
import { freezeTasks, type Task } from "./task.js";

/** The four-bit acknowledgement. Any other four bits are a NAK (MF1S50 datasheet, "MIFARE Classic ACK and NAK"). */
const ACK = 0x0a;
/** The NAKs for an invalid operation. The rest mean a parity, CRC or write error, or are an ACK that noise changed. */
const REFUSAL_NAKS = Object.freeze([0x0, 0x4]);
const READ = 0x30;
const CRC_AFTER_READ = crc16([READ]);
const AUTHENTICATION_MS = 3;
/** Tries of each step, and of each key. Even a right key fails now and then, so one failure proves nothing. */
const MAX_ATTEMPTS = 5;

/** Memory commands to one selected card. Any failure deselects a card, so this selects it again and retries. */
export class CardLink {
  /** Whether an answer was damaged, and the card was then selected again. So it was noise, and not the card leaving. */
  foundNoise = false;
  readonly #transceiver: Exchanger;
  readonly #uid: Uint8Array;
  #selected = true;
  /** The authentication that opened a Classic's sector. It is repeated whenever the card is selected again. */
  #login: Uint8Array | undefined;
  /** How often the step that is being tried has failed. */
  #failures = 0;
  #metDamage = false;

  constructor(transceiver: Exchanger, uid: Uint8Array) {
    this.#transceiver = transceiver;
    this.#uid = uid;
  }

  /** Runs `step`, and again after a transient error. It must be safe to repeat after it broke off at any point. */
  *retrying<Result>(step: () => Task<Result>): Task<Result> {
    this.#failures = 0;
    for (;;) {
      try {
        if (!this.#selected) yield this.restoreSession();
        return (yield step()) as Result;
      } catch (error) {
        this.#countFailure(error, MAX_ATTEMPTS);
      }
    }
  }

  /** Runs `step` just once. Returns `undefined` if it fails, as a command does that the card does not know. */
  *trying<Result>(step: () => Task<Result>): Task<Result | undefined> {
    try {
      if (!this.#selected) yield this.restoreSession();
      return (yield step()) as Result;
    } catch (error) {
      if (!(error instanceof CardError)) throw error;
      this.#selected = false;
      return undefined;
    }
  }

  /** Opens a Classic's sector with whichever of `keys` it takes, and returns that key. Every later retry uses it too. */
  *authenticate(command: number, block: number, keys: readonly Bytes[]): Task<Bytes> {
    this.#login = undefined;
    this.#failures = 0;
    let refusals = 0;
    for (;;) {
      const key = keys[refusals % keys.length] as Bytes;
      try {
        if (!this.#selected) yield this.restoreSession();
        const request = this.#authenticationRequest(command, block, key);
        // The first try usually works and a READ follows, so using its timeout saves setting it.
        this.#transceiver.send(request, refusals ? Timeout.authentication : Timeout.read, AUTHENTICATION);
        yield AUTHENTICATION_MS;
        if (this.#transceiver.authenticated) {
          this.#login = request;
          return key;
        }
        refusals++;
        // The keys are wrong only if the card was there each time to refuse them.
        throw new CardError(refusals === MAX_ATTEMPTS * keys.length ? "key" : "lost");
      } catch (error) {
        this.#countFailure(error, MAX_ATTEMPTS * keys.length);
      }
    }
  }

  /** Sends a command that is answered with `length` bytes and a CRC, typically after `typicalMs`. Returns the bytes. */
  *query(command: Bytes, length: number, typicalMs: number, timeout: number = Timeout.memory): Task<Uint8Array> {
    this.#transceiver.send(withCrc(command), timeout, WHOLE_BYTES);
    yield typicalMs;
    const answer = this.#takeAnswer(length + 2);
    if (crc16(answer) !== 0) throw new CardError("lost");
    return answer.slice(0, length);
  }

  /** READ: sixteen bytes, which are a Classic block or four pages. */
  read(address: number, typicalMs: number): Task<Uint8Array> {
    return this.query([READ, address], 16, typicalMs);
  }

  /**
   * READs each address, and joins the answers. It is `retrying` and `read` written out as one generator, for speed:
   * every tap of a game comes through here.
   */
  *readEach(addresses: readonly number[], typicalMs: number): Task<Uint8Array> {
    // Each answer's CRC is overwritten by the next answer, or cut off at the end.
    const words = new Uint16Array(8 * addresses.length + 1);
    const data = new Uint8Array(words.buffer);
    let done = 0;
    this.#failures = 0;
    while (done < addresses.length) {
      try {
        if (!this.#selected) yield this.restoreSession();
        this.#transceiver.send(readFrame(addresses[done] as number), Timeout.read, WHOLE_BYTES);
        yield typicalMs;
        data.set(this.#takeAnswer(18), 16 * done);
        const crcAt = 8 * done + 8;
        if (crc16OfWords(words, crcAt - 8, crcAt) !== words[crcAt]) throw new CardError("lost");
        done++;
        this.#failures = 0;
      } catch (error) {
        this.#countFailure(error, MAX_ATTEMPTS);
      }
    }
    return data.subarray(0, -2);
  }

  /** Sends a frame that is answered with an ACK, typically after `typicalMs`. */
  *command(frame: Bytes, typicalMs: number): Task {
    this.#transceiver.send(withCrc(frame), Timeout.memory, WHOLE_BYTES);
    yield typicalMs;
    this.#takeAck();
  }

  /** Sends the second part of INCREMENT, DECREMENT or RESTORE, which is answered only if it is refused. */
  *sendOperand(operand: Bytes): Task {
    this.#transceiver.send(withCrc(operand), Timeout.memory, WHOLE_BYTES);
    yield Timeout.memory / 10;
    if (this.#transceiver.outcome === "silence") return;
    this.#takeAck();
    throw new CardError("lost");
  }

  /** Notes that a step has failed. Throws the error again unless the step is worth another try. */
  #countFailure(error: unknown, maxAttempts: number): void {
    if (!(error instanceof CardError)) throw error;
    this.#selected = false;
    this.#failures++;
    if (!error.transient || this.#failures >= maxAttempts) throw error;
  }

  /** What MFAuthent needs: the command, the block, six bytes of key, and the UID's last four. */
  #authenticationRequest(command: number, block: number, key: Bytes): Uint8Array {
    if (key.length !== 6) throw new RangeError("A key has six bytes");
    const request = new Uint8Array(12);
    request[0] = command;
    request[1] = block;
    request.set(key, 2);
    request.set(this.#uid.subarray(-4), 8);
    return request;
  }

  /** Takes an answer of `length` bytes. Anything else is an error, and a NAK says which. */
  #takeAnswer(length: number): Uint8Array {
    const transceiver = this.#transceiver;
    if (transceiver.outcome !== "answer") {
      this.#metDamage ||= transceiver.outcome === "damaged";
      throw new CardError("lost");
    }
    const answer = transceiver.takeAnswer();
    if (answer.length === length) return answer;
    throw errorOf(transceiver.answerIsNibble ? answer[0] : undefined);
  }

  #takeAck(): void {
    const answer = this.#takeAnswer(1);
    if (!this.#transceiver.answerIsNibble) throw new CardError("lost");
    if (((answer[0] as number) & 0x0f) !== ACK) throw errorOf(answer[0]);
  }

  /** Selects the card again, and opens the sector that was open. */
  private *restoreSession(): Task {
    yield* halt(this.#transceiver);
    if ((yield* selectKnown(this.#transceiver, selectFrames(this.#uid))) !== "answer") throw new CardError("lost");
    this.foundNoise = this.#metDamage;
    if (this.#login) {
      this.#transceiver.send(this.#login, Timeout.authentication, AUTHENTICATION);
      yield AUTHENTICATION_MS;
      // This key has worked before, so it is not the key that is wrong.
      if (!this.#transceiver.authenticated) throw new CardError("lost");
    }
    this.#selected = true;
  }
}

/** The error for an answer that was not the one expected. `nak` is its four bits, if that is all it had. */
function errorOf(nak: number | undefined): CardError {
  return new CardError(nak !== undefined && REFUSAL_NAKS.includes(nak & 0x0f) ? "refused" : "lost");
}

/** A READ and its CRC. It is `withCrc([READ, address])` in a quarter of the time. */
function readFrame(address: number): Uint8Array {
  const crc = extendCrc(CRC_AFTER_READ, address);
  return Uint8Array.of(READ, address, crc, crc >> 8);
}

freezeTasks(CardLink);
