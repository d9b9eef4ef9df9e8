import { Commands } from "../console/commands.js";
import { ServiceConsole } from "../console/service-console.js";
import { Records } from "../storage/records.js";
import type { GameDefinition, Machine } from "./definition.js";
import { PartOpener, type PartName, type Parts } from "./parts.js";
import type { Platform, Wiring } from "./platform.js";
import { Settings, SETTINGS_VERSION } from "./settings.js";
import { statusCommand } from "./status.js";

export interface Firmware {
  readonly machine: Machine;
  /** Whether every part has either started or been found faulty. */
  readonly ready: boolean;
}

/** Starts a game. Every host calls this, and nothing else of the firmware. */
export function boot(game: GameDefinition, platform: Platform, wiring: Wiring): Firmware {
  const records = new Records(platform.storage);
  const settings = new Settings(records.open("settings", SETTINGS_VERSION));
  const commands = new Commands();

  const opener = new PartOpener(platform, wiring, settings);
  const parts: Partial<Parts> = Object.fromEntries(game.parts.map((name: PartName) => [name, opener[name]()]));
  const services = { clock: platform.clock, random: (): number => platform.random(), records, settings, commands };
  // The type of `create` lets a game reach only the parts that it listed.
  const machine = game.create(parts as Parts, services);

  commands.add(statusCommand(game.name, machine, parts, records));
  commands.add(settings.command);
  const serviceConsole = openConsole(platform, wiring, commands);
  serviceConsole?.print(`Cardware ${game.title}. Type help for the commands.`);
  for (const problem of records.problems) serviceConsole?.print(`warning: ${problem}`);

  return {
    machine,
    get ready(): boolean {
      return parts.reader?.health !== "starting";
    },
  };
}

function openConsole(platform: Platform, wiring: Wiring, commands: Commands): ServiceConsole | undefined {
  try {
    return new ServiceConsole({ io: platform.io.Serial, ...wiring.console }, commands);
  } catch {
    // In a debug build the debugger owns the USB line. The game runs without its console.
    return undefined;
  }
}
