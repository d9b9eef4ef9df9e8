import { SeededRandom } from "../../hardware/virtual/random.js";

export class Dice extends SeededRandom {
  between(least: number, most: number) {
    return least + this.below(most - least + 1);
  }

  /** As likely to be in one power of ten as in another. */
  duration(least: number, most: number) {
    return Math.round(least * (most / least) ** this.next());
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)];
  }

  weighted<Key extends string>(weights: Record<Key, number>) {
    const entries = Object.entries<number>(weights);
    let rest = this.next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    return entries.find(([, weight]) => (rest -= weight) < 0)![0] as Key;
  }
}
