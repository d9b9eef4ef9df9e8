import {
  campOf,
  LANES,
  PLAYERS,
  seatOf,
  type Player,
  type Position,
  type Slot,
} from "../../../../games/grid-wars/rules/board.js";
import { botsIn, nameOf } from "../../../../games/grid-wars/station/seats.js";
import { type Button, type SlotView, type StationView, WAKE } from "../../../../games/grid-wars/station/view.js";
import { BoxTable } from "../bench/box-table.js";
import type { Session } from "../../../bench/session/session.js";
import { box, inset, type Box } from "../../../simulator/box.js";
import { CREAM, DIM, GOLD } from "../../../simulator/colours.js";
import { wrap, type Scene } from "../../../simulator/scene.js";
import type { Table } from "../../../simulator/simulator-game.js";

const GREEN = "#6BE89A";
const RED = "#FF6B6B";
const PANEL = "#1B1F2E";
const ROWS: readonly (readonly [1 | 2, Position, Position])[] = [
  [2, "BR", "BL"],
  [2, "FR", "FL"],
  [1, "FL", "FR"],
  [1, "BL", "BR"],
];

function borderOf({ problem, invitation, turned }: SlotView, campIsTarget: boolean): string {
  if (problem) return RED;
  if (invitation || campIsTarget) return GREEN;
  return turned ? GOLD : PANEL;
}

/** The one thing that most needs saying about a slot. */
function noteOf({ problem, incomingDamage, turned, creature }: SlotView): string {
  if (problem) return problem;
  if (incomingDamage) return `-${incomingDamage}`;
  if (turned) return "attacks";
  if (creature?.frozen) return "frozen";
  if (creature?.sick) return "sick";
  const abilities = creature?.abilities?.map(({ name }) => name) ?? [];
  // There is room for one whole word, or for the start of each.
  return abilities.length > 1 ? abilities.map((name) => name.slice(0, 2)).join(" ") : abilities.join();
}

/** Grid Wars, drawn plainly from the station's view. The screen's slots stand for the box's too. */
export class BoxView implements Table {
  readonly #table: BoxTable;

  constructor(session: Session) {
    this.#table = new BoxTable(session);
  }

  update(): void {
    this.#table.update();
  }

