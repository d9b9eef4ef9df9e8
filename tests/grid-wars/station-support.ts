import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { type Slot, SLOTS } from "../../games/grid-wars/rules/board.js";
import { readCardSet } from "../../games/grid-wars/rules/card-set.js";
import type { Card } from "../../games/grid-wars/rules/card.js";
import { parseEffects } from "../../games/grid-wars/rules/effects.js";
import { parseAbilities } from "../../games/grid-wars/rules/language/parse-abilities.js";
import type { CardSet } from "../../games/grid-wars/station/card-library.js";
import type { HubState, SlotMap, StationStore } from "../../games/grid-wars/station/ports.js";
import { Station } from "../../games/grid-wars/station/station.js";

export function creature(name: string, attack: number, health: number, effect = "", cost = 0): Card {
  return { name, type: "creature", cost, attack, health, effects: parseEffects(effect), count: 2 };
}

export function spell(name: string, effect: string, cost = 0): Card {
  return { ...creature(name, 0, 0, effect, cost), type: "spell" };
}

export function withAbilities(card: Card, abilities: string): Card {
  return abilities ? { ...card, abilities: parseAbilities(abilities) } : card;
}

export function shippedSet(name: string) {
  return readCardSet(Papa.parse<string[]>(readFileSync(`games/grid-wars/${name}.csv`, "utf8")).data);
}

export function starterSet() {
  return shippedSet("starter");
}

/** Scrambled, so that nothing can rely on the order of the sensors. */
export const WIRING = Object.fromEntries(
  SLOTS.map((slot, index) => [slot, { presence: (14 * index + 5) % 48, turn: (14 * index + 12) % 48 }]),
) as SlotMap;

export class MemoryStore implements StationStore {
  texts: Record<string, string>;
  failing = false;

  constructor(texts: Record<string, string> = {}) {
    this.texts = { ...texts };
  }

  read(name: string) {
    return this.texts[name];
  }

  write(name: string, text: string) {
    if (this.failing) throw new Error("disk full");
    this.texts[name] = text;
  }

  append(name: string, text: string) {
    this.texts[name] = (this.texts[name] ?? "") + (this.failing ? text.slice(0, 9) : text);
    if (this.failing) throw new Error("disk full");
  }
}

export const CARDS = [
  creature("Wolf", 3, 2, "", 1),
  creature("Rat", 1, 1),
  creature("Archer", 1, 1, "damage 1 enemy-creature"),
  creature("Giant", 9, 9, "", 5),
  spell("Dart", "damage 2 enemy-creature"),
  spell("Drums", "attack 1 own-camp then ready own-camp"),
  spell("Doom", "damage 99 opponent"),
];

/** A station with hands to work it. */
export class Box {
  station!: Station;
  store: MemoryStore;
  cards: Card[];
  sets: CardSet[];
  hub: HubState = { connected: true, readerWorks: true, calibrated: true, covered: [], failed: [] };
  requests: string[] = [];
  changes = 0;
  events = 0;

  constructor({ store = new MemoryStore(), cards = CARDS, sets = [] as CardSet[], learnt = true } = {}) {
    this.store = store;
    this.cards = cards;
    this.sets = sets;
    this.hub = { ...this.hub, covered: Array(48).fill(false), failed: Array(48).fill(false) };
    this.restart();
    if (learnt) this.station.setSlotMap(WIRING);
  }

  get view() {
    return this.station.view();
  }

  get shown() {
    return this.station.snapshot();
  }

  restart() {
    const hub = {
      calibrate: () => this.requests.push("calibrate"),
      watchLevels: (watching: boolean) => this.requests.push(watching ? "watch" : "unwatch"),
    };
    const { store, cards, sets } = this;
    this.station = new Station({ store, cards, sets, hub, onChange: () => this.changes++ });
    return this.report({});
  }

  report(changes: Partial<HubState>) {
    this.hub = { ...this.hub, ...changes };
    this.station.hubChanged(this.hub);
    return this;
  }

  put(slot: Slot) {
    return this.#cover(slot, true, false);
  }

  turn(slot: Slot) {
    return this.#cover(slot, true, true);
  }

  take(slot: Slot) {
    return this.#cover(slot, false, false);
  }

  send(type: "press" | "hold" | "several") {
    this.station.hubEvent({ id: `e${++this.events}`, type });
    return this;
  }

  press(times = 1) {
    for (let count = 0; count < times; count++) this.send("press");
    return this;
  }

  scanUid(uid: string) {
    this.station.hubEvent({ id: `e${++this.events}`, type: "scan", uid });
    return this;
  }

  /** Enrols the sticker first, if that is not done yet. */
  scan(name: string, copy = 0) {
    const uid = Buffer.from([4, 0xab, this.cards.findIndex((card) => card.name === name), copy]).toString("hex");
    this.station.enrol(uid, name);
    return this.scanUid(uid);
  }

  touch(...targets: string[]) {
    for (const target of targets) this.station.touch(target);
    return this;
  }

  #cover(slot: Slot, presence: boolean, turn: boolean) {
    const covered = [...this.hub.covered];
    covered[WIRING[slot].presence] = presence;
    covered[WIRING[slot].turn] = turn;
    return this.report({ covered });
  }
}

/** Ends in player 1's second placement phase: their Wolf is in 1A-FR, facing a Rat in 2A-FL. */
export function facingOff(box = new Box()) {
  return box.press().scan("Wolf").put("1A-FR").press(3).scan("Rat").put("2A-FL").press(3);
}
