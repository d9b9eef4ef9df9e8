// Made by Cardware from cards.csv. Change that, and not this: each cardware command writes this again.

// prettier-ignore
export type CardName = "owl" | "frog" | "bee" | "octopus" | "snail" | "polar bear" | "elephant" | "fox";

export interface Card {
  readonly name: CardName;
  readonly question: string;
  readonly hint: string;
}

// prettier-ignore
const cards: readonly Card[] = [
  { name: "owl", question: "Which bird hunts by night?", hint: "It hoots" },
  { name: "frog", question: "Who was a tadpole?", hint: "It hops and croaks" },
  { name: "bee", question: "Who makes honey?", hint: "It buzzes" },
  { name: "octopus", question: "Who has three hearts?", hint: "It has eight arms" },
  { name: "snail", question: "Who carries a house?", hint: "It is very slow" },
  { name: "polar bear", question: "Who hunts on the ice?", hint: "It is big and white" },
  { name: "elephant", question: "Who has a trunk?", hint: "It has huge ears" },
  { name: "fox", question: "Who has a bushy tail?", hint: "It is red and sly" },
];

export default cards;
