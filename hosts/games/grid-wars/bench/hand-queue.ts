interface Move {
  readonly make: () => void;
  readonly isScan: boolean;
}

/**
 * A player's moves, made one at a time. Clicks can come quicker than a hand could move cards, and so quicker than the
 * reader and the sensors can follow.
 */
export class HandQueue {
  readonly #isBusy: () => boolean;
  #waiting: Move[] = [];

  /** `isBusy` says whether the last move is still being made. */
  constructor(isBusy: () => boolean) {
    this.#isBusy = isBusy;
  }

  add(make: () => void): void {
    this.#waiting.push({ make, isScan: false });
    this.update();
  }

  /** A card that is chosen straight after another, which has not reached the reader yet, takes its place. */
  addScan(make: () => void): void {
    if (this.#waiting.at(-1)?.isScan) this.#waiting.pop();
    this.#waiting.push({ make, isScan: true });
    this.update();
  }

  clear(): void {
    this.#waiting = [];
  }

  /** To be called after time has passed. */
  update(): void {
    while (this.#waiting.length > 0 && !this.#isBusy()) this.#waiting.shift()?.make();
  }
}
