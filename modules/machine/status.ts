import type { Command } from "../console/commands.js";
import type { Json, Machine } from "./definition.js";
import type { WiredPart } from "./part-set.js";

export interface StatusSources {
  readonly name: string;
  readonly machine: Machine;
  readonly parts: readonly WiredPart[];
  readonly lastRestart: string;
  readonly storageProblems: () => readonly string[];
}

/** The console's `status`. */
export function statusCommand({ name, machine, parts, lastRestart, storageProblems }: StatusSources): Command {
  return {
    name: "status",
    summary: "Show the state of the game, its parts and its storage",
    run: (): string[] => [
      `game: ${name}`,
      ...Object.entries(machine.snapshot()).map(fieldLine),
      ...parts.flatMap(partLines),
      `last restart: ${lastRestart}`,
      `storage: ${storageProblems().join("; ") || "ok"}`,
    ],
  };
}

function fieldLine([field, value]: [string, Json]): string {
  return `${field}: ${typeof value === "string" ? value : JSON.stringify(value)}`;
}

function partLines({ definition, driver }: WiredPart): string[] {
  const status = definition.status?.(driver) ?? [];
  const lines = typeof status === "string" ? [status] : status;
  return lines.map((line) => `${definition.name}: ${line}`);
}
