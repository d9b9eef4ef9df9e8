import type { Tune } from "../buzzer/tune.js";
import { plainText } from "../io/bytes.js";
import { Alarm } from "../io/clock.js";
import type { Parts } from "../machine/parts.js";
import type { Services } from "../machine/services.js";

/** Whichever of these the machine has. */
export type SignParts = Partial<Pick<Parts, "matrix" | "leds" | "buzzer">>;

/** Something to tell the person at the machine. */
export interface Message {
  /** A few words, for the matrix. */
  readonly brief: string;
  /** Whole sentences, for the console and the simulators. */
  readonly full: string;
}

// These are not made with `tune`, which would bring the buzzer's driver to a machine that has none.
const note = (hz: number, ms: number): Tune[number] => Object.freeze({ hz, ms });
const ACCEPTED: Tune = Object.freeze([note(1319, 90)]);
const REFUSED: Tune = Object.freeze([note(262, 300)]);
const DONE: Tune = Object.freeze([note(1047, 90), note(1319, 90), note(1568, 200)]);

const ANSWER_MS = 700;
/** Longer than anybody waits. */
const UNTIL_REPLACED_MS = 0x3fffffff;

/** Enrolment's voice. It only plays over the game's backgrounds, so they are still there afterwards. */
export class Signs {
  readonly #parts: SignParts;
  readonly #console: Services["console"];
  readonly #lightAlarm: Alarm;
  #question: Message | undefined;
  #refusal: Message | undefined;

  constructor(parts: SignParts, { clock, console }: Services) {
    this.#parts = parts;
    this.#console = console;
    this.#lightAlarm = new Alarm(clock, () => this.#showWaiting());
  }

  /** What is being asked, after the reason why the last card was refused. */
  get prompt(): string {
    return [this.#refusal?.full, this.#question?.full].filter(Boolean).join(" ");
  }

  /** Asks again and again, until the next question or `finish`. */
  ask(question: Message): void {
    this.#question = question;
    this.#refusal = undefined;
    this.tell(question.full);
    this.#parts.matrix?.cover(question.brief);
    if (!this.#lightAlarm.armed) this.#showWaiting();
  }

  accept(): void {
    this.#answer("green", ACCEPTED);
  }

  /** Gives the reason once, and then goes back to any question. */
  refuse(reason: Message): void {
    this.#refusal = reason;
    this.tell(reason.full);
    this.#parts.matrix?.say(reason.brief);
    this.#answer("red", REFUSED);
  }

  /** Gives the outputs back to the game. */
  finish(succeeded: boolean): void {
    const { matrix, leds, buzzer } = this.#parts;
    this.#question = undefined;
    this.#refusal = undefined;
    this.#lightAlarm.cancel();
    matrix?.cover(undefined);
    leds?.play(succeeded ? { green: "on" } : {}, ANSWER_MS);
    if (succeeded) buzzer?.play(DONE);
  }

  /** Prints on the console only. */
  tell(text: string): void {
    this.#console.print(plainText(text));
  }

  #answer(led: "red" | "green", sound: Tune): void {
    this.#parts.leds?.play({ [led]: "on" }, ANSWER_MS);
    this.#parts.buzzer?.play(sound);
    this.#lightAlarm.set(ANSWER_MS);
  }

  #showWaiting(): void {
    if (this.#question) this.#parts.leds?.play({ yellow: "flash" }, UNTIL_REPLACED_MS);
  }
}
