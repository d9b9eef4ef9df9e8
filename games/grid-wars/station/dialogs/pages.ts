import type { Player } from "../../rules/board.js";
import type { Card } from "../../rules/card.js";
import type { HubControl } from "../ports.js";
import type { Settings } from "../stored/settings.js";
import type { EventMark } from "../stored/shapes.js";
import type { Stickers } from "../stored/stickers.js";
import type { SensedBoard } from "../sensed-board.js";
import type { Button, Dialog } from "../view.js";

/** A button, with what it does. */
export interface Action extends Button {
  readonly act: () => void;
}

export interface Group {
  readonly heading?: string;
  readonly buttons: readonly Action[];
}

export interface Content extends Omit<Dialog, "facing" | "groups" | "actions"> {
  readonly groups?: readonly Group[];
  readonly actions: readonly Action[];
}

/** One dialog. Its optional methods get the hub's events while it is on top. */
export interface Page {
  readonly watchesLevels?: boolean;
  content(): Content;
  scan?(uid: string, event: EventMark): void;
  hubChanged?(): void;
  hold?(event: EventMark): void;
}

/** What the set-up's pages work on. */
export interface Workshop {
  readonly pages: Pages;
  readonly cards: ReadonlyMap<string, Card>;
  readonly stickers: Stickers;
  readonly settings: Settings;
  readonly sensedBoard: SensedBoard;
  readonly hub: HubControl;
  /** Sounds the outcome of a scan, for someone whose eyes are on the cards. */
  readonly signal: (outcome: "scanned" | "refused") => void;
}

/** The open dialogs. Only a button that the top one shows can act, so a stale or invented touch does nothing. */
export class Pages {
  #stack: Page[] = [];

  get top(): Page | undefined {
    return this.#stack.at(-1);
  }

  open(page: Page): void {
    this.#stack.push(page);
  }

  back(): void {
    this.#stack.pop();
  }

  closeAll(): void {
    this.#stack = [];
  }

  link(label: string, touch: string, page: () => Page): Action {
    return { label, touch, act: () => this.open(page()) };
  }

  backButton(label = "Back"): Action {
    return { label, touch: "cancel", act: () => this.back() };
  }

  touch(target: string): void {
    const { groups = [], actions = [] } = this.top?.content() ?? {};
    [...groups.flatMap(({ buttons }) => buttons), ...actions].find(({ touch }) => touch === target)?.act();
  }

  view(facing: Player): Dialog | undefined {
    if (!this.top) return undefined;
    const { groups = [], actions, ...content } = this.top.content();
    return {
      ...content,
      facing,
      groups: groups.map(({ heading, buttons }) => ({ heading, buttons: buttons.map(plainButton) })),
      actions: actions.map(plainButton),
    };
  }
}

export function plainButton({ label, touch, selected, primary }: Action): Button {
  return { label, touch, selected, primary };
}
