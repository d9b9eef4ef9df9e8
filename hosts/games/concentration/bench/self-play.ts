import { matrixHardware } from "../../../../hardware/parts/matrix/hardware.js";
import type { SeededRandom } from "../../../../hardware/virtual/random.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { CardTable } from "../../../bench/parts/reader/card-table.js";
import type { Session } from "../../../bench/session/session.js";
import { Memory } from "./memory.js";
import type { Script } from "../../../bench/session/self-play.js";

const OPENING_MS = 1000;
const ON_READER_MS = 900;
const REACHING_MS = 550;
/** Until the matrix has shown its tick or cross for a moment. */
const VERDICT_MS = 1300;
const CELEBRATION_MS = 8000;

/** One player, who learns a card's face only by looking at the matrix while it lies on the reader. */
export function* playConcentration(session: Session, table: CardTable): Script {
  const { bench, random } = session;
  let memory = new Memory(random);
  yield OPENING_MS;
  for (;;) {
    if (bench.tableView()?.finished) {
      memory = new Memory(random);
      yield CELEBRATION_MS;
    }
    const card = chooseCard(table, memory, random);
    table.place(card);
    yield ON_READER_MS;
    memory.see(card, toHex(bench.board.model(matrixHardware).rows));
    table.lift(card);
    yield awaitingPartner(table) === undefined ? VERDICT_MS : REACHING_MS;
  }
}

/** Two cards that are face up and not settled are a missed pair, and neither is waiting. */
function awaitingPartner({ cards }: CardTable): string | undefined {
  const [first, second] = cards.filter(({ picture, settled }) => picture && !settled);
  return second ? undefined : first?.name;
}

/** A card that completes a remembered pair or, failing that, one whose face is not known. */
function chooseCard(table: CardTable, memory: Memory, random: SeededRandom): string {
  const deck = random.shuffled(table.cards.filter(({ sort }) => sort === "deck"));
  const first = awaitingPartner(table);
  const left = deck.filter(({ name, settled }) => !settled && name !== first).map(({ name }) => name);
  const remembered =
    first === undefined ? left.find((card) => memory.partnerOf(card, left)) : memory.partnerOf(first, left);
  const unknown = left.find((card) => memory.faceOf(card) === undefined);
  // After a win every card is face up, and any of them starts the next game.
  const card = remembered ?? unknown ?? left[0] ?? deck[0]?.name;
  if (card === undefined) throw new RangeError("the table has no deck");
  return card;
}
