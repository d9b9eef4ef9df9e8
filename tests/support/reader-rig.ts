import pinMap from "../../hardware/boards/concentration.js";
import { VirtualBoard } from "../../hardware/virtual-board.js";
import type { Card } from "../../hardware/virtual/cards/card.js";
import { MFRC522, type ReaderHealth } from "../../modules/rfid/mfrc522.js";
import { PN532 } from "../../modules/rfid/pn532/pn532.js";
import type { Sample } from "../../modules/rfid/presence.js";
import type { CardResult, CardWork } from "../../modules/rfid/tracked-card.js";
import { UNDER_TEST, withChipUnderTest } from "./chips.js";
import { hex } from "./hex.js";

/** A powered board with no firmware on it. */
export function bareBoard(options = {}) {
  const board = new VirtualBoard(withChipUnderTest(pinMap), options);
  const esp32 = board.powerOn();
  const advance = (ms: number) => board.runUntil(board.clock.nowUs + ms * 1000);
  return { board, esp32, advance, io: esp32.io, clock: esp32.clock };
}

/** The RFID driver alone, on the SDK's own SPI class, as another project would use it. */
export function readerRig({ seed = 1, resetWire = true, settleMs = 50 } = {}) {
  const isPn532 = UNDER_TEST.chip === "pn532";
  const rig = bareBoard({ seed });
  const samples: Sample[] = [];
  const health: ReaderHealth[] = [];
  const reader = new (isPn532 ? PN532 : MFRC522)({
    sensor: { io: rig.io.SPI, ...pinMap.spi, select: pinMap.reader!.select },
    reset: resetWire ? { io: rig.io.Digital, pin: pinMap.reader!.reset } : undefined,
    clock: rig.clock,
    onSample() {
      samples.push(this.sample()!);
    },
    onHealth: (now) => void health.push(now),
  });
  rig.advance(isPn532 ? 2 * settleMs : settleMs);

  return {
    ...rig,
    reader,
    samples,
    health,
    field: rig.board.models.reader.field,
    chip: rig.board.models.reader.chip!,
    /** The samples so far, as `+uid`, `-uid` and `several`. */
    events: () =>
      samples.map((sample) => (sample.several ? "several" : `${sample.present ? "+" : "-"}${sample.uidHex}`)),
    /** Lays the card on the reader if need be, and runs `work` to its end. `meanwhile` is called as it starts. */
    work<Result>(card: Card, work: CardWork<Result>, meanwhile = () => {}, waitMs = isPn532 ? 60 : 40) {
      rig.board.models.reader.field.place(card);
      rig.advance(waitMs);
      let result: CardResult<Result> | undefined;
      const start: CardWork<Result> = (selected) => (meanwhile(), work(selected));
      reader.withCard(hex(card.uid), start, (done) => (result = done));
      for (let ms = 0; !result && ms < 2000; ms++) rig.advance(1);
      if (!result) throw new Error("the work never ended");
      return result.error ? result.error.code : result.value;
    },
  };
}
