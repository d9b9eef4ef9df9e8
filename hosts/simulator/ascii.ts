/** The SDK's bitmap fonts have only ASCII. This spells in it all that the matrix's font can show. */

/** Each word is a capital, and then its other forms. The simulator's XS has no `normalize` to take accents off. */
const CAPITALS = [
  "AÀÁÂÃÄÅĀĂĄ CÇĆĈĊČ DĎÐĐ EÈÉÊËĒĔĖĘĚ GĜĞĠĢ HĤĦ IÌÍÎÏĨĪĬĮ JĴ KĶ LĹĻĽŁ NÑŃŅŇŊ",
  "OÒÓÔÕÖØŌŎŐ RŔŖŘ SŚŜŞŠȘ TŢŤŦȚ UÙÚÛÜŨŪŬŮŰŲ WŴẀẂẄ YÝŶŸỲ ZŹŻŽ",
].join(" ");

/** Each word is a character, and then its spelling. */
const OTHERS = [
  "ÆAE æae İI ıi ŒOE œoe ßss ÞTh þth",
  `‘' ’' ʼ' ´' ‚, “" ”" „" ‹< ›> «" »" ‐- ‑- –- —- …... ¡! ¿? ·. ←<- →->`,
  "−- ⁻- ⁺+ ×x ÷/ °deg ²^2 ³^3 ₀0 ₁1 ₂2 ₃3 ₄4 ₅5 ₆6 ₇7 ₈8 ₉9 £GBP €EUR ♠S ♥H ♦D ♣C",
].join(" ");

/** An accent that is written apart from its letter. */
const COMBINING_ACCENT = /[\u0300-\u036f]/g;

function allSpellings(): Map<string, string> {
  const spellings = new Map(OTHERS.split(" ").map((word) => [word.charAt(0), word.slice(1)]));
  for (const word of `${CAPITALS} ${CAPITALS.toLowerCase()}`.split(" ")) {
    for (const form of word) spellings.set(form, word.charAt(0));
  }
  return spellings;
}

const SPELLINGS = allSpellings();

/** `Zoë` becomes `Zoe`. A character that has no spelling stays, and the font draws a question mark for it. */
export function inAscii(text: string): string {
  const tidy = text.replace(/\s/g, " ").replace(COMBINING_ACCENT, "");
  return Array.from(tidy, (character) => SPELLINGS.get(character) ?? character).join("");
}
