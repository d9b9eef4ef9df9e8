import { LineError, quoted, readChoice, readHex, readNumber } from "./words.js";

/** An option that a verb has asked for. */
export interface AskedOption {
  readonly key: string;
  /** As the line gives it, or else its default, if it has one. */
  readonly value: string | undefined;
  readonly choices?: readonly string[];
  /** It says how long a fault lasts. */
  readonly isDuration?: boolean;
}

/** A line's `key=value` words. After its verb has asked for those it knows, `finish` refuses the rest. */
export class Options {
  readonly #values = new Map<string, string>();
  /** Each key that was asked for, as a line would give it by default. */
  readonly known: string[] = [];
  /** The same, for a form or a description. */
  readonly asked: AskedOption[] = [];

  constructor(words: readonly string[]) {
    for (const word of words) {
      const equals = word.indexOf("=");
      if (equals < 1) throw new LineError(`expected key=value, with no spaces around the =, not ${quoted(word)}`);
      const key = word.slice(0, equals).toLowerCase();
      if (this.#values.has(key)) throw new LineError(`${quoted(key)} is given twice`);
      this.#values.set(key, word.slice(equals + 1));
    }
  }

  number(key: string, defaultValue: number, min: number, max: number, { isDuration = false } = {}): number {
    const word = this.#take({ key, value: String(defaultValue), isDuration });
    return word === undefined ? defaultValue : readNumber(key, word, min, max);
  }

  optionalNumber(key: string, min: number, max: number): number | undefined {
    const word = this.#take({ key, value: undefined }, "N");
    return word === undefined ? undefined : readNumber(key, word, min, max);
  }

  text(key: string): string | undefined {
    return this.#take({ key, value: undefined }, "…");
  }

  required(key: string): string {
    const word = this.text(key);
    if (word === undefined) throw new LineError(`this line needs ${key}=`);
    return word;
  }

  hex(key: string, length?: number): number[] | undefined {
    const word = this.#take({ key, value: undefined }, "HEX");
    return word === undefined ? undefined : sized(key, readHex(key, word), length);
  }

  byte(key: string, defaultValue: number): number {
    const word = this.#take({ key, value: defaultValue.toString(16).padStart(2, "0") });
    return word === undefined ? defaultValue : (sized(key, readHex(key, word), 1)[0] ?? defaultValue);
  }

  /** Every option such as `block4=HEX`, by its number. `stems` are the words that the number may follow. */
  numberedHex(stems: readonly string[]): Map<number, number[]> {
    this.known.push(...stems.map((stem) => `${stem}N=HEX`));
    const found = new Map<number, number[]>();
    for (const [key, word] of this.#values) {
      const [, stem = "", digits] = /^([a-z]+)(\d{1,9})$/.exec(key) ?? [];
      if (!stems.includes(stem)) continue;
      if (found.has(Number(digits))) throw new LineError(`${stem} ${Number(digits)} is given twice`);
      found.set(Number(digits), readHex(key, word));
      this.#values.delete(key);
    }
    return found;
  }

  /** The first choice is the default. */
  choice<Choice extends string>(key: string, choices: readonly Choice[]): Choice {
    const word = this.#take({ key, value: choices[0], choices }, choices.join("|"));
    return readChoice(key, word ?? choices[0] ?? "", choices);
  }

  finish(): void {
    const [key] = this.#values.keys();
    if (key === undefined) return;
    throw new LineError(`unknown option ${quoted(key)}; this line takes ${this.known.join(" ") || "none"}`);
  }

  /** `option` has the default for its value, and `hint` is what a message shows after the key. */
  #take(option: AskedOption, hint = option.value): string | undefined {
    const { key } = option;
    const word = this.#values.get(key);
    this.known.push(`${key}=${hint}`);
    this.asked.push({ ...option, value: word ?? option.value });
    this.#values.delete(key);
    return word;
  }
}

function sized(key: string, bytes: number[], length: number | undefined): number[] {
  if (length === undefined || bytes.length === length) return bytes;
  throw new LineError(`${key} must have ${2 * length} hex digits, not ${2 * bytes.length}`);
}
