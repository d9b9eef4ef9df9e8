import { accessCodes, DATA_RIGHTS, TRAILER_RIGHTS, type DataRights, type TrailerRights } from "./access-bits.js";
import { acknowledge, dataReply, equalBytes, type Reply } from "./air.js";
import { blockCheck, Card } from "./card.js";
import { Eeprom } from "./eeprom.js";

export type ClassicSize = "mini" | "1k" | "4k";

const SIZES = Object.freeze({
  mini: Object.freeze({ blocks: 20, sak: 0x09, atqa: 0x04 }),
  "1k": Object.freeze({ blocks: 64, sak: 0x08, atqa: 0x04 }),
  "4k": Object.freeze({ blocks: 256, sak: 0x18, atqa: 0x02 }),
});

const FACTORY_TRAILER = Object.freeze([
  255, 255, 255, 255, 255, 255, 0xff, 0x07, 0x80, 0x69, 255, 255, 255, 255, 255, 255,
]);
const NAK_REFUSED = 0x4;
const NAK_GARBLED = 0x5;
/** With both frames and their answers, a block write takes 6 ms and a transfer 4.5 ms. */
const WRITE_US = 3900;
const TRANSFER_US = 4100;

interface Sector {
  readonly first: number;
  readonly trailer: number;
}

function sectorOf(block: number): Sector {
  const size = block < 128 ? 4 : 16;
  const first = block - (block % size);
  return { first, trailer: first + size - 1 };
}

function littleEndian(bytes: readonly number[]): number {
  return bytes.reduceRight((value, byte) => (value << 8) | byte, 0);
}

function valueBlock(value: number, address: number): number[] {
  const plain = [0, 8, 16, 24].map((shift) => (value >> shift) & 0xff);
  return [...plain, ...plain.map((byte) => byte ^ 0xff), ...plain, address, address ^ 0xff, address, address ^ 0xff];
}

/** A MIFARE Classic. The Crypto1 cipher is not modelled, only whether it is on. */
export class ClassicCard extends Card {
  /** A few clones let a readable key B do what key A can. */
  lenientKeyB = false;
  readonly #atqa: number;
  #session: { sector: Sector; key: string } | undefined;
  #pending: { command: number; block: number } | undefined;
  /** The volatile result of the last value operation. */
  #transferBuffer: number[] | undefined;

  constructor(uid: readonly number[], size: ClassicSize = "1k") {
    const { blocks, sak, atqa } = SIZES[size];
    super(uid, sak, new Eeprom(blocks, 16));
    this.#atqa = atqa;
    const header = [
      ...uid,
      ...(uid.length === 4 ? [blockCheck(uid)] : []),
      sak,
      uid.length === 4 ? atqa : atqa | 0x40,
      0,
    ];
    this.memory.preset(0, [...header, ...new Array<number>(16 - header.length).fill(0)]);
    for (let block = 0; block < blocks; block++) {
      if (sectorOf(block).trailer === block) this.memory.preset(block, FACTORY_TRAILER);
    }
  }

  override authenticate([command, block = 0, ...rest]: readonly number[], encrypted: boolean): boolean {
    const sector = sectorOf(block);
    const trailer = this.memory.get(sector.trailer);
    const key = command === 0x60 ? trailer.slice(0, 6) : trailer.slice(10);
    const accepted =
      this.state === "active" &&
      encrypted === this.encrypting &&
      (command === 0x60 || command === 0x61) &&
      this.#codes(sector) !== undefined &&
      equalBytes(rest, [...key, ...this.uid.slice(-4)]);
    if (accepted) this.#session = { sector, key: command === 0x60 ? "A" : "B" };
    else this.misunderstand();
    this.#pending = this.#transferBuffer = undefined;
    return accepted;
  }

  protected override get encrypting(): boolean {
    return this.#session !== undefined;
  }

  protected override get atqaSizeBits(): number {
    return this.#atqa;
  }

  protected override get awaitingOperand(): boolean {
    return this.#pending !== undefined;
  }

  protected override fallBack(): undefined {
    this.#session = this.#pending = this.#transferBuffer = undefined;
    return super.fallBack();
  }

