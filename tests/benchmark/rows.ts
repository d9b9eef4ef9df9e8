import { peerRig } from "../support/peer-driver.js";
import { balloonBlockMs, concentrationBlockMs, gridWarsBlockMs } from "./blocking.js";
import { chargedFigures } from "./charged.js";
import { firstSimSpeedUp, playStartRatio } from "./commands.js";
import { cardToScreen, scanHz } from "./grid.js";
import { matchesPerSecond } from "./matches.js";
import { rowTransactions } from "./matrix.js";
import { opticalFigures } from "./optical.js";
import { peerFigures } from "./peer.js";
import { idleTransactions, tapTransactions } from "./rfid.js";
import { tapToPictureMs } from "./tap-latency.js";
import { xsFigures } from "./xs.js";

export interface Row {
  key: string;
  what: string;
  /** `null` if it needs something that is not installed. */
  value: number | null;
  most?: number;
  least?: number;
  peer?: [name: string, value: number];
  /** It depends on the computer, so it never fails the run. */
  reportOnly?: boolean;
}

const row = (key: string, what: string, value: Row["value"], more: Partial<Row> = {}): Row => ({
  key,
  what,
  value,
  ...more,
});

export async function measure(usPerCode: number) {
  // First, while the process is as a user's would be.
  const matches = await matchesPerSecond();
  const { idle, tap } = peerFigures(peerRig());
  const { adaptive, classic } = opticalFigures();
  const xs = await xsFigures();
  const charged = await chargedFigures(usPerCode);
  const blockMs = Math.max(concentrationBlockMs(), balloonBlockMs(), gridWarsBlockMs());
  const play = playStartRatio();
  const sim = firstSimSpeedUp();
  const [RPI, CLASSIC] = ["mfrc522-rpi", "classic decoder"];

  return [
    row("rfidIdleTransactions", "SPI transactions per empty poll", idleTransactions(), {
      most: 8,
      peer: [RPI, idle.transactions],
    }),
    row("rfidTapTransactions", "SPI transactions per Classic tap", tapTransactions(), {
      most: 55,
      peer: [RPI, tap.transactions],
    }),
    row("tapToPictureMs", "Card to picture, 99th percentile", tapToPictureMs(), { most: 40 }),
    row("longestBlockMs", "Most bus time in one callback", blockMs, { most: 1, peer: [RPI, idle.blockedMs] }),
    row("matrixRowTransactions", "Transactions for one changed row", rowTransactions(), { most: 1 }),
    row("opticalMedianMs", "Card at the stop to accepted, median", adaptive.medianMs, {
      most: 80,
      peer: [CLASSIC, classic.medianMs],
    }),
    row("opticalMisreads", "Wrong codes in 10,000 cards", adaptive.misreads, {
      most: 0,
      peer: [CLASSIC, classic.misreads],
    }),
    row("opticalUnread", "Cards never accepted", adaptive.unread, { most: 10, peer: [CLASSIC, classic.unread] }),
    row("irScanHz", "Scans of 48 sensors a second", scanHz(), { least: 40 }),
    row("cardToScreenMs", "Card moved to view changed, 99th percentile", cardToScreen().latencyMs, { most: 200 }),
    row("idleSlotsPerMinute", "XS slots allocated in an idle minute", xs.idleSlots, { most: 0 }),
    row("peakSlots", "Most live XS slots, preloaded", xs.peakSlots, { most: 2400 }),
    row("matchesPerSecond", "Bot matches in a second of CPU time", matches, { least: 1000, reportOnly: true }),
    row("playStartRatio", "A two-line play, over starting Node", play.wall, { most: 3, reportOnly: true }),
    row("playStartCpuRatio", "The same, in CPU time", play.cpu, { most: 3, reportOnly: true }),
    row("firstSimSpeedUp", "Plain mcconfig, over a first sim", sim.wall, { least: 3, reportOnly: true }),
    row("firstSimCpuSpeedUp", "The same, in CPU time", sim.cpu, { least: 3, reportOnly: true }),

    row("idleChunkBytesPerMinute", "XS chunk bytes allocated in an idle minute", xs.idleChunkBytes, { most: 0 }),
    row("peakChunkBytes", "Most live XS chunk bytes, of 78,848", xs.peakChunkBytes),
    row("stackSlots", "Deepest XS stack, of 512", xs.stackSlots),
    row("concentrationIdleCodes", "XS byte codes in an idle second", xs.idleCodes("concentration"), { most: 60_000 }),
    row("balloonIdleCodes", "XS byte codes in an idle second", xs.idleCodes("balloon"), { most: 100_000 }),
    row("gridWarsIdleCodes", "XS byte codes in an idle second", xs.idleCodes("grid-wars"), {
      most: 300_000,
    }),
    row("tapCodes", "XS byte codes in the 40 ms of a tap", xs.tapCodes, { most: 16_000 }),
    row("restingCodes", "XS byte codes in a second with a card resting", xs.restingCodes, { most: 130_000 }),
    row("restingChunkBytes", "XS chunk bytes allocated in that second", xs.restingChunkBytes, { most: 0 }),

    row("chargedLongestMs", "Longest callback in play, with the processor", charged?.longestMs ?? null, {
      most: 3,
      peer: charged && [RPI, charged.peer.idle.blockedMs],
    }),
    row("chargedTapToPictureMs", "Card to picture, with the processor", charged?.tapToPictureMs ?? null, {
      most: 45,
    }),
    row("chargedTextMs", "Longest callback of a text on eight chips", charged?.textMs ?? null, { most: 3 }),
    row("textAllocations", "XS slots and chunk bytes allocated by a text", xs.textAllocations, { most: 0 }),
    row("chargedCardToScreenMs", "Card moved to view changed, likewise", charged?.grid.latencyMs ?? null, {
      most: 220,
    }),
    row("chargedIrScanHz", "Scans a second in that run", charged?.grid.scanHz ?? null, { least: 35 }),
    row("slowestWorkingUs", "Dearest byte code at which every game works", charged?.slowestWorkingUs ?? null, {
      least: 3,
    }),
  ];
}
