// Made by Cardware from cards.csv. Change that, and not this: each cardware command writes this again.

// prettier-ignore
export type CardName = "crown" | "hourglass" | "compass" | "quill" | "potion" | "candle" | "spell book" | "master key";

export interface Card {
  readonly name: CardName;
  readonly pedestal: string;
  readonly riddle: string;
  readonly master: boolean;
  readonly art: string;
}

// prettier-ignore
const cards: readonly Card[] = [
  { name: "crown", pedestal: "", riddle: "", master: false, art: "" },
  { name: "hourglass", pedestal: "middle", riddle: "Stand me on my head and I run again", master: false, art: "" },
  { name: "compass", pedestal: "", riddle: "", master: false, art: "" },
  { name: "quill", pedestal: "right", riddle: "I used to fly, and now I drink ink", master: false, art: "quill-ink" },
  { name: "potion", pedestal: "", riddle: "", master: false, art: "standing-potion" },
  { name: "candle", pedestal: "left", riddle: "I weep as I work and shrink all night", master: false, art: "candle-holder" },
  { name: "spell book", pedestal: "", riddle: "", master: false, art: "" },
  { name: "master key", pedestal: "", riddle: "", master: true, art: "skeleton-key" },
];

export default cards;
