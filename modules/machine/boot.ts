import { Commands } from "../console/commands.js";
import { ServiceConsole } from "../console/service-console.js";
import { CROSS } from "../matrix/marks.js";
import { frame } from "../matrix/screen.js";
import { PumpOutputs } from "../pump/pump.js";
import { Records } from "../storage/records.js";
import { exportCommand, Importer } from "./backup.js";
import { cardCommand } from "./card-command.js";
import type { GameDefinition, Machine, Services } from "./definition.js";
import { PartOpener, type PartName, type Parts } from "./parts.js";
import type { Platform, Wiring } from "./platform.js";
import { SelfTest } from "./self-test.js";
import { Settings, SETTINGS_VERSION } from "./settings.js";
import { statusCommand } from "./status.js";

export interface Firmware {
  readonly machine: Machine;
  /** Whether every part has either started or been found faulty, and the game is taking cards. */
  readonly ready: boolean;
  /** For the SDK's abort hook: makes the machine safe before a restart. */
  abort(): void;
}

/** Time for the last reply to leave the serial port. */
const RESTART_DELAY_MS = 100;
const STORAGE_SIGN_MS = 3000;

/** Starts a game. Every host calls this, and nothing else of the firmware. */
export function boot(game: GameDefinition, platform: Platform, wiring: Wiring): Firmware {
  // First of all, because a pin keeps its level through a restart.
  const pumpOutputs = wiring.pump && new PumpOutputs(platform.io.Digital, wiring.pump);

  const records = new Records(platform.storage);
  const commands = new Commands();
  const services: Services = {
    clock: platform.clock,
    config: platform.config ?? {},
    random: () => platform.random(),
    records,
    settings: new Settings(records.open("settings", SETTINGS_VERSION)),
    commands,
    console: new ServiceConsole({ io: platform.io.Serial, ...wiring.console }, commands),
  };
  services.console.print(`Cardware ${game.title}. Type help for the commands.`);

  const opener = new PartOpener(platform, wiring, services, pumpOutputs);
  const parts: Partial<Parts> = Object.fromEntries(game.parts.map((name: PartName) => [name, opener[name]()]));
  opener.addSharedSettings(parts);
  // The type of `create` lets a game reach only the parts that it listed.
  const machine = game.create(parts as Parts, services);

  commands.add(statusCommand(game.name, machine, parts, records));
  commands.add(services.settings.command);
  commands.add(cardCommand(machine, parts));
  commands.add(new SelfTest(machine, parts, wiring, services).command);
  const abort = (): void => pumpOutputs?.set("off");
  const restart = (): void => {
    abort();
    platform.restart();
  };
  commands.add(exportCommand(game.name, records));
  commands.add(new Importer(game.name, records, () => platform.clock.Timer.set(restart, RESTART_DELAY_MS)).command);

  if (records.problems.length > 0) parts.matrix?.play([frame(CROSS, STORAGE_SIGN_MS)]);
  for (const problem of records.problems) services.console.print(`warning: ${problem}`);

  return {
    machine,
    get ready(): boolean {
      return parts.reader?.health !== "starting" && machine.ready !== false;
    },
    abort,
  };
}
