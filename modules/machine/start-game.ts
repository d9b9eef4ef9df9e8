import { exportCommand, Importer } from "./backup.js";
import { cardCommand } from "./card-command.js";
import { partNames, type AnyGame, type Machine } from "./definition.js";
import { eraseCommand } from "./erase-command.js";
import { loadCommand } from "./load-command.js";
import type { PartSet } from "./part-set.js";
import type { NamedPartName, Parts } from "./parts.js";
import type { Platform } from "./platform.js";
import type { Restarter } from "./restarter.js";
import { SelfTest } from "./self-test.js";
import type { Services } from "./services.js";
import { statusCommand } from "./status.js";

/** What the firmware has ready before it starts a game, or halts. */
export interface Startup {
  readonly game: AnyGame;
  readonly platform: Platform;
  readonly services: Services;
  readonly parts: PartSet;
  readonly restarter: Restarter;
  readonly lastRestart: string;
  readonly storageProblems: () => readonly string[];
}

/** Opens the game's parts, creates its machine with `gameServices`, and adds the commands that every game has. */
export function startGame(startup: Startup, gameServices: Services): Machine {
  const { game, platform, services, parts, restarter, lastRestart, storageProblems } = startup;
  const { commands, records, settings, console } = services;

  const drivers: Record<string, unknown> = {};
  for (const name of partNames(game)) drivers[name] = parts.open(name, services, game.named?.[name as NamedPartName]);
  addFlashingSetting(startup);
  // The type of `create` lets a game reach only the parts that it listed.
  const machine = game.create(drivers as Parts, gameServices);

  commands.add(statusCommand({ name: game.name, machine, parts: parts.opened, lastRestart, storageProblems }));
  commands.add(settings.command);
  commands.add(cardCommand(machine, parts));
  commands.add(new SelfTest(machine, parts, gameServices).command);
  commands.add(exportCommand(game.name, records));
  commands.add(new Importer(game.name, records, () => restarter.restartSoon("import")).command);
  commands.add(eraseCommand(platform, restarter));
  commands.addDefault(loadCommand(platform, parts.opened, services));

  const problems = storageProblems();
  if (problems.length > 0) {
    for (const { definition, driver } of parts.opened) definition.showWarning?.(driver);
  }
  for (const problem of problems) console.print(`warning: ${problem}`);
  return machine;
}

/** One setting serves every part that can flash. */
function addFlashingSetting({ parts, services }: Startup): void {
  const flashing = parts.opened.filter(({ definition }) => definition.reduceFlashing !== undefined);
  if (flashing.length === 0) return;
  services.settings.add({
    name: "reduced-flashing",
    summary: "Steady LEDs, and no quick animations",
    min: 0,
    max: 1,
    initial: 0,
    apply: (value) => {
      for (const { definition, driver } of flashing) definition.reduceFlashing?.(driver, value === 1);
    },
  });
}
