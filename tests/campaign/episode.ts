import { Dice } from "./dice.js";
import { inject, injectAny } from "./faults.js";
import { RECOVERY_MS, type Plan, type Players } from "./plan.js";
import { Run, Violation, type Charging } from "./run.js";

/** A move and the faults that strike during it, each from its own seed. Without `faults`, none strikes. */
export interface Step {
  readonly move: number;
  readonly faults?: number;
  /** Instead of a move, every fault is cleared and play must be possible again. */
  readonly recover?: boolean;
}

export interface Episode {
  readonly seed: number;
  readonly steps: readonly Step[];
  /** With no restart, for finding leaks. */
  readonly unbroken?: boolean;
  readonly charging?: Charging;
}

const MEAN_MS_BETWEEN_FAULTS = 400;

export function drawSteps(dice: Dice, count: number): Step[] {
  return Array.from({ length: count }, (_, index) => ({
    move: dice.below(2 ** 32),
    faults: dice.below(2 ** 32),
    recover: index === count - 1 || dice.chance(0.12),
  }));
}

/** One machine's life: random play under random faults. `take` throws a `Violation` when an invariant breaks. */
export class Life {
  readonly run: Run;
  readonly #players: Players;
  readonly #restarts: number;

  constructor(plan: Plan, { seed, unbroken, charging }: Omit<Episode, "steps">) {
    const dice = new Dice(seed);
    // Each boot starts a little before the tick counter changes sign, or wraps to 0.
    const startTicks = dice.pick([2 ** 31, 2 ** 32]) - dice.between(1, 30_000);
    this.run = new Run(plan.build, seed, startTicks, plan.drawIrLevels?.(dice), charging);
    this.#restarts = unbroken ? 0 : dice.pick([0.03, 0.15, 0.6]);
    this.#players = plan.setUp(this.run, dice);
  }

  take({ move, faults, recover }: Step) {
    const dice = new Dice(move);
    if (recover) return this.#recover(dice);
    const { run } = this;
    const { moves } = this.#players;
    const name = dice.weighted(Object.fromEntries(Object.entries(moves).map(([name, { weight }]) => [name, weight])));
    const chaos = faults === undefined ? undefined : new Dice(faults);
    // A write is too brief for a random moment to hit.
    if (chaos?.chance(name === "setting" ? 2 * this.#restarts : this.#restarts / 8)) inject(run, chaos, "storage-cut");
    moves[name].make(dice, (ms) => this.#pass(ms, chaos));
    this.#restorePower();
  }

  #pass(ms: number, chaos: Dice | undefined) {
    for (let left = ms; left > 0;) {
      const calm = chaos ? Math.ceil(-MEAN_MS_BETWEEN_FAULTS * Math.log(1 - chaos.next())) : Infinity;
      this.run.do(`wait ${Math.min(calm, left)}`);
      if ((left -= calm) > 0) injectAny(this.run, chaos!, this.#restarts);
    }
  }

  #restorePower() {
    while (!this.run.bench.powered) {
      this.run.count("power cuts in a write");
      this.run.do("power on");
    }
  }

  #recover(dice: Dice) {
    const { run } = this;
    const { game } = run.bench;
    run.do("fault clear");
    // A stall, and the restart that it can bring, is itself a fault that has not cleared.
    const stalledMs = () => run.stalledUntilMs - run.nowMs;
    while (stalledMs() >= 0) run.do(`wait ${Math.min(Math.ceil(stalledMs()) + 1, 50)}`);
    let clearedMs = run.nowMs;
    this.#restorePower();
    if (game.parts.includes("pump")) {
      // The vent after a boot is allowed for, as long as it does end.
      while (run.machine.ready === false && run.nowMs < clearedMs + 10_000) run.do("wait 100");
      clearedMs = Math.max(clearedMs, run.nowMs - RECOVERY_MS / 2);
    }
    this.#players.proveRecovery(dice, clearedMs + RECOVERY_MS);
    run.count("recoveries");
  }
}

export function play(plan: Plan, episode: Episode) {
  const life = new Life(plan, episode);
  for (const [index, step] of episode.steps.entries()) {
    try {
      life.take(step);
    } catch (error) {
      if (!(error instanceof Violation)) throw error;
      return { run: life.run, violation: error, stepsTaken: index + 1 };
    }
  }
  return { run: life.run, violation: undefined, stepsTaken: episode.steps.length };
}
