/** The figures with the processor counted: the same workloads, on XS, with each byte code taking time. */
import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { chargedXs } from "../charged/run-charged.js";
import { WHOLE_GAMES, type PlayedGame } from "../charged/whole-games.js";
import { XS_ENGINE } from "../xs/engine.js";
import type { cardToScreen } from "./grid.js";
import type { peerFigures } from "./peer.js";
import { inScratchFolder } from "./scratch.js";

/** An assumption: 80 instructions to a byte code, at three cycles each and 240 MHz. */
export const USUAL_US_PER_CODE = 1;
/** The prices at which whole games are tried, until one goes wrong. */
const SLOWER_US_PER_CODE = [1, 2, 3, 4];

type ChargedXs = ReturnType<typeof chargedXs>;

const play = (xs: ChargedXs, game: string, usPerCode: number) =>
  xs<PlayedGame>(`WHOLE_GAMES["${game}"](options)`, usPerCode);

/** The highest price at which every game ends as it does on a processor that takes no time. */
function slowestWorkingUs(xs: ChargedXs) {
  const games = Object.entries(WHOLE_GAMES).map(([game, playOnNode]) => ({ game, right: playOnNode({}).outcome }));
  const worksAt = (usPerCode: number) =>
    games.every(({ game, right }) => {
      try {
        return isDeepStrictEqual(play(xs, game, usPerCode).outcome, right);
      } catch {
        // A machine that never gets ready, or that crashes, does not work either.
        return false;
      }
    });
  const firstFailure = SLOWER_US_PER_CODE.findIndex((usPerCode) => !worksAt(usPerCode));
  return firstFailure === 0 ? 0 : SLOWER_US_PER_CODE.at(firstFailure < 0 ? -1 : firstFailure - 1)!;
}

/** `undefined` without the XS engine. */
export async function chargedFigures(usPerCode: number) {
  if (!existsSync(XS_ENGINE)) return undefined;
  return inScratchFolder((folder) => {
    const xs = chargedXs(folder);
    return {
      longestMs: Math.max(...Object.keys(WHOLE_GAMES).map((game) => play(xs, game, usPerCode).longestMs)),
      textMs: xs<number>("textBlockMs(options)", usPerCode),
      tapToPictureMs: xs<number>("tapToPictureMs(options)", usPerCode),
      grid: xs<ReturnType<typeof cardToScreen>>("cardToScreen(options, { cardOnReader: true })", usPerCode),
      slowestWorkingUs: slowestWorkingUs(xs),
      peer: xs<ReturnType<typeof peerFigures>>(`chargedPeerFigures(Peer, ${usPerCode})`, usPerCode),
    };
  });
}
