import { SLOTS } from "../../games/grid-wars/rules/board.js";
import { pinUses } from "../../hardware/pin-rules/pin-uses.js";
import type { Build } from "../../hosts/bench/extension/build.js";
import { Options } from "../../hosts/bench/lines/options.js";
import { Vocabulary } from "../../hosts/bench/scenario/vocabulary.js";
import type { Dice } from "./dice.js";
import type { Run } from "./run.js";

const lasting = (dice: Dice) => `ms=${dice.duration(5, 5000)}`;
const sensor = (dice: Dice) => `slot=${dice.pick(SLOTS)} sensor=${dice.pick(["presence", "turn"])}`;

/** Daylight, a mains lamp or a dimmed one. Half of the dimmed ones keep step with the scan, or with its steps. */
function flicker(dice: Dice) {
  if (dice.chance(0.4)) return `flicker=${dice.pick([0, dice.below(50)])}`;
  const inStep = dice.pick([(dice.between(3, 48) * 1000) / 24, 250 * dice.between(1, 8) - dice.below(5)]);
  const hz = dice.pick([dice.between(100, 2000), Math.round(inStep)]);
  return `hz=${hz} flicker=${dice.pick([100, dice.between(10, 100)])} duty=${dice.pick([50, 50, dice.between(10, 90)])}`;
}

function signalPins({ bench }: Run) {
  return pinUses(bench.board.pinMap).flatMap(({ name, pin }) => (name.startsWith("console") ? [] : pin));
}

/** The options that each fault is drawn with. A fault that is not here takes none. */
const OPTIONS: Record<string, (dice: Dice, run: Run) => string> = {
  stall: (dice) => `ms=${dice.duration(2, 2500)}`,
  cut: (dice, run) => `gpio=${dice.pick(signalPins(run))}`,
  "storage-cut": (dice) => `write=${dice.between(1, 3)} key=${dice.pick(["lost", "old", "new"])}`,
  "storage-full": lasting,
  "slow-processor": (dice) => `us=${dice.between(1, 3)} ms=${dice.duration(100, 20_000)}`,
  "gc-pauses": (dice) =>
    `pause=${dice.duration(1, 30)} every=${dice.duration(200, 2000)} ms=${dice.duration(100, 20_000)}`,
  "slow-flash": (dice) =>
    `program=${dice.between(1, 3)} erase=${dice.duration(45, 400)} ms=${dice.duration(100, 20_000)}`,
  "reader-dead": (dice) => `miso=${dice.pick(["ff", "00"])} ${lasting(dice)}`,
  "reader-clone": (dice) => `version=${dice.pick(["12", "88", "92"])} start=${dice.duration(1, 400)}`,
  "reader-unplugged": lasting,
  "button-jammed": lasting,
  "button-worn": (dice) => `times=${dice.between(2, 10)} ${lasting(dice)}`,
  "output-welded": lasting,
  "output-spikes": lasting,
  "parity-errors": (dice) => `count=${dice.between(1, 30)}`,
  "rf-noise": (dice) => `percent=${dice.between(1, 30)} ${lasting(dice)}`,
  "close-card": lasting,
  "silent-stack": lasting,
  "auth-fails": (dice) => `count=${dice.duration(1, 30)}`,
  "pn532-slow": (dice) => `ack=${dice.between(2, 15)} ${lasting(dice)}`,
  "matrix-slow-start": (dice) => `ms=${dice.duration(20, 2000)}`,
  "matrix-wiring": (dice) => `orientation=${dice.below(8)}`,
  "matrix-chain-break": (dice) => `after=${dice.between(1, 7)} ${lasting(dice)}`,
  "matrix-weak-supply": (dice) => `ma=${dice.duration(30, 1000)} ${lasting(dice)}`,
  "pump-spikes": lasting,
  "dim-leds": (dice) =>
    dice.chance(0.8) ? `percent=${dice.between(50, 100)}` : `percent=${dice.below(201)} channel=${dice.between(-1, 4)}`,
  "light-leak": (dice) => `lux=${dice.chance(0.8) ? dice.between(0, 4) : dice.duration(5, 5000)}`,
  "adc-fails": (dice) => `percent=${dice.duration(1, 100)} ${lasting(dice)}`,
  "stuck-channel": (dice) => `channel=${dice.below(5)} mv=${dice.pick([0, 3300, dice.below(3300)])} ${lasting(dice)}`,
  "link-noise": (dice) => `percent=${dice.duration(1, 30)} ${lasting(dice)}`,
  unplug: lasting,
  sunlight: (dice) => `mv=${dice.duration(30, 4000)} ${flicker(dice)} ${lasting(dice)}`,
  "dead-sensor": sensor,
  "stuck-sensor": (dice) => `${sensor(dice)} ${lasting(dice)}`,
};

const REMEDIES = ["mend", "clear"];
/** It takes flashing other firmware, so it cannot strike in the middle of a game. */
const BETWEEN_GAMES = ["storage-foreign"];
/** These end the game that is going on, so they are rarer, or no game would get far. */
const RESTARTS = ["crash", "overflow", "storage-cut", "power-cycle"];
/** These stop play until they are cleared. */
const CRIPPLING = ["cut", "stuck-channel", "pn532-switches"];

export function faultsOf(build: Build) {
  const names = Object.keys(new Vocabulary(build).faults);
  return [...names.filter((name) => ![...REMEDIES, ...BETWEEN_GAMES].includes(name)), "power-cycle"];
}

/** For a fault in one of several parts, the option that says which. */
function whichOne({ bench }: Run, dice: Dice, name: string) {
  const { named } = bench.game;
  if (!named) return [];
  const options = new Options([]);
  bench.vocabulary.faults[name].prepare(options, named);
  return options.asked
    .filter(({ key }) => `${key}s` in named)
    .map(({ key, choices }) => `${key}=${dice.pick(choices!)}`);
}

export function inject(run: Run, dice: Dice, name: string) {
  run.count("faults");
  run.count(`fault ${name}`);
  if (name === "power-cycle") return run.do(name);
  run.do(["fault", name, ...whichOne(run, dice, name), OPTIONS[name]?.(dice, run) ?? ""].join(" ").trim());
}

/** `restarts` is how much less likely than the other faults a restart is. With 0, there is none at all. */
export function injectAny(run: Run, dice: Dice, restarts: number) {
  const { board, build } = run.bench;
  // The watchdog turns a long stall into a restart.
  const isRestart = (name: string) => RESTARTS.includes(name) || (name === "stall" && board.hasWatchdog);
  const weightOf = (name: string) => (isRestart(name) ? restarts : CRIPPLING.includes(name) ? 0.3 : 1);
  inject(run, dice, dice.weighted(Object.fromEntries(faultsOf(build).map((name) => [name, weightOf(name)]))));
}
