import { silently, type Verbs } from "../lines/verb.js";
import { LineError, quoted, readChoice, readHex, readNumber } from "../lines/words.js";

export const MAX_WAIT_MS = 86_400_000;
const CONSOLE_REPLY_MS = 1000;
const MAX_KEY_LENGTH = 15;

/** The lines that every game understands, besides `expect` and `fault`, which depend on its parts. */
export const MACHINE_VERBS: Verbs = {
  wait: {
    usage: "MS",
    read: ([word = ""]) => {
      const ms = readNumber("MS", word, 0, MAX_WAIT_MS);
      return silently((bench) => bench.advance(ms));
    },
  },
  "power-cycle": { usage: "", read: () => silently((bench) => bench.powerOn()) },
  power: {
    usage: "on|off",
    read: ([word = ""]) => {
      if (readChoice("switch position", word, ["on", "off"]) === "off") return silently((bench) => bench.powerOff());
      return silently((bench) => bench.powered || bench.powerOn());
    },
  },
  console: {
    usage: "TEXT",
    verbatim: true,
    read: ([text = ""]) =>
      silently((bench) => {
        bench.terminal.type(text);
        bench.advance(CONSOLE_REPLY_MS);
      }),
  },
  type: { usage: "TEXT [...]", read: (words) => silently((bench) => bench.terminal.type(words.join(" "))) },
  stored: {
    usage: "KEY HEX",
    read: ([key = "", hex = ""]) => {
      if (key.length > MAX_KEY_LENGTH)
        throw new LineError(`${quoted(key)} is longer than ${MAX_KEY_LENGTH} characters`);
      const value = Uint8Array.from(readHex("HEX", hex));
      return silently((bench) => bench.board.flash.contents.set(key.toLowerCase(), value));
    },
  },
  show: { usage: "", onlyLooks: true, read: () => (bench) => bench.snapshot() },
};
