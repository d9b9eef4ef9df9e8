import type { Snapshot } from "../../../../modules/machine/definition.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import type { Panel } from "../../extension/panel.js";
import { changing, duration, share, type Injection } from "../../lines/fault.js";
import { silently, thenWait, type Action } from "../../lines/verb.js";
import { asWord, LineError, quoted } from "../../lines/words.js";
import { Computer } from "./computer.js";
import { Listener, type Fields } from "./listener.js";

/** The computer at the far end of a bench's link. */
export function computerOf(bench: Bench): Computer {
  return bench.stateOf(linkExtension);
}

function listenerOf(bench: Bench): Listener | undefined {
  const { program } = computerOf(bench);
  return program instanceof Listener ? program : undefined;
}

function readFields(words: readonly string[]): Fields {
  const entries = words.map((word): [string, string] => {
    const [, key, value] = /^([a-z]+)=([\w-]+)$/.exec(word) ?? [];
    if (key && value) return [key, value];
    throw new LineError(`the link takes key=value, with a key of small letters and no marks, not ${quoted(word)}`);
  });
  return Object.fromEntries(entries);
}

/** The scenario lines that would write a file again. */
function fileLines(name: string, text: string): string[] {
  const [first = "", ...others] = text.trim().split("\n");
  const words = (line: string): string => `${asWord(name)} ${asWord(line)}`;
  return [`station-file ${words(first)}`, ...others.map((line) => `station-line ${words(line)}`)];
}

export const linkExtension: PartExtension<Computer> = {
  name: "link",
  attach: ({ board: { cable, clock } }) => new Computer(cable, clock, () => new Listener(clock)),

  fields(bench): Snapshot {
    const listener = listenerOf(bench);
    if (!listener) return {};
    const { events, lastEvent = null, lastState = null } = listener;
    return { link: { events, event: lastEvent, state: lastState } };
  },

  verbs: {
    poll: {
      usage: "[key=value ...]",
      read(words): Action {
        const fields = readFields(words);
        return thenWait((bench) => {
          const listener = listenerOf(bench);
          if (listener) listener.poll(fields);
          else if (bench.powered)
            throw new LineError(`${bench.game.name} has a program of its own, which does the polling`);
        });
      },
    },
    "station-file": {
      usage: "NAME TEXT",
      read: ([name = "", text = ""]) => silently((bench) => computerOf(bench).writeFile(name, `${text}\n`)),
    },
    "station-line": {
      usage: "NAME TEXT",
      read: ([name = "", text = ""]) => silently((bench) => computerOf(bench).appendToFile(name, `${text}\n`)),
    },
  },

  faults: {
    "link-noise": {
      summary: "Some of the bytes on the USB line are lost or damaged",
      prepare: (options) =>
        changing(({ board }) => board.cable, { noise: share(options, 1) }, duration(options, 10_000)),
    },
    unplug: {
      summary: "The station's serial port goes away for a while, though the hub keeps its power",
      prepare(options): Injection {
        const ms = duration(options, 4000);
        return (bench) => {
          const computer = computerOf(bench);
          bench.faults.hold(computer, "plug", () => computer.plug(true), ms);
          computer.plug(false);
        };
      },
    },
    "station-crash": {
      summary: "The station is killed, and starts again from its files",
      prepare: () => (bench) => {
        if (bench.powered) computerOf(bench).onPowerOn();
      },
    },
  },

  saved: {
    verbs: ["station-file", "station-line"],
    lines(bench): string[] {
      const { files, isSaved } = computerOf(bench);
      return [...files].flatMap(([name, text]) => (isSaved(name) ? fileLines(name, text) : []));
    },
    revision: (bench) => computerOf(bench).revision,
  },

  panel(bench): Panel {
    const { events = 0, lastEvent } = listenerOf(bench) ?? {};
    const words = Object.entries(lastEvent ?? {}).map(([key, value]) => `${key}=${value}`);
    return { title: "Link", status: events === 0 ? "No event yet" : `${events}: ${words.join(" ")}` };
  },
};
