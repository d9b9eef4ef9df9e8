/** MIFARE Classic access conditions: MF1S50yyX datasheet, section 8.7. Each entry names the keys that may. */

export interface DataRights {
  readonly read: string;
  readonly write: string;
  readonly increment: string;
  /** Also restore and transfer. */
  readonly decrement: string;
}

export interface TrailerRights {
  readonly writeKeys: string;
  readonly writeAccess: string;
  readonly readKeyB: string;
}

function data(read: string, write: string, increment: string, decrement: string): DataRights {
  return Object.freeze({ read, write, increment, decrement });
}

function trailer(writeKeys: string, writeAccess: string, readKeyB: string): TrailerRights {
  return Object.freeze({ writeKeys, writeAccess, readKeyB });
}

export const DATA_RIGHTS: Readonly<Partial<Record<string, DataRights>>> = Object.freeze({
  "000": data("AB", "AB", "AB", "AB"),
  "010": data("AB", "", "", ""),
  "100": data("AB", "B", "", ""),
  "110": data("AB", "B", "B", "AB"),
  "001": data("AB", "", "", "AB"),
  "011": data("B", "B", "", ""),
  "101": data("B", "", "", ""),
  "111": data("", "", "", ""),
});

export const TRAILER_RIGHTS: Readonly<Partial<Record<string, TrailerRights>>> = Object.freeze({
  "000": trailer("A", "", "A"),
  "010": trailer("", "", "A"),
  "100": trailer("B", "", ""),
  "110": trailer("", "", ""),
  "001": trailer("A", "A", "A"),
  "011": trailer("B", "B", ""),
  "101": trailer("", "B", ""),
  "111": trailer("", "", ""),
});

/** The four C1 C2 C3 codes in a trailer's bytes 6 to 8, or `undefined` if their inverted copies disagree. */
export function accessCodes([first = 0, second = 0, third = 0]: readonly number[]): string[] | undefined {
  const [c1, c2, c3] = [second >> 4, third & 0x0f, third >> 4];
  if ((c1 ^ (first & 0x0f)) !== 0x0f || (c2 ^ (first >> 4)) !== 0x0f || (c3 ^ (second & 0x0f)) !== 0x0f)
    return undefined;
  return [0, 1, 2, 3].map((group) => [c1, c2, c3].map((bits) => (bits >> group) & 1).join(""));
}
