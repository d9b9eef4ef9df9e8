import { ClassicCard } from "../../hardware/virtual/cards/classic.js";
import { bytes } from "../support/hex.js";
import type { peerRigOf } from "../support/peer-rig.js";

/** `mfrc522-rpi` on the same models. It blocks for the whole of a poll or a tap, and sends no halt. */
export function peerFigures(
  { peer, board, advance }: ReturnType<typeof peerRigOf>,
  run = (work: () => void) => work(),
) {
  const sent = () => board.spi!.transactions.reader;
  const cost = (work: () => void) => {
    const [transactions, startUs] = [sent(), board.clock.nowUs];
    run(work);
    return { transactions: sent() - transactions, blockedMs: (board.clock.nowUs - startUs) / 1000 };
  };
  const idle = cost(() => peer.findCard());
  board.models.reader.field.place(new ClassicCard(bytes("ddd803d4")));
  advance(6);
  const tap = cost(() => {
    peer.findCard();
    const { data: uid } = peer.getUid();
    peer.selectCard(uid);
    peer.authenticate(4, bytes("ffffffffffff"), uid);
    if ([4, 5].some((block) => peer.getDataForBlock(block).length !== 16)) throw new Error("the peer read nothing");
  });
  return { idle, tap };
}
