import type { Command } from "commander";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { cardsInPlay } from "../../../../../games/grid-wars/rules/card-set.js";
import { checkCardFile } from "../card-file/card-file.js";
import { plainText } from "../../../../node/plain-text.js";

export function addDeckCheckCommand(deck: Command): void {
  deck
    .command("check")
    .description("read a Grid Wars set, and list every mistake in it by row and column")
    .argument("<file>", "the card set: a CSV, TSV or XLSX file, or a shipped set's name")
    .option("--json", "print the cards as JSON")
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { cards, unused } = await checkCardFile(path);
      if (json) {
        console.log(JSON.stringify({ cards: cards.map(asJson), ...(unused.length > 0 ? { unused } : {}) }, null, 2));
        return;
      }
      console.log(summary(path, cardsInPlay(cards)));
      const leftOut = cards.filter(({ count }) => count === 0).map(({ name }) => `card '${name}', whose count is 0`);
      for (const part of [...unused, ...leftOut]) console.log(`Not used: ${part}`);
    });
}

function asJson({ name, type, cost, count, attack, health }: Card): Partial<Card> {
  return { name, type, cost, count, ...(type === "creature" ? { attack, health } : {}) };
}

function summary(path: string, cards: Card[]): string {
  const lines = [`${plainText(path)} has no mistakes: ${tally(cards)}`];
  if (cards.some(({ deck }) => deck !== undefined)) {
    for (const name of new Set(cards.map(({ deck }) => deck))) {
      lines.push(`  ${name ?? "(no deck)"}: ${tally(cards.filter(({ deck }) => deck === name))}`);
    }
  }
  return lines.join("\n");
}

function tally(cards: Card[]): string {
  const creatures = cards.filter(({ type }) => type === "creature").length;
  const copies = cards.reduce((sum, { count }) => sum + count, 0);
  const kinds = `${counted(creatures, "creature")} and ${counted(cards.length - creatures, "spell")}`;
  return `${kinds}, ${counted(copies, "card")} in all`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
