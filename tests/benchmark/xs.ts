import { existsSync } from "node:fs";
import { BUILDS } from "../../hosts/games/builds.js";
import type { Report, Span } from "../replay/player.js";
import { CAN_RUN_IMAGE, meteredXs, replayInImage } from "../replay/replays.js";
import { IDLE_S, RESTING_S, TAPS, tapeOf } from "../replay/workloads.js";
import { XS_ENGINE } from "../xs/engine.js";
import { inScratchFolder } from "./scratch.js";

/** Replays a full game of each machine, a quiz of 250 cards and a game on a PN532, on XS 13.3, and in the SDK's image. What needs a missing one is `null`. */
export async function xsFigures() {
  const hasXs = existsSync(XS_ENGINE);
  const metered: Record<string, Report> = {};
  const images: Report[] = [];
  let text: Span | undefined;
  await inScratchFolder(async (folder) => {
    const onXs = hasXs ? meteredXs(folder) : undefined;
    text = onXs?.("sign", tapeOf("sign")).spans.idle;
    for (const { game } of hasXs || CAN_RUN_IMAGE ? BUILDS : []) {
      const tape = tapeOf(game.name);
      if (onXs) metered[game.name] = onXs(game.name, tape);
      if (CAN_RUN_IMAGE) images.push(await replayInImage(game.name, tape));
    }
    for (const name of CAN_RUN_IMAGE ? ["big-quiz", "pn532"] : []) images.push(await replayInImage(name, tapeOf(name)));
  });

  const worst = (reports: Report[], figure: (report: Report) => number) =>
    reports.length > 0 ? Math.max(...reports.map(figure)) : null;
  const codes = (game: string, span: keyof Report["spans"], per: number) =>
    hasXs ? Math.round(metered[game].spans[span].codes / per) : null;
  const all = [...Object.values(metered), ...images];
  return {
    idleSlots: worst(all, ({ spans }) => (spans.idle.slots * 60) / IDLE_S),
    idleChunkBytes: worst(all, ({ spans }) => (spans.idle.chunkBytes * 60) / IDLE_S),
    peakSlots: worst(images, ({ peakSlots }) => peakSlots),
    peakChunkBytes: worst(images, ({ peakChunkBytes }) => peakChunkBytes),
    stackSlots: worst(images, ({ stackSlots }) => stackSlots),
    idleCodes: (game: string) => codes(game, "idle", IDLE_S),
    textAllocations: text ? text.slots + text.chunkBytes : null,
    tapCodes: codes("concentration", "tap", TAPS),
    restingCodes: codes("concentration", "resting", RESTING_S),
    restingChunkBytes: hasXs ? metered.concentration.spans.resting.chunkBytes / RESTING_S : null,
  };
}
