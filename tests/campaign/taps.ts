import { readersOf } from "../../hosts/bench/parts/reader/readers.js";
import { toHex } from "../../modules/io/bytes.js";
import type { Run } from "./run.js";

/** The driver may finish an exchange that began just before the card left. */
const LATE_MS = 3;
/** The budget for one callback, at 1 µs a byte code. */
const CALLBACK_MS = 3;
/** When the air itself loses every answer for this long, nothing could tell it from a card that was lifted. */
const UNHEARD_MS = 45;

/** Under these faults, a card's answer also waits in the chip for a garbage collection, and for each reader's turn. */
function heldUpMs({ bench }: Run) {
  const { collectionUs, usPerCode } = bench.board.pace;
  return collectionUs / 1000 + readersOf(bench).size * CALLBACK_MS * usPerCode;
}

/** Each arrival must be of a card that is there, and the first since it was put there or the firmware started. */
export function watchTaps(run: Run, reader = "reader", isExcused = () => false) {
  const { cards } = run.bench;
  const { field } = readersOf(run.bench).get(reader)!;
  const visits = new Map<string, { name: string; reported: boolean; leftMs: number }>();
  let heardMs = 0;

  const forgiveAll = () => visits.forEach((visit) => (visit.reported = false));
  field.onAir = ({ from }) => {
    if (from === "card") heardMs = run.nowMs;
    const muffled = field.noise > 0 || field.saturating || field.cards.some(({ state }) => state === "off");
    if (from === "reader" && muffled && run.nowMs - heardMs >= UNHEARD_MS) forgiveAll();
  };
  run.beforeLine.push((line) => {
    const [verb, name, , onto = "reader"] = line.split(" ");
    const uid = cards.has(name) && toHex(run.bench.card(name).uid);
    if (!uid || run.bench.cards.isPlaced(name) !== (verb === "lift")) return;
    if ((cards.readerUnder(name) ?? onto) !== reader) return;
    if (verb === "place") visits.set(uid, { name, reported: false, leftMs: Infinity });
    // In a stall, the answer waits in the chip.
    if (verb === "lift") visits.get(uid)!.leftMs = Math.max(run.nowMs, run.stalledUntilMs);
  });
  run.afterLine.push((line) => {
    if (!line.startsWith("fault stall")) return;
    for (const visit of visits.values()) {
      if (visit.leftMs + LATE_MS >= run.nowMs) visit.leftMs = Math.max(visit.leftMs, run.stalledUntilMs);
    }
  });

  run.watchParts(forgiveAll);
  run.watchSamples(reader, (sample) => {
    if (!sample.present) return;
    if (isExcused()) return run.count("arrivals not judged");
    const visit = visits.get(sample.uidHex);
    run.count("arrivals");
    run.require(
      visit && run.nowMs <= visit.leftMs + LATE_MS + heldUpMs(run),
      "tap",
      () => `${sample.uidHex} arrived, but is not there`,
    );
    run.require(!visit?.reported, "tap", () => `${visit!.name} arrived twice without leaving`);
    if (visit) visit.reported = true;
  });
}

/** `writable` gives the blocks or pages of a card that the game may write. */
export function watchCardWrites(run: Run, writable: (name: string) => number[]) {
  run.afterLine.push(() => {
    for (const name of run.bench.cards.names) {
      const card = run.bench.card(name);
      for (const unit of card.memory.written.splice(0)) {
        run.count("card writes");
        run.require(writable(name).includes(unit), "card", () => `block or page ${unit} of ${name} was written`);
      }
    }
  });
}

export function liftAll(run: Run) {
  for (const name of run.bench.cards.names) if (run.bench.cards.isPlaced(name)) run.do(`lift ${name}`);
}
