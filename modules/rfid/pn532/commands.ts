/** The PN532's commands (user manual UM0701-02, chapter 7), and the registers of its CIU, the contactless unit. */

export const GET_FIRMWARE_VERSION = 0x02;
export const READ_REGISTER = 0x06;
export const WRITE_REGISTER = 0x08;
export const SAM_CONFIGURATION = 0x14;
export const RF_CONFIGURATION = 0x32;
export const IN_COMMUNICATE_THRU = 0x42;

/** The high byte of every CIU register's address. */
export const CIU = 0x63;

/** The low bytes of the addresses (PN532/C1 datasheet, section 8.6.22). */
export const Register = Object.freeze({
  TxMode: 0x02,
  RxMode: 0x03,
  TxControl: 0x04,
  TxAuto: 0x05,
  RxThreshold: 0x08,
  ManualRCV: 0x0d,
  RFCfg: 0x16,
  GsNOn: 0x17,
  CWGsP: 0x18,
  Command: 0x31,
  Status2: 0x38,
  FIFOData: 0x39,
  FIFOLevel: 0x3a,
  Control: 0x3c,
  BitFraming: 0x3d,
});

/** The bits of TxControl that switch on the antenna drivers. */
export const ANTENNA_ON = 0x03;

/** The parameters of a WriteRegister. */
export function writing(...writes: readonly (readonly [register: number, value: number])[]): readonly number[] {
  return Object.freeze(writes.flatMap(([register, value]) => [CIU, register, value]));
}

/** The parameters of a ReadRegister. */
export function reading(...registers: readonly number[]): readonly number[] {
  return Object.freeze(registers.flatMap((register) => [CIU, register]));
}

function setting(
  register: number,
  value: number,
  mask: number,
): Readonly<Record<"register" | "value" | "mask", number>> {
  return Object.freeze({ register, value, mask });
}

/** What makes the CIU a reader of type A cards. Only the bits in `mask` are read back. */
export const SETTINGS = Object.freeze([
  // 106 kbit/s, with CRCs made in software: the chip would take a card's four-bit ACK for a CRC error.
  setting(Register.TxMode, 0x00, 0xf3),
  setting(Register.RxMode, 0x00, 0xf3),
  // Force100ASK.
  setting(Register.TxAuto, 0x40, 0x40),
  // ParityDisable is off. With no reset wire, another program may have left it on.
  setting(Register.ManualRCV, 0x00, 0x10),
  // Initiator. Without it the chip plays a card.
  setting(Register.Control, 0x10, 0x10),
]);
