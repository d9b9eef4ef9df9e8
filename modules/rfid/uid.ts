/**
 * Whether a UID, in hex, is a random one: four bytes that start with 08 (ISO/IEC 14443-3, section 6.4.4). Phones,
 * passports and some cards make up a new one each time that they enter a field, so it can never identify them.
 */
export function isRandomUid(uidHex: string): boolean {
  return uidHex.length === 8 && uidHex.startsWith("08");
}
