/** The frames between a PN532 and its host (user manual UM0701-02, section 6.2.1). Extended frames are not modelled. */

/** The first byte of an SPI transaction. */
export const Operation = Object.freeze({ dataWrite: 0x01, statusRead: 0x02, dataRead: 0x03 });

export const ACK_FRAME = Object.freeze([0x00, 0x00, 0xff, 0x00, 0xff, 0x00]);
/** The answer to a command that the chip does not know, or whose parameters are wrong. */
export const ERROR_FRAME = Object.freeze([0x00, 0x00, 0xff, 0x01, 0xff, 0x7f, 0x81, 0x00]);

/** A byte of the bus, which sends the highest bit first, as a chip that takes the lowest first has it. And back. */
export function lsbFirst(byte: number): number {
  let turned = 0;
  for (let bit = 0; bit < 8; bit++) turned |= ((byte >> bit) & 1) << (7 - bit);
  return turned;
}

/** The byte that brings the sum of `bytes` to 0. */
function checksum(bytes: readonly number[]): number {
  return -bytes.reduce((sum, byte) => sum + byte, 0) & 0xff;
}

/** `payload` is the frame identifier, the code and the data. */
export function responseFrame(payload: readonly number[]): number[] {
  return [0x00, 0x00, 0xff, payload.length, checksum([payload.length]), ...payload, checksum(payload), 0x00];
}

/** A frame's payload, or `undefined` if there is no sound frame. Any bytes may come before its start code. */
export function parseFrame(bytes: readonly number[]): number[] | "ack" | "nack" | undefined {
  const start = bytes.findIndex((byte, i) => byte === 0x00 && bytes[i + 1] === 0xff);
  if (start < 0) return undefined;
  const [length = 0, lengthChecksum, ...rest] = bytes.slice(start + 2);
  if (length === 0x00 && lengthChecksum === 0xff) return "ack";
  if (length === 0xff && lengthChecksum === 0x00) return "nack";
  const payload = rest.slice(0, length);
  const isSound = length > 0 && lengthChecksum === checksum([length]) && rest[length] === checksum(payload);
  return isSound ? payload : undefined;
}