  draw(scene: Scene): void {
    const { view, person } = this.#table;
    scene.fill(box(0, 0, 640, 400), "#0C0E18");
    if (!view) return;
    if (view.dialog) {
      const { title, text = "", groups, actions } = view.dialog;
      wrap(`${title} ${text}`, 76).forEach((line, i) => scene.text(box(0, 20 + 20 * i, 640, 20), line, CREAM));
      [...groups.flatMap(({ buttons }) => buttons), ...actions].forEach((button, i) => {
        this.#drawButton(scene, box(8 + 157 * (i % 4), 110 + 32 * Math.floor(i / 4), 153, 28), button);
      });
      return;
    }

    const { prompt, warning, buttons } = view.sides[seatOf(person ?? 1)];
    wrap(view.alerts[0] ?? prompt, 80).forEach((line, i) =>
      scene.text(box(0, 2 + 17 * i, 640, 18), line, warning ? RED : CREAM),
    );
    ROWS.forEach(([player, ...positions], row) => {
      LANES.flatMap((lane) => positions.map((position): Slot => `${player}${lane}-${position}`)).forEach(
        (slot, column) => {
          const area = box(6 + 80 * column + 8 * (column >> 1), 40 + 61 * row + 10 * (row >> 1), 78, 59);
          this.#drawSlot(scene, area, slot, view);
        },
      );
    });
    this.#drawSides(scene, view);
    buttons.slice(0, 3).forEach((button, i) => this.#drawButton(scene, box(508, 104 + 25 * i, 126, 22), button));
    if (person) this.#drawHand(scene, person);
    else if (view.demonstration) scene.text(box(0, 330, 640, 32), "DEMONSTRATION", GOLD, true);
    else this.#drawChoices(scene, view);
    // Last, so that the big button still takes its own clicks.
    if (view.demonstration) scene.onClick(box(0, 0, 640, 400), () => this.#table.touch(WAKE));
  }

  #drawChoices(scene: Scene, { choices = [] }: StationView): void {
    const buttons = choices.flatMap((choice) => choice.buttons);
    buttons.forEach((button, i) => this.#drawButton(scene, box(86 + 157 * i, 298, 153, 28), button));
    scene.button(box(200, 330, 240, 32), "Clear the board", () => this.#table.clearBoard());
    wrap(choices.at(-1)?.text ?? "", 76).forEach((line, i) => scene.text(box(0, 364 + 17 * i, 640, 18), line, DIM));
  }

  #drawButton(scene: Scene, area: Box, { label, touch, selected }: Button): void {
    scene.button(area, selected ? `[${label}]` : label, () => this.#table.touch(touch));
  }

  #drawSlot(scene: Scene, area: Box, slot: Slot, view: StationView): void {
    const slotView = view.slots[slot];
    const { creature, incomingDamage, problem } = slotView;
    const ownersColour = slot.startsWith("1") ? "#5A2F17" : "#14485A";
    scene.panel(area, borderOf(slotView, view.camps[campOf(slot)].targetable));
    scene.panel(inset(area, 2), creature ? ownersColour : PANEL);
    const line = (index: number): Box => box(area.x, area.y + 2 + 18 * index, area.width, 18);
    if (creature) {
      scene.text(line(0), creature.card.name.split(" ").at(-1)?.slice(0, 9) ?? "", CREAM);
      scene.text(line(1), `${creature.attack} / ${creature.health}`, GOLD, true);
    } else {
      scene.text(line(1), slot, "#4C5672");
    }
    const note = noteOf(slotView);
    if (note) scene.text(line(2), note, problem || incomingDamage ? RED : DIM);
    scene.onClick(area, () => this.#table.touch(slot));
  }

  #drawSides(scene: Scene, view: StationView): void {
    for (const player of PLAYERS) {
      const { health, mana, maxMana, incomingDamage } = view.sides[seatOf(player)];
      const area = box(508, player === 2 ? 40 : 234, 126, 59);
      scene.panel(area, player === view.player ? "#3A3420" : PANEL);
      const lines = [
        nameOf(player, botsIn(view)),
        `Health ${health}${incomingDamage ? ` -${incomingDamage}` : ""}`,
        `Mana ${mana}/${maxMana}`,
      ];
      lines.forEach((text, i) => scene.text(box(area.x, area.y + 2 + 18 * i, area.width, 18), text, i ? CREAM : GOLD));
    }
    const big = box(508, 181, 126, 48);
    scene.panel(big, "#D0281E", 6);
    scene.text(big, "BUTTON", CREAM, true);
    scene.onClick(big, () => {
      this.#table.buttonDown();
      this.#table.buttonUp();
    });
  }

  #drawHand(scene: Scene, person: Player): void {
    const { dealer } = this.#table;
    if (dealer.isHandHidden) {
      scene.button(box(200, 330, 240, 32), `Show player ${person}'s hand`, () => dealer.showHand());
      return;
    }
    const hand = this.#table.handOf(person);
    const columns = Math.max(4, Math.ceil(hand.length / 3));
    const width = 632 / columns;
    hand.forEach((copy, i) => {
      const { name, cost, type, attack, health } = copy.card;
      const area = box(6 + width * (i % columns), 300 + 33 * Math.floor(i / columns), width - 4, 30);
      const playable = this.#table.canAfford(copy);
      scene.panel(area, playable ? CREAM : "#6F7280");
      const label = `${cost}: ${name}${type === "creature" ? ` ${attack}/${health}` : ""}`;
      scene.text(
        area,
        label.length * 8 > width ? label.replace(/ \S+(?= [A-Z])/, "").slice(0, width / 8) : label,
        type === "spell" ? "#4B2390" : "#20180C",
      );
      scene.onClick(area, () => this.#table.scan(copy));
    });
  }
}
