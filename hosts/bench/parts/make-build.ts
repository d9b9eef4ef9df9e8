import type { PinMap } from "../../../hardware/boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../../../hardware/parts/index.js";
import type { PartHardware } from "../../../hardware/parts/part-hardware.js";
import { partNames, type AnyGame } from "../../../modules/machine/definition.js";
import type { Build } from "../extension/build.js";
import type { BenchExtension, PartExtension } from "../extension/extension.js";
import { SHIPPED_EXTENSIONS } from "./index.js";
import { namedCardsExtension } from "./reader/named-cards.js";

export interface BuildSources {
  readonly game: AnyGame;
  readonly pinMap: PinMap;
  /** The extensions of the game's `ownParts`. */
  readonly ownParts?: readonly PartExtension[];
  /** What the game itself adds to the bench. */
  readonly extension?: BenchExtension;
  readonly cardArt?: Build["cardArt"];
}

/** The shipped parts, and then these. */
export function hardwareWith(ownParts: readonly PartExtension[]): PartHardware[] {
  return [...SHIPPED_HARDWARE, ...ownParts.flatMap(({ hardware }) => hardware ?? [])];
}

/** The same game, on a machine that is wired another way. */
export function rewired<AnyBuild extends Build>(build: AnyBuild, pinMap: PinMap): AnyBuild {
  const ownParts = build.parts.filter((part) => !SHIPPED_EXTENSIONS.includes(part));
  return { ...build, ...makeBuild({ ...build, pinMap, ownParts }) };
}

/** Finds the extension of each of a game's parts. */
export function makeBuild({ game, pinMap, ownParts = [], extension, cardArt }: BuildSources): Build {
  const parts = [...SHIPPED_EXTENSIONS, ...ownParts];
  const isUsed = ({ name }: PartExtension): boolean => partNames(game).includes(name);
  const isPresent = (part: PartExtension): boolean => (part.hardware ? pinMap[part.name] !== undefined : isUsed(part));
  const present = parts.filter(isPresent);
  const gamesOwn = [game.cards && namedCardsExtension, extension].filter((each) => each !== undefined);
  return {
    game,
    pinMap,
    hardware: hardwareWith(ownParts),
    parts,
    extension,
    cardArt,
    extensions: [...present, ...gamesOwn],
    used: [...present.filter(isUsed), ...gamesOwn],
  };
}
