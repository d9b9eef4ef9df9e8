import { Commands, type Command } from "../console/commands.js";
import { ServiceConsole } from "../console/service-console.js";
import { Records } from "../storage/records.js";
import type { AnyGame, Machine } from "./definition.js";
import { eraseCommand } from "./erase-command.js";
import { halt } from "./halt.js";
import { HazardMemory } from "./hazard-memory.js";
import type { AnyPart, ByName } from "./part-definition.js";
import { PartSet } from "./part-set.js";
import type { BoardWiring, Platform } from "./platform.js";
import { describeCrash, MAX_FAILED_STARTS, RestartLog } from "./restart-log.js";
import { Restarter } from "./restarter.js";
import type { Services } from "./services.js";
import { Settings, SETTINGS_VERSION } from "./settings.js";
import { startGame, type Startup } from "./start-game.js";
import { stoppableClock } from "./stoppable-clock.js";

/** A board's firmware, once it has started. */
export interface Firmware {
  readonly machine: Machine;
  /** Whether every part has either started or been found faulty, and the game is taking cards. */
  readonly ready: boolean;
  /** For the SDK's abort hook, with its arguments: makes the machine safe before a restart, and stores the cause. */
  abort(status?: string, exception?: unknown): void;
}

/** Starts a game, or halts and says why. `available` and `chips` are the parts and drivers that this image holds. */
export function startFirmware(
  game: AnyGame,
  platform: Platform,
  wiring: BoardWiring,
  available: readonly AnyPart[],
  chips: ByName<unknown>,
): Firmware {
  // Outputs go off first of all, because a pin keeps its level through a restart.
  const parts = new PartSet([...available, ...(game.ownParts ?? [])], wiring, platform.io, chips);
  const boardRecords = Records.opening(() => platform.boardStorage ?? platform.storage);
  const hazards = new HazardMemory(boardRecords, platform.io.Digital, parts, game.name);

  const log = new RestartLog(boardRecords, platform.clock, platform.resetReason);
  const services = openServices(platform, wiring);
  services.console.print(`Cardware ${game.title}. Type help for the commands.`);
  if (log.unexpected) services.console.print(`last restart: ${log.cause}`);

  const startup: Startup = {
    game,
    platform,
    services,
    parts,
    restarter: new Restarter(platform, log, parts),
    lastRestart: log.cause,
    storageProblems: () => [...services.records.problems, ...hazards.problems],
  };
  const machine = hazards.objection ? awaitRewiring(startup, hazards, hazards.objection) : tryToStart(startup, log);

  return {
    machine,
    get ready(): boolean {
      return parts.ready && machine.ready !== false;
    },
    abort: (status, exception): void => startup.restarter.abort(status, exception),
  };
}

function openServices(platform: Platform, wiring: BoardWiring): Services {
  const records = Records.opening(() => platform.storage);
  const commands = new Commands();
  return {
    clock: platform.clock,
    config: platform.config ?? {},
    random: () => platform.random(),
    records,
    settings: new Settings(records.open("settings", SETTINGS_VERSION)),
    commands,
    console: new ServiceConsole({ io: platform.io.Serial, ...wiring.console }, commands, platform.clock),
  };
}

/** Halts until the builder confirms that what the board remembers is no longer wired to it. */
function awaitRewiring(startup: Startup, hazards: HazardMemory, reason: string): Machine {
  const { subject } = hazards;
  const command: Command = {
    name: "rewired",
    summary: `Confirm that the old ${subject} is disconnected`,
    run: (): string[] => {
      hazards.forget();
      startup.restarter.restartSoon("rewired");
      return [`the ${subject}'s old pins are forgotten; restarting`];
    },
  };
  const advice = `Unplug the ${subject}'s supply, wire the board for ${startup.game.name}, and then type on the console: rewired`;
  return halt(startup, { reason, advice, command });
}

function tryToStart(startup: Startup, log: RestartLog): Machine {
  const giveUp = (reason: string): Machine => {
    const advice = "Mend the cause, and then switch the power off and on.";
    return halt(startup, { reason, advice, command: eraseCommand(startup.platform, startup.restarter) });
  };
  if (log.givenUp) return giveUp(`the game failed to start ${MAX_FAILED_STARTS} times running`);

  // With no storage to count the tries in, restarting would never end, so this try is the last.
  const isCounted = log.starting();
  const lastTryClock = isCounted ? undefined : stoppableClock(startup.services.clock);
  const gameServices = lastTryClock ? { ...startup.services, clock: lastTryClock } : startup.services;
  try {
    const machine = startGame(startup, gameServices);
    log.started();
    return machine;
  } catch (error) {
    startup.restarter.abort(undefined, error);
    if (!lastTryClock) throw error;
    lastTryClock.stop();
    return giveUp(`the game failed to start: ${describeCrash(undefined, error)}`);
  }
}
