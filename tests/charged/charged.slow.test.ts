import { beforeAll, expect, test } from "@jest/globals";
import { existsSync } from "node:fs";
import { Recorder } from "../replay/recorder.js";
import { meteredXs } from "../replay/replays.js";
import { scratchFolder } from "../support/cli.js";
import { Table } from "../support/concentration.js";
import { describeWith } from "../support/programs.js";
import { XS_ENGINE } from "../xs/engine.js";
import type { chargedEpisode } from "./charged-campaign.js";
import { figureOf, type loadReport } from "./load-report.js";
import { chargedXs } from "./run-charged.js";
import type { severalReadersLoad } from "./several-readers.js";
import { WHOLE_GAMES, type PlayedGame } from "./whole-games.js";

describeWith(existsSync(XS_ENGINE))("with the processor counted (npm run setup:xs)", () => {
  const folder = scratchFolder();
  let xs: ReturnType<typeof chargedXs>;
  beforeAll(() => void (xs = chargedXs(folder)));
  const play = (game: string, usPerCode: number) => xs<PlayedGame>(`WHOLE_GAMES["${game}"](options)`, usPerCode);

  test("byte codes that are free change nothing, down to the microsecond", () => {
    expect(play("concentration", 0)).toEqual(WHOLE_GAMES.concentration({}));
  });

  test("twice the price makes the longest callback nearly twice as long, because its bus time stays", () => {
    const ratio = play("balloon", 2).longestMs / play("balloon", 1).longestMs;
    expect(ratio).toBeGreaterThan(1.5);
    expect(ratio).toBeLessThan(2);
  });

  test.each(Object.keys(WHOLE_GAMES))("%s is set up, and plays a whole game, at 1 µs a byte code", (game) => {
    expect(play(game, 1).outcome).toEqual(WHOLE_GAMES[game]({}).outcome);
  });

  test.each(Object.keys(WHOLE_GAMES))("%s does so on a processor three times slower", (game) => {
    expect(play(game, 3).outcome).toEqual(WHOLE_GAMES[game]({}).outcome);
  });

  test.each(Object.keys(WHOLE_GAMES))("%s keeps every invariant under random faults, three times slower", (game) => {
    const { broken, tally } = xs<ReturnType<typeof chargedEpisode>>(`chargedEpisode("${game}", 3, 1, 40)`, 3);
    expect(broken).toBeNull();
    expect(tally.faults).toBeGreaterThan(30);
    expect(tally.recoveries).toBeGreaterThan(2);
  });

  test.each([1, 3])("four readers miss and repeat no card, at %s µs a byte code", (usPerCode) => {
    const counts = xs<ReturnType<typeof severalReadersLoad>>("severalReadersLoad(options)", usPerCode);
    expect(counts).toMatchObject({ arrivals: 24, departures: 20 });
  });

  test.each([
    ["mfrc522", "classic", 80],
    ["mfrc522", "ntag", 120],
    ["pn532", "classic", 120],
    ["pn532", "ntag", 180],
  ])("a card on a %s, a %s, is enrolled in the manual's %i ms of modelled time", (chip, type, ms) => {
    expect(xs<number>(`enrolmentMs(options, "${chip}", "${type}")`, 1)).toBe(ms);
  });

  test.each([1, 2.5])("load finds that a byte code takes %s µs, and how busy that keeps the hub", (usPerCode) => {
    const { lines, truePercent } = xs<ReturnType<typeof loadReport>>("loadReport(options)", usPerCode);
    expect(figureOf(lines, "byte code")).toBeCloseTo(usPerCode, 1);
    // It reads low, because it misses the callbacks that come after its own in a tick.
    expect(figureOf(lines, "busy")).toBeLessThanOrEqual(truePercent);
    expect(figureOf(lines, "busy")).toBeGreaterThan(truePercent - 10);
  });

  test("the profile shares out all of a span's byte codes, and names the function that ran most", () => {
    const recorder = new Recorder();
    const table = new Table({ boot: recorder.boot });
    recorder.span("idle", () => table.advance(1000));
    const { spans, profile } = meteredXs(folder, { profiling: true })("concentration", recorder.finish());
    expect(profile.reduce((sum, { codes }) => sum + codes, 0)).toBe(spans.idle.codes);
    const [busiest] = profile.sort((a, b) => b.codes - a.codes);
    expect(busiest).toMatchObject({ span: "idle", name: "transact", file: "modules/spi-bus/spi-bus.ts" });
  });
});
