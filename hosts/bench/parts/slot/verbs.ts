import { slotHardware } from "../../../../hardware/parts/slot/hardware.js";
import type { CardSlot, Slide } from "../../../../hardware/virtual/optics/card-slot.js";
import type { Bench } from "../../bench.js";
import { Options } from "../../lines/options.js";
import { silently, type Verbs } from "../../lines/verb.js";
import { LineError, readNumber } from "../../lines/words.js";

const AFTER_SLIDE_MS = 500;
const FULL_SCALE = 1023;
const MAX_COUNTS = 4095;
/** To the classic decoder, the first of these levels is dark and the second is still lit. */
const DARK_LEVEL = 200;
const DIMMED_LEVEL = 290;
/** Just long enough for one reading. */
const DIMMED_US = 6000;

type Move = (slot: CardSlot) => number;

function readSlide(words: readonly string[]): Slide {
  const options = new Options(words);
  const speed = options.number("speed", 150, 1, 2000);
  const skewDegrees = options.number("skew", 0, -5, 5);
  const hesitation = { ms: options.number("pause", 0, 0, 3_600_000), atMm: options.number("at", 0, -10, 15) };
  options.finish();
  return { speed, skewDegrees, hesitation };
}

function readInsertion([code = "", ...words]: readonly string[]): Move {
  const pattern = code.toLowerCase() === "blank" ? 0 : readNumber("CODE", code, 1, 30);
  const flipped = words[0]?.toLowerCase() === "flipped";
  if (words[0] !== undefined && !flipped && !words[0].includes("="))
    throw new LineError("write this line as: insert CODE [flipped]");
  const slide = readSlide(words.slice(flipped ? 1 : 0));
  const holes = flipped ? [0, 1, 2, 3, 4].reduce((turned, bit) => (turned << 1) | ((pattern >> bit) & 1), 0) : pattern;
  return (slot) => slot.insert(holes, slide);
}

function readRemoval(words: readonly string[]): Move {
  const slide = readSlide(words);
  return (slot) => slot.remove(slide);
}

/** Returns how long the move will take. */
function begin({ board }: Bench, move: Move): number {
  board.adc.forced.clear();
  return Math.ceil(move(board.model(slotHardware)));
}

function complete(bench: Bench, move: Move): void {
  bench.advance(begin(bench, move) + AFTER_SLIDE_MS);
}

function countsOf(level: number): number {
  return Math.round((level * MAX_COUNTS) / FULL_SCALE);
}

/** Forces the readings. In an empty slot, two or three dark ones stand for a card, whose edge first dims the others. */
function forceLight({ board }: Bench, levels: readonly number[]): void {
  const { forced } = board.adc;
  const { sensors } = board.pinsOf(slotHardware);
  const wasLit = (pin: number): boolean => (forced.get(pin) ?? MAX_COUNTS) >= countsOf(DIMMED_LEVEL);
  const wasEmpty = board.model(slotHardware).holes === undefined && sensors.every(wasLit);
  const isCard = wasEmpty && [2, 3].includes(levels.filter((level) => level < DARK_LEVEL).length);
  sensors.forEach((pin, channel) => {
    const counts = countsOf(levels[channel] ?? 0);
    const atFirst = isCard ? Math.min(counts, countsOf(DIMMED_LEVEL)) : counts;
    forced.set(pin, atFirst);
    if (atFirst === counts) return;
    board.clock.after(DIMMED_US, () => {
      // A later line may have taken the pin over.
      if (forced.get(pin) === atFirst) forced.set(pin, counts);
    });
  });
}

/** The lines for a machine with a punched-card slot. */
export const SLOT_VERBS: Verbs = {
  insert: {
    usage: "CODE [flipped] [key=value ...]",
    read: (words) => {
      const move = readInsertion(words);
      return silently((bench) => {
        if (bench.board.model(slotHardware).holes !== undefined) complete(bench, readRemoval([]));
        complete(bench, move);
      });
    },
  },
  remove: {
    usage: "[key=value ...]",
    read: (words) => {
      const move = readRemoval(words);
      return silently((bench) => complete(bench, move));
    },
  },
  slide: {
    usage: "CODE|out [flipped] [key=value ...]",
    read: (words) => {
      const move = words[0]?.toLowerCase() === "out" ? readRemoval(words.slice(1)) : readInsertion(words);
      return silently((bench) => begin(bench, move));
    },
  },
  light: {
    usage: "V0 V1 V2 V3 V4",
    read: (words) => {
      const levels = words.map((word, channel) => readNumber(`V${channel}`, word, 0, FULL_SCALE));
      return silently((bench) => forceLight(bench, levels));
    },
  },
};