  protected override garbled(): Reply {
    return this.refuse(NAK_GARBLED);
  }

  protected override command(payload: readonly number[], nowUs: number): Reply | undefined {
    const pending = this.#pending;
    this.#pending = undefined;
    if (pending?.command === 0xa0) return this.#write(pending.block, payload, nowUs);
    if (pending) return this.#calculate(pending.command, pending.block, payload);

    const [command = 0, block = 0] = payload;
    if (payload.length !== 2 || ![0x30, 0xa0, 0xb0, 0xc0, 0xc1, 0xc2].includes(command)) return this.fallBack();
    if (!this.#permits(command, block)) return this.refuse(NAK_REFUSED);
    if (command === 0x30) return dataReply(this.#readable(block));
    if (command === 0xb0) return this.#transfer(block, nowUs);
    this.#pending = { command, block };
    return acknowledge();
  }

  #codes(sector: Sector): string[] | undefined {
    return accessCodes(this.memory.get(sector.trailer).slice(6, 9));
  }

  get #trailerRights(): TrailerRights | undefined {
    return this.#session && TRAILER_RIGHTS[this.#codes(this.#session.sector)?.[3] ?? ""];
  }

  #may(keys: string | undefined): boolean {
    const key = this.#session?.key;
    return key !== undefined && keys?.includes(key) === true;
  }

  #permits(command: number, block: number): boolean {
    const sector = this.#session?.sector;
    const trailerRights = this.#trailerRights;
    if (!sector || !trailerRights || block < sector.first || block > sector.trailer) return false;
    if (this.#session?.key === "B" && trailerRights.readKeyB && !this.lenientKeyB) return false;
    if (block === sector.trailer) {
      return command === 0x30 || (command === 0xa0 && this.#may(trailerRights.writeKeys + trailerRights.writeAccess));
    }
    if (block === 0 && command !== 0x30) return false;

    const group = Math.floor((block - sector.first) / (block < 128 ? 1 : 5));
    const right: keyof DataRights =
      command === 0x30 ? "read" : command === 0xa0 ? "write" : command === 0xc1 ? "increment" : "decrement";
    return this.#may(DATA_RIGHTS[this.#codes(sector)?.[group] ?? ""]?.[right]);
  }

  #readable(block: number): number[] {
    const data = this.memory.get(block);
    if (block !== this.#session?.sector.trailer) return data;
    data.fill(0, 0, 6);
    return this.#may(this.#trailerRights?.readKeyB) ? data : data.fill(0, 10);
  }

  #write(block: number, payload: readonly number[], nowUs: number): Reply {
    if (payload.length !== 16) return this.refuse(NAK_REFUSED);
    let data = payload;
    if (block === this.#session?.sector.trailer) {
      // The card stores any access bits that it is given. Malformed ones block the sector for good.
      const rights = this.#trailerRights;
      const writable = (i: number): boolean => this.#may(i >= 6 && i < 10 ? rights?.writeAccess : rights?.writeKeys);
      data = this.memory.get(block).map((old, i) => (writable(i) ? (payload[i] ?? old) : old));
    }
    this.memory.program(block, data, nowUs, WRITE_US);
    return acknowledge(WRITE_US);
  }

  #calculate(command: number, block: number, operand: readonly number[]): Reply | undefined {
    const stored = this.memory.get(block);
    const value = littleEndian(stored.slice(0, 4));
    const address = stored[12] ?? 0;
    if (operand.length !== 4 || !equalBytes(stored, valueBlock(value, address))) return this.refuse(NAK_REFUSED);
    const sign = command === 0xc1 ? 1 : command === 0xc0 ? -1 : 0;
    this.#transferBuffer = valueBlock(value + sign * littleEndian(operand), address);
    return undefined;
  }

  #transfer(block: number, nowUs: number): Reply {
    if (!this.#transferBuffer) return this.refuse(NAK_REFUSED);
    this.memory.program(block, this.#transferBuffer, nowUs, TRANSFER_US);
    return acknowledge(TRANSFER_US);
  }
}
