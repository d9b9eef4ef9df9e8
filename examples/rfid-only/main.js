/* global trace */
import SPI from "embedded:io/spi";
import { MFRC522 } from "modules/rfid/mfrc522";
import Time from "time";
import Timer from "timer";

export default function () {
  const sensor = { io: SPI, port: 2, clock: 18, in: 19, out: 23, select: 21 };
  const reader = new MFRC522({ sensor, clock: { Timer, Time } });
  reader.onSample = () => {
    const card = reader.sample();
    if (card.present) trace(`${card.type} ${card.uidHex}\n`);
  };
}
