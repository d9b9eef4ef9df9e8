import { bytesText, plainText, textBytes } from "../io/bytes.js";
import type { DigitalClass } from "../io/classes.js";
import { gpio, holdAt } from "../io/pins.js";
import { tryToStore, type StoredRecord } from "../storage/record.js";
import type { Records } from "../storage/records.js";
import type { PartSet } from "./part-set.js";

/** A pin that can do harm, and what is wired to it. */
interface HazardPin {
  readonly name: string;
  readonly pin: number;
  readonly activeLow: boolean;
}

interface Remembered {
  readonly game: string;
  readonly hazards: readonly HazardPin[];
}

const HAZARDS_VERSION = 1;
const MAX_BYTES = 512;
const MAX_GAME_NAME_LENGTH = 32;

/**
 * A board remembers which of its pins can do harm, whatever is flashed next. Other firmware may have an LED on a motor's
 * pin, and would run the motor by lighting it.
 */
export class HazardMemory {
  /** Why this firmware must not use its pins, if the board was last wired in another way. */
  readonly objection: string | undefined;
  /** What messages call the thing that can do harm. */
  readonly subject: string;
  readonly #record: StoredRecord;
  #unstored = false;

  /** `parts` are this firmware's, which have switched their own pins off already. */
  constructor(boardRecords: Records, io: DigitalClass, parts: PartSet, game: string) {
    const own = hazardsOf(parts);
    this.#record = boardRecords.open("hazards", HAZARDS_VERSION);
    const remembered = this.#record.load(decode);
    const known = remembered?.hazards ?? [];
    this.subject = known[0]?.name ?? own[0]?.name ?? "motor";
    const ownWords = own.map(wordFor);

    if (!remembered && this.#record.state !== "empty") {
      this.objection = "this board may be wired to a motor, but its record of the pins cannot be read";
    } else if (remembered && known.some((hazard) => !ownWords.includes(wordFor(hazard)))) {
      // What was off for the old wiring is on for the new, so neither level is safe.
      const disputed = known.filter((old) =>
        own.some(({ pin, activeLow }) => pin === old.pin && activeLow !== old.activeLow),
      );
      for (const { pin } of disputed) parts.letGo(pin);
      for (const { pin, activeLow } of known) holdAt(io, pin, activeLow ? 1 : 0);
      const state = disputed.length > 0 || known.some(({ activeLow }) => activeLow) ? "left off" : "held low";
      const wires = known.map(({ name, pin }) => `a ${name} on ${gpio(pin)}`).join(" and ");
      const verb = known.length === 1 ? "is" : "are";
      this.objection = plainText(`this board was wired for ${remembered.game}, with ${wires}, which ${verb} ${state}`);
    } else if (own.length > known.length) {
      const payload = encode({ game: game.slice(0, MAX_GAME_NAME_LENGTH), hazards: own });
      const isReadable = decode(payload) !== undefined;
      this.#unstored = !isReadable || !tryToStore(() => this.#record.save(payload));
    }
  }

  /** A warning, if this firmware's hazards could not be stored. */
  get problems(): string[] {
    if (!this.#unstored) return [];
    const { subject } = this;
    return [`the ${subject}'s pins are not remembered, so unplug the ${subject} before you flash other firmware`];
  }

  /** Erases what the board remembers. Throws a `StorageError` if it cannot. */
  forget(): void {
    this.#record.erase();
  }
}

function hazardsOf({ hazards }: PartSet): HazardPin[] {
  return Object.entries(hazards).map(([name, hazard]) =>
    typeof hazard === "number" ? { name, pin: hazard, activeLow: false } : { name, ...hazard },
  );
}

/** `NAME=GPIO`, with `:low` after it if a low pin does the harm. Firmware that cannot read that halts, as it should. */
function wordFor({ name, pin, activeLow }: HazardPin): string {
  return `${name}=${pin}${activeLow ? ":low" : ""}`;
}

/** The game's name and each hazard's word, with commas between. */
function encode({ game, hazards }: Remembered): Uint8Array {
  return textBytes([game, ...hazards.map(wordFor)].join(","));
}

function decode(payload: Uint8Array): Remembered | undefined {
  if (payload.length > MAX_BYTES) return undefined;
  const [game = "", ...entries] = bytesText(payload).split(",");
  const hazards: HazardPin[] = [];
  for (const entry of entries) {
    const [, name, pin, low] = /^([a-z][a-z0-9 -]*)=(\d{1,2})(:low)?$/i.exec(entry) ?? [];
    if (!name) return undefined;
    hazards.push({ name, pin: Number(pin), activeLow: low !== undefined });
  }
  return entries.length > 0 ? { game, hazards } : undefined;
}
