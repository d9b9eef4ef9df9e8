// Made by Cardware from cards.csv. Change that, and not this: each cardware command writes this again.

// prettier-ignore
export type CardName = "apple" | "compass" | "key" | "feather";

export interface Card {
  readonly name: CardName;
  readonly message: string;
  readonly wins: boolean;
  readonly art: string;
}

// prettier-ignore
const cards: readonly Card[] = [
  { name: "apple", message: "Only a snack", wins: false, art: "shiny-apple" },
  { name: "compass", message: "It points north", wins: false, art: "" },
  { name: "key", message: "You found it!", wins: true, art: "" },
  { name: "feather", message: "It tickles", wins: false, art: "" },
];

export default cards;
