import type { GameDefinition } from "../../../modules/machine/definition.js";
import type { Session } from "../session/session.js";

/** Players' hands at a table, game after game. Each value is how many milliseconds pass before they move again. */
export type Script = Generator<number, never, undefined>;

/** A script has to know its game's rules, so sharing a game's parts is not enough. */
const SCRIPTED_GAMES: readonly string[] = Object.freeze(["concentration", "balloon", "grid-wars"]);

export function playsItself({ name }: GameDefinition): boolean {
  return SCRIPTED_GAMES.includes(name);
}

/** Runs a script by the machine's clock. */
export class SelfPlay {
  readonly #session: Session;
  readonly #script: Script;
  #dueAtMs = 0;

  constructor(session: Session, script: Script) {
    this.#session = session;
    this.#script = script;
  }

  /** To be called after time has passed. */
  update(): void {
    const { bench } = this.#session;
    if (bench.nowMs < this.#dueAtMs) return;
    // A fault can cut the power, and nobody else is there to restore it.
    if (!bench.powered) this.#session.perform("power on");
    this.#dueAtMs = bench.nowMs + this.#script.next().value;
  }
}
