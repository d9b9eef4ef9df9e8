/** Runs on XS: the peer's figures, with its byte codes charged as the firmware's are. */
import { peerFigures } from "../benchmark/peer.js";
import { peerRigOf } from "../support/peer-rig.js";

// From tests/xs/probes.c.
declare function meterOn<Result>(result?: Result): Result;
declare function meterOff(): void;
declare function meter(): number;

export function chargedPeerFigures(Peer, usPerCode: number) {
  const rig = peerRigOf(Peer);
  let paidFor = meter();
  const pay = () => {
    meterOff();
    rig.board.clock.spend((meter() - paidFor) * usPerCode);
    paidFor = meter();
  };
  const { transfer } = rig.peer.spi;
  rig.peer.spi.transfer = rig.peer.spi.write = (data: Uint8Array) => {
    pay();
    return meterOn(transfer(data));
  };
  return peerFigures(rig, (work) => {
    meterOn();
    work();
    pay();
  });
}
