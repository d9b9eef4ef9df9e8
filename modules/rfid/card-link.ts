import { concatBytes, crc16, withCrc, type Bytes } from "../io/bytes.js";
import { CardError } from "./errors.js";
import { halt, selectFrames, selectKnown } from "./selection.js";
import { freezeTasks, subtask, type Task } from "./task.js";
import { Patience, type Transceiver } from "./transceiver.js";

const ACK = 0x0a;
/** The other NAKs mean "I heard that wrong" or "my write failed", or are an ACK that noise has changed. */
const REFUSALS = Object.freeze([0x0, 0x4]);
const READ = 0x30;
const HANDSHAKE_MS = 3;
/** A right key fails now and then too, so one failure proves nothing. */
const ATTEMPTS = 5;

/** Memory commands to one selected card. Any failure deselects a card, so this selects it again and retries. */
export class CardLink {
  readonly #link: Transceiver;
  readonly #uid: Uint8Array;
  #selected = true;
  #authentication: Bytes | undefined;
  #authenticated = false;
  #keyHasWorked = false;

  constructor(link: Transceiver, uid: Uint8Array) {
    this.#link = link;
    this.#uid = uid;
  }

  /** `step` must be safe to run again after it broke off at any point. */
  *retrying<Result>(step: () => Task<Result>): Task<Result> {
    let keyFailures = 0;
    for (let attempt = 1; ; attempt++) {
      try {
        if (!this.#selected || (this.#authentication && !this.#authenticated)) yield* subtask(this.restoreSession());
        return yield* subtask(step());
      } catch (error) {
        if (!(error instanceof CardError)) throw error;
        this.#selected = false;
        if (error.code === "key") keyFailures++;
        else if (!error.transient) throw error;
        if (attempt < ATTEMPTS) continue;
        // A key is wrong only if it has never worked, and the card was there each time to refuse it.
        throw error.code === "key" && (keyFailures < ATTEMPTS || this.#keyHasWorked) ? new CardError("lost") : error;
      }
    }
  }

  /** The next step, and every retry, first authenticates with this command, block and key. */
  useKey(request: Bytes | undefined): void {
    this.#authentication = request && concatBytes(request, this.#uid.subarray(-4));
    this.#authenticated = this.#keyHasWorked = false;
  }

  /** Sends a command that is answered with `length` bytes. */
  *ask(command: Bytes, length: number): Task<Uint8Array> {
    this.#send(command);
    yield length > 8 ? 3 : 2;
    const answer = this.#takeAnswer();
    if (answer.length !== length + 2 || crc16(answer) !== 0) throw new CardError("lost");
    return answer.subarray(0, length);
  }

  /** Sixteen bytes: a Classic block, or four pages. */
  read(address: number): Task<Uint8Array> {
    return this.ask([READ, address], 16);
  }

  /** Sends a command that is answered with an ACK. */
  *tell(command: Bytes, usualMs: number): Task {
    this.#send(command);
    yield usualMs;
    this.#takeAnswer();
    if (!this.#link.answerIsNibble) throw new CardError("lost");
  }

  /** Sends a frame that is answered only if it is refused. */
  *tellUnanswered(operand: Bytes): Task {
    this.#send(operand);
    yield Patience.memory / 10;
    if (this.#link.outcome === "silence") return;
    this.#takeAnswer();
    throw new CardError("lost");
  }

  #send(command: Bytes): void {
    this.#link.send(withCrc(command), Patience.memory);
  }

  #takeAnswer(): Uint8Array {
    if (this.#link.outcome !== "answer") throw new CardError("lost");
    const answer = this.#link.takeAnswer();
    const nibble = (answer[0] ?? 0) & 0x0f;
    if (this.#link.answerIsNibble && nibble !== ACK)
      throw new CardError(REFUSALS.includes(nibble) ? "refused" : "lost");
    return answer;
  }

  private *restoreSession(): Task {
    if (!this.#selected) {
      this.#authenticated = false;
      yield* halt(this.#link);
      if ((yield* selectKnown(this.#link, selectFrames(this.#uid))) !== "answer") throw new CardError("lost");
      this.#selected = true;
    }
    if (!this.#authentication || this.#authenticated) return;
    this.#link.authenticate(this.#authentication);
    yield HANDSHAKE_MS;
    if (!this.#link.authenticated) throw new CardError("key");
    this.#authenticated = this.#keyHasWorked = true;
  }
}

freezeTasks(CardLink);
