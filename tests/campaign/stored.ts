/** Reads flash as docs/stored-formats.md describes it, with none of the firmware's code. */
import { crcA } from "../../hardware/virtual/cards/air.js";
import { hex } from "../support/hex.js";
import type { Dice } from "./dice.js";
import type { Run } from "./run.js";

export function storedPayload({ bench }: Run, name: string) {
  const copies = ["a", "b"]
    .map((half) => bench.board.flash.contents.get(`${name}.${half}`))
    .filter((bytes) => bytes && crcA([...bytes.slice(0, -2)]).join() === bytes.slice(-2).join());
  const [first, second] = copies;
  const latest = second && ((second[1] - first![1]) & 0xff) < 0x80 ? second : first;
  return latest?.slice(2, -2);
}

/** Calls `check` after each line that changed flash. */
export function whenStored(run: Run, check: () => void) {
  let changes = -1;
  run.afterLine.push(() => {
    if (changes !== run.bench.board.flash.changes) check();
    changes = run.bench.board.flash.changes;
  });
}

/** A record that play has no reason to change must stay just as it is now. */
export function watchUnchanged(run: Run, name: string) {
  const now = () => hex(storedPayload(run, name) ?? []);
  const kept = now();
  if (!kept) throw new Error(`${name} is not stored`);
  whenStored(run, () => run.require(now() === kept, "storage", () => `${name} was ${kept}, and is now ${now()}`));
}

/** A setting must stay as the console last confirmed it, unless it has been asked to change since. */
export function watchSettings(run: Run, ranges: Record<string, [number, number]>) {
  const allowed = new Map<string, string[]>();
  const check = () => {
    const words = String.fromCharCode(...(storedPayload(run, "settings") ?? [])).split(" ");
    for (const [name, values] of allowed) {
      const value = words.find((word) => word.startsWith(`${name}=`))?.split("=")[1];
      run.require(
        values.includes(value!),
        "storage",
        () => `${name} was set to ${values[0]}, but is stored as ${value}`,
      );
    }
  };
  whenStored(run, check);

  return (dice: Dice) => {
    const name = dice.pick(Object.keys(ranges));
    const value = String(dice.between(...ranges[name]));
    const { cable } = run.bench.board;
    // A setting that has the value already is not stored, though another record may be written meanwhile.
    const record = () => hex(storedPayload(run, "settings") ?? []);
    const before = record();
    // Noise on the line could turn it into any other command.
    if (cable.noise > 0) return;
    allowed.get(name)?.push(value);
    run.do(`type set ${name} ${value}`, "wait 40");
    if (!run.bench.terminal.reply?.[0]?.startsWith(`${name} ${value} `) || record() === before) return;
    allowed.set(name, [value]);
    run.count("settings stored");
    check();
  };
}
