import pinMap from "../../hardware/boards/concentration.js";
import { bareBoard } from "./reader-rig.js";

/** The class of the npm driver `mfrc522-rpi`, on the virtual board. The clock moves only with its SPI traffic. */
export function peerRigOf(Peer) {
  const rig = bareBoard();
  const spi = new rig.io.SPI({ ...pinMap.spi, select: pinMap.reader!.select, active: 0, hz: 4_000_000 });
  const transfer = (data: Uint8Array) => {
    const buffer = Uint8Array.from(data);
    spi.transfer(buffer);
    spi.flush(true);
    return buffer;
  };
  const peer = new Peer({ open() {}, write: transfer, transfer });

  // It sends its configuration straight after its reset command, so it needs a chip that wakes at once.
  rig.advance(2);
  rig.board.models.reader.chip!.startUpUs = 0;
  peer.reset();
  rig.advance(6);
  return { ...rig, peer };
}
