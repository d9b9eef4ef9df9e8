import type { Command } from "../console/commands.js";
import { CODE_ALL, CODE_NONE, mirrorOf } from "../punched-card/codes.js";
import type { Machine } from "./definition.js";
import type { Parts } from "./parts.js";

export function cardCommand(machine: Machine, { reader, slot }: Partial<Parts>): Command {
  const note = (card: string | number): string => {
    const description = machine.describeCard?.(card);
    return description ? `: ${description}` : "";
  };
  return {
    name: "card",
    summary: "Say what is on the reader",
    run: (): string[] => {
      if (reader && reader.health !== "ok") return [`the reader is ${reader.health}; type selftest`];
      if (reader?.crowded) return ["several cards"];
      const code = slot?.code ?? CODE_ALL;
      if (code === CODE_NONE) return ["a card with no hole in sight"];
      if (code !== CODE_ALL) return [`code ${code}, or ${mirrorOf(code)} turned over${note(code)}`];
      const cards = reader?.cards.map(({ type, uidHex }) => `${type} ${uidHex}${note(uidHex)}`) ?? [];
      return cards.length > 0 ? cards : ["no card"];
    },
  };
}
