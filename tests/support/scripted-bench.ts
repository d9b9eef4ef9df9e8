import { buzzerHardware } from "../../hardware/parts/buzzer/hardware.js";
import { ledsHardware } from "../../hardware/parts/leds/hardware.js";
import { matrixHardware } from "../../hardware/parts/matrix/hardware.js";
import { Bench, type BenchOptions } from "../../hosts/bench/bench.js";
import type { Build } from "../../hosts/bench/extension/build.js";
import { CardNames } from "../../hosts/bench/lines/card-names.js";
import { boxOf } from "../../hosts/bench/parts/grid/extension.js";
import { computerOf } from "../../hosts/bench/parts/link/extension.js";
import { makeBuild, type BuildSources } from "../../hosts/bench/parts/make-build.js";
import { rfidCards } from "../../hosts/bench/parts/reader/extension.js";
import { readersOf } from "../../hosts/bench/parts/reader/readers.js";
import { contextFor } from "../../hosts/bench/scenario/context.js";
import { Vocabulary } from "../../hosts/bench/scenario/vocabulary.js";

export interface ScriptedOptions extends BenchOptions {
  /** Leaves the far end of a link free, for a program of the test's own. */
  withoutStation?: boolean;
}

const NO_PROGRAM = {
  attach(bench: Bench) {
    if (bench.game.parts.includes("link")) computerOf(bench).launch = undefined;
    return {};
  },
};

/** A build as it is now, even if a test has copied it with another game or another pin map. */
function remade(build: Build | BuildSources, withoutStation?: boolean) {
  if (!("used" in build)) return makeBuild(withoutStation ? { ...build, extension: NO_PROGRAM } : build);
  const extension = build.used.find((used) => !build.parts.includes(used as never));
  return remade({ game: build.game, pinMap: build.pinMap, extension }, withoutStation);
}

/** A bench that takes scenario lines, with shorthand for the shipped parts. */
export class ScriptedBench extends Bench {
  readonly build: Build;
  readonly vocabulary: Vocabulary;

  constructor(sources: Build | BuildSources, options: ScriptedOptions = {}) {
    const build = remade(sources, options.withoutStation);
    super(build, options);
    this.build = build;
    this.vocabulary = new Vocabulary(build);
  }

  do(...lines: string[]) {
    const names = readersOf(this).size > 0 ? this.cards.names : [];
    const context = { ...contextFor(this), cardNames: new CardNames(names) };
    for (const line of lines) this.vocabulary.readLine(line, context)(this);
    return this.snapshot();
  }

  ask(command: string) {
    this.do(`console ${command}`);
    return this.terminal.reply!;
  }

  get cards() {
    return rfidCards(this);
  }

  card(name: string) {
    return this.cards.get(name);
  }

  place(name: string) {
    this.cards.place(name);
  }

  lift(name: string) {
    this.cards.lift(name);
  }

  tap(name: string, heldMs?: number, pauseMs?: number) {
    this.cards.tap(name, heldMs, pauseMs);
  }

  get box() {
    return boxOf(this);
  }

  get computer() {
    return computerOf(this);
  }

  get rows() {
    return this.board.model(matrixHardware).rows;
  }

  get buzzer() {
    return this.board.model(buzzerHardware);
  }

  /** What someone at the table sees. */
  observe() {
    const { board } = this;
    const matrix = board.has(matrixHardware) ? board.model(matrixHardware) : undefined;
    const leds = board.has(ledsHardware) ? board.model(ledsHardware) : undefined;
    return {
      matrix: matrix && { rows: matrix.rows, brightness: matrix.brightness },
      leds: leds && { red: leds.isLit("red"), green: leds.isLit("green"), yellow: leds.isLit("yellow") },
    };
  }
}
