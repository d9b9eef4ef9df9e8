import { tune } from "modules/buzzer/tune.js";
import type { Machine, Services, Snapshot, TableView } from "modules/machine/definition.js";
import type { NamedParts, PartNames, Parts } from "modules/machine/parts.js";

/** This takes any names. To have `outputs.lock` checked, write `NamedParts<{ outputs: ["lock"] }>`. */
type MyParts = Pick<Parts, "buzzer"> & Partial<NamedParts<PartNames>>;

const GOOD = tune("E5:80 B5:120");
const FANFARE = tune("G5:120 C6:120 E6:120 -:60 C6:100 G6:400");
const ON_MS = 5000;

/** Waits for a card on each reader and a press of each button, in any order. Then it switches the outputs on. */
export function createMachine(
  { readers = {}, buttons = {}, outputs = {}, buzzer }: MyParts,
  { commands }: Services,
): Machine {
  const steps = [
    ...Object.keys(readers).map((name) => `put a card on ${name}`),
    ...Object.keys(buttons).map((name) => `press ${name}`),
  ];
  let remaining = steps;
  let wins = 0;

  function win(): void {
    wins++;
    remaining = steps;
    buzzer.play(FANFARE);
    for (const output of Object.values(outputs)) output.on(ON_MS);
  }

  function done(step: string): void {
    remaining = remaining.filter((other) => other !== step);
    if (remaining.length === 0) win();
    else buzzer.play(GOOD);
  }

  for (const [name, reader] of Object.entries(readers)) {
    reader.onSample = (): void => {
      if (reader.sample()?.present) done(`put a card on ${name}`);
    };
  }
  for (const [name, button] of Object.entries(buttons)) {
    button.onAction = (): void => done(`press ${name}`);
  }
  commands.add({
    name: "win",
    summary: "Win at once, as a game master might",
    run: (): string[] => {
      win();
      return ["won"];
    },
  });

  return {
    snapshot: (): Snapshot => ({ remaining: remaining.length, wins }),
    tableView(): TableView {
      const finished = wins > 0 && remaining === steps;
      const next = remaining[0] ?? "type win on the console";
      return { prompt: finished ? `You win! To play again, ${next}.` : `Now ${next}.`, finished };
    },
  };
}
