import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PIN_MAPS } from "../../hardware/boards/index.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { defineCardGame } from "../../modules/cards/game.js";
import { edit, writeFiles } from "../sdk/builds.js";
import { cardware } from "../support/cli.js";
import { ScriptedBench } from "../support/scripted-bench.js";

export const ANIMALS = ["fox", "owl", "polar bear"];

/** A game that notes all that it is told. */
export function listeningGame(names = ANIMALS, more = {}) {
  const heard: string[] = [];
  const game = defineCardGame({
    name: "zoo",
    title: "Zoo",
    howToPlay: [],
    parts: ["reader", "matrix", "leds", "buzzer"],
    cards: names.map((name) => ({ name, letters: name.length })),
    create({ deck }, { records }) {
      const taps = records.number("taps");
      deck.onReady = () => heard.push("ready");
      deck.onCard = (card, reader) => {
        heard.push(`${card.name} (${card.letters}) on ${reader}`);
        taps.value++;
      };
      deck.onLift = (card, reader) => heard.push(`${card.name} off ${reader}`);
      deck.onUnknown = (reader) => heard.push(`unknown on ${reader}`);
      return { snapshot: () => ({ taps: taps.value, lying: deck.cardOn()?.name ?? "none" }) };
    },
    ...more,
  });
  return { heard, sources: { game, pinMap: PIN_MAPS.concentration } };
}

/** A machine that knows its cards, with the spare cards `a` to `d` beside it. */
export class Zoo extends ScriptedBench {
  readonly heard: string[];

  constructor(names = ANIMALS, more = {}, pinMap = PIN_MAPS.concentration) {
    const { heard, sources } = listeningGame(names, more);
    super({ ...sources, pinMap });
    this.heard = heard;
    this.do("card a classic uid=0a0a0a0a", "card b ntag uid=040b0b0b0b0b0b", "card d bank uid=0d0d0d0d");
    this.do("card c classic uid=0c0c0c0c0c0c0c0c0c0c", "card phone bank uid=08112233");
  }

  /** What the game hears while these lines run. */
  hears(...lines: string[]) {
    this.heard.length = 0;
    this.do(...lines);
    return [...this.heard];
  }

  /** The name that the game is told when this card is tapped. */
  nameOf(card: string) {
    return this.hears(`tap "${card}"`)[0]?.replace(/( \(\d+\))? on \w+$/, "");
  }

  get asked() {
    return this.snapshot().enrolling;
  }

  /** The same board, with firmware that has these rows. */
  reflashed(names: string[]) {
    const next = new Zoo(names);
    next.board.flash.contents.clear();
    for (const [key, value] of this.board.flash.contents) next.board.flash.contents.set(key, value);
    next.powerOn();
    return next;
  }
}

/** Follows docs/own-cards.md, in `home`. Returns the game's folder. */
export function manualsQuiz(
  home: string,
  run: (words: string[]) => unknown = (words) => cardware(words, { cwd: home }),
) {
  const manual = readFileSync(join(PACKAGE_ROOT, "docs", "own-cards.md"), "utf8");
  const [csv, game, manifest, scenario] = [...manual.matchAll(/^```\w*\n(.*?)^```$/gms)].map(([, block]) => block);
  run(["new", "zoo"]);
  const folder = join(home, "zoo");
  for (const file of ["machine.ts", "rules.ts", "rules.test.ts"]) rmSync(join(folder, file));
  writeFiles(folder, { "cards.csv": csv, "game.ts": game, "game.scenario": scenario });
  const changes = JSON.parse(`{${manifest.trim().replace(/,$/, "")}}`);
  edit(join(folder, "manifest.json"), (text) => JSON.stringify({ ...JSON.parse(text), ...changes }));
  return folder;
}
