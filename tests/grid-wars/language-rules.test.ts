import { describe, expect, test } from "@jest/globals";
import { ownerOf, type Slot, SLOTS } from "../../games/grid-wars/rules/board.js";
import { cardsDrawn, creatureAt, drawsCard, type Match, startMatch } from "../../games/grid-wars/rules/match.js";
import type { Move, Step } from "../../games/grid-wars/rules/moves.js";
import { step } from "../../games/grid-wars/rules/rules.js";
import { creature, spell, withAbilities } from "./station-support.js";

const ADVANCE: Move = { type: "advance" };
const PASS = [ADVANCE, ADVANCE, ADVANCE];
const cast = (effect: string): Move => ({ type: "scan", card: spell("Spell", effect), sticker: null });
const touch = (target: string) => ({ type: "target", target }) as Move;

/** `figures` is such as "2/3 guard | on death: heal 1 self". The card is named after its slot. */
function lay(slot: Slot, figures: string): Move[] {
  const [, attack, health, abilities, effect] = /^(\d+)\/(\d+)([^|]*)\|?(.*)$/.exec(figures)!;
  const card = withAbilities(creature(slot, Number(attack), Number(health), effect), abilities.trim());
  return [
    { type: "scan", card, sticker: null },
    { type: "lay", slot },
  ];
}

/** The match after these moves, with the events of the last. */
function play({ match }: { match: Match }, ...moves: (Move | Move[])[]): Step {
  return moves.flat().reduce<Step>(
    (before, move) => {
      const after = step(before.match, move);
      expect(after.refusal).toBeUndefined();
      return after;
    },
    { match, events: [] },
  );
}

/** Player 1's placement phase, with both players on 10 health and these creatures rested. */
function board(creatures: Partial<Record<Slot, string>>): Step {
  let match = startMatch();
  for (const [slot, figures] of Object.entries(creatures) as [Slot, string][]) {
    match = play({ match: { ...match, player: ownerOf(slot) } }, lay(slot, figures)).match;
  }
  const rested = match.board.map((each) => each && { ...each, sick: false });
  return { match: { ...match, player: 1, health: [10, 10], board: rested, earlier: null }, events: [] };
}

function attack(before: Step, ...slots: Slot[]): Step {
  return play(
    before,
    ADVANCE,
    slots.map((slot): Move => ({ type: "turn", slot })),
    ADVANCE,
  );
}

/** Player 1 attacks with everything. */
function fight(creatures: Partial<Record<Slot, string>>): Step {
  return attack(board(creatures), ...(Object.keys(creatures) as Slot[]).filter((slot) => ownerOf(slot) === 1));
}

/** Such as "10 v 8, 1A-FR 2/3". */
function shown({ match }: Step): string {
  const living = SLOTS.flatMap((slot) => {
    const each = creatureAt(match, slot);
    return each ? `${slot} ${each.attack}/${each.health}` : [];
  });
  return [match.health.join(" v "), ...living].join(", ");
}

function causes({ events }: Step): string[] {
  return events.flatMap((event) =>
    event.type === "effect" ? `${event.slot ?? "spell"} ${event.ability?.name ?? event.trigger ?? "on play"}` : [],
  );
}

describe("abilities", () => {
  test.each([
    [
      "guards are hit first, in the usual order",
      { "1A-FR": "3/1", "2A-FR": "0/5", "2A-BR": "0/2 guard", "2A-BL": "0/2 guard" },
      "10 v 10, 1A-FR 3/1, 2A-FR 0/5, 2A-BL 0/1",
    ],
    ["what armour stops is gone", { "1A-FR": "6/1", "2A-FR": "0/2 armour 1" }, "10 v 7, 1A-FR 6/1"],
    [
      "armour counts once for a whole blow",
      { "1A-FR": "2/1", "1A-FL": "2/1", "2A-FR": "0/5 armour 1" },
      "10 v 10, 1A-FR 2/1, 1A-FL 2/1, 2A-FR 0/2",
    ],
    [
      "a flyer goes over, and the rest do not",
      { "1A-FR": "2/1 flying", "1A-FL": "1/1", "2A-FR": "0/5" },
      "10 v 8, 1A-FR 2/1, 1A-FL 1/1, 2A-FR 0/4",
    ],
    [
      "a facing flyer brings it into the blow",
      { "1A-FR": "2/1 flying", "2A-FR": "0/5", "2A-BL": "0/1 flying" },
      "10 v 10, 1A-FR 2/1, 2A-FR 0/3, 2A-BL 0/1",
    ],
    [
      "drain heals by the attack, whatever was stopped",
      { "1A-FR": "3/1 drain", "2A-FR": "0/1 armour 5" },
      "13 v 10, 1A-FR 3/1, 2A-FR 0/1",
    ],
    ["drain heals though thorns kill it", { "1A-FR": "3/1 drain", "2A-FR": "0/5 thorns 1" }, "13 v 10, 2A-FR 0/2"],
    [
      "dead thorns hurt all of the blow, less armour",
      { "1A-FR": "2/3", "1A-FL": "2/3 armour 1", "2A-FR": "0/1 thorns 2" },
      "10 v 7, 1A-FR 2/1, 1A-FL 2/2",
    ],
    [
      "thorns that are not reached do nothing",
      { "1A-FR": "2/1", "2A-FR": "0/2", "2A-FL": "0/1 thorns 2" },
      "10 v 10, 1A-FR 2/1, 2A-FL 0/1",
    ],
    [
      "thorns miss a flyer that went over",
      { "1A-FR": "2/1 flying", "1A-FL": "1/1", "2A-FR": "0/5 thorns 1" },
      "10 v 8, 1A-FR 2/1, 2A-FR 0/4",
    ],
    [
      "venom kills the first that is wounded",
      { "1A-FR": "1/1 venom", "2A-FR": "0/9", "2A-FL": "0/1" },
      "10 v 10, 1A-FR 1/1, 2A-FL 0/1",
    ],
    [
      "venom is spent on one that dies anyway",
      { "1A-FR": "2/1 venom", "1A-FL": "1/1 venom", "2A-FR": "0/1", "2A-FL": "0/9" },
      "10 v 10, 1A-FR 2/1, 1A-FL 1/1, 2A-FL 0/7",
    ],
    ["venom needs a wound", { "1A-FR": "1/1 venom", "2A-FR": "0/9 armour 1" }, "10 v 10, 1A-FR 1/1, 2A-FR 0/9"],
    [
      "venom that flew over is in no blow",
      { "1A-FR": "1/1 venom, flying", "1A-FL": "1/1", "2A-FR": "0/9" },
      "10 v 9, 1A-FR 1/1, 1A-FL 1/1, 2A-FR 0/8",
    ],
    [
      "nothing follows the winning blow",
      { "1A-FR": "11/1 drain", "2A-FR": "0/1 thorns 1 | on death: damage 10 opponent" },
      "10 v 0, 1A-FR 11/1",
    ],
  ])("%s", (_name, creatures, expected) => {
    expect(shown(fight(creatures))).toBe(expected);
  });

  test("haste attacks in the turn that it is laid", () => {
    expect(shown(attack(play(board({}), lay("1B-FR", "2/1 haste")), "1B-FR"))).toBe("10 v 8, 1B-FR 2/1");
  });

  test("armour stops some of each damage, and none of a destroy", () => {
    const knight = board({ "2A-FR": "0/5 armour 2" });
    expect(shown(play(knight, cast("damage 3 all then damage 1 all")))).toBe("10 v 10, 2A-FR 0/4");
    expect(shown(play(knight, cast("destroy all")))).toBe("10 v 10");
  });

  test("events name the abilities at work, and whose they are", () => {
    const after = fight({
      "1A-FR": "3/3 venom, drain",
      "1A-FL": "2/1 flying",
      "2A-BL": "0/9 guard, armour 1, thorns 1",
    });
    expect(after.events[0]).toMatchObject({
      hits: [
        {
          target: "2A-BL",
          amount: 9,
          destroyed: true,
          abilities: [
            { name: "armour", amount: 1, slot: "2A-BL" },
            { name: "venom", slot: "1A-FR" },
            { name: "guard", slot: "2A-BL" },
          ],
        },
        { target: 2, amount: 2, abilities: [{ name: "flying", amount: 2, slot: "1A-FL" }] },
      ],
    });
    expect(causes(after)).toEqual(["1A-FR drain", "2A-BL thorns"]);
  });
});

describe("triggers", () => {
  test("on attack comes before lane A, and only for those that are turned", () => {
    const before = board({
      "1A-FR": "1/1",
      "1B-FR": "1/1 | on attack: damage 5 opponent",
      "1C-FR": "1/1 | on attack: attack 2 own-all",
    });
    expect(shown(attack(before, "1C-FR", "1A-FR"))).toBe("10 v 4, 1A-FR 3/1, 1B-FR 3/1, 1C-FR 3/1");
  });

  test("an attacker that a trigger kills neither triggers nor attacks", () => {
    const after = fight({ "1A-FR": "1/2 | on attack: damage 1 its-camp", "1A-FL": "5/1 | on attack: heal 5 self" });
    expect(shown(after)).toBe("10 v 9, 1A-FR 1/1");
  });

  test("on death comes between lanes, and its targets are as its owner sees them", () => {
    const after = fight({
      "1A-FR": "1/5",
      "1B-FR": "4/1",
      "2A-FR": "0/1 | on death: damage 1 enemy-all then heal 2 self",
    });
    expect(shown(after)).toBe("10 v 12, 1A-FR 1/4");
  });

  test("on death waits for the end of its sentence, and no longer", () => {
    const before = board({ "2A-FR": "0/1 | on death: health 5 its-camp", "2A-FL": "0/2" });
    expect(shown(play(before, cast("damage 1 all then damage 1 all")))).toBe("10 v 10");
    expect(shown(play(before, cast("damage 1 all. damage 1 all")))).toBe("10 v 10, 2A-FL 0/5");
  });

  test("those of one moment go the active player's first, in slot order", () => {
    const dying = "0/1 | on death: heal 1 self";
    const before = board({ "1A-FR": dying, "2C-FR": dying, "2A-BL": dying, "2A-FL": dying });
    expect(causes(play(before, PASS, cast("destroy all"))).map((cause) => cause.slice(0, 5))).toEqual([
      "spell",
      "2A-FL",
      "2A-BL",
      "2C-FR",
      "1A-FR",
    ]);
  });

  test("the first to reach 0 loses, though the next trigger would have killed the other", () => {
    const bomb = "0/1 | on death: damage 10 opponent";
    expect(play(board({ "1C-BL": bomb, "2A-FR": bomb }), cast("destroy all")).match).toMatchObject({
      winner: 1,
      health: [10, 0],
    });
  });

  test("a chain may run through a full board", () => {
    const links = SLOTS.map((slot, index) => [slot, `0/${index + 1} | on death: damage 1 all`]);
    const after = play(board(Object.fromEntries(links)), cast("damage 1 all"));
    expect(shown(after)).toBe("10 v 10");
    expect(causes(after)).toHaveLength(24);
  });

  test("each turn comes in its owner's turns, after the refill, and can end the match", () => {
    const before = board({ "1A-FR": "0/1 | each turn: mana 3 self then damage 5 opponent" });
    expect(play(before, PASS).match).toMatchObject({ mana: 1, health: [10, 10] });
    expect(play(before, PASS, PASS).match).toMatchObject({ mana: 5, health: [10, 5] });
    expect(play(before, PASS, PASS, PASS, PASS).match).toMatchObject({ phase: "over", winner: 1 });
  });

  test("while alive holds for later creatures, and ends with its own", () => {
    const led = play(board({ "1A-FR": "1/1 | while alive: attack 2 its-camp", "1B-FR": "1/5" }), lay("1A-FL", "1/5"));
    expect(shown(led)).toBe("10 v 10, 1A-FR 3/1, 1A-FL 3/5, 1B-FR 1/5");
    expect(causes(led)).toEqual(["1A-FR while alive"]);
    const after = play(led, cast("damage 1 all"));
    expect(shown(after)).toBe("10 v 10, 1A-FL 1/4, 1B-FR 1/4");
    expect(after.events.at(-1)).toMatchObject({ slot: "1A-FR", ended: true, hits: [{ target: "1A-FL", amount: -2 }] });
  });

  test("an aura that took attack to 0 gives back only what it took", () => {
    const cowed = board({ "1A-FR": "1/5", "2A-FR": "0/1 | while alive: attack -3 facing-camp" });
    expect(shown(cowed)).toBe("10 v 10, 1A-FR 0/5, 2A-FR 0/1");
    expect(shown(play(cowed, cast("destroy enemy-all")))).toBe("10 v 10, 1A-FR 1/5");
  });

  test("an aura that dies in lane A is gone in lane B", () => {
    const after = fight({ "1A-FR": "0/1 | while alive: attack 2 own-all", "1B-FR": "1/1", "2A-FR": "0/5 thorns 1" });
    expect(shown(after)).toBe("10 v 9, 1B-FR 1/1, 2A-FR 0/3");
  });
});

describe("verbs and targets", () => {
  const turnRefusal = (before: Step) => step(play(before, ADVANCE).match, { type: "turn", slot: "2A-FR" }).refusal;

  test("freeze lasts for its owner's next turn, in which ready ends it", () => {
    const frozen = play(board({ "2A-FR": "1/1 haste" }), cast("freeze enemy-all"), PASS);
    expect(turnRefusal(frozen)).toBe("frozen");
    expect(turnRefusal(play(frozen, cast("ready own-all")))).toBeUndefined();
    expect(turnRefusal(play(frozen, PASS, PASS))).toBeUndefined();
  });

  test("a creature that is frozen in its owner's turn still attacks in it", () => {
    const before = play(board({ "2A-FR": "1/1" }), PASS, cast("freeze all"));
    expect(turnRefusal(before)).toBeUndefined();
    expect(turnRefusal(play(before, PASS, PASS))).toBe("frozen");
  });

  test("give adds amounts up, and takes back only what was for this turn", () => {
    const effect = "give armour 2 all this turn then give armour 4 all then give flying all this turn";
    const given = play(board({ "1A-FR": "1/1 armour 1" }), cast(effect));
    expect(creatureAt(given.match, "1A-FR")!.abilities).toEqual([
      { name: "armour", amount: 7 },
      { name: "flying", amount: 0 },
    ]);
    expect(creatureAt(play(given, PASS).match, "1A-FR")!.abilities).toEqual([{ name: "armour", amount: 5 }]);
  });

  test("give haste ends sickness", () => {
    const given = play(board({}), lay("1A-FR", "2/1"), cast("give haste own-all this turn"));
    expect(shown(attack(given, "1A-FR"))).toBe("10 v 8, 1A-FR 2/1");
  });

  test.each([
    ["attack 2 all this turn then attack 1 all", 4, 2],
    ["attack -3 all this turn", 0, 1],
    ["attack -3 all this turn then attack 2 all", 2, 3],
    ["attack 2 all this turn then attack -2 all", 1, 0],
    ["attack 2 all this turn then attack -9 all then attack 1 all", 1, 0],
  ])("%s leaves an attack of 1 at %i, and then at %i", (effect, during, afterwards) => {
    const changed = play(board({ "1A-FR": "1/1" }), cast(effect));
    expect(creatureAt(changed.match, "1A-FR")!.attack).toBe(during);
    expect(creatureAt(play(changed, PASS).match, "1A-FR")!.attack).toBe(afterwards);
  });

  test("mana is for this turn, and for nobody if its owner's turn it is not", () => {
    const before = board({ "2A-FR": "0/1 | on death: mana 5 self" });
    const after = play(before, cast("mana 2 self then destroy all"));
    expect(after.match.mana).toBe(3);
    expect(play(after, PASS).match.mana).toBe(1);
  });

  test("draw takes cards from the deck until it is empty", () => {
    const after = play(board({}), cast("draw 2 self then draw 99 opponent"));
    expect(cardsDrawn(after.match, 1)).toBe(7);
    expect(cardsDrawn(after.match, 2)).toBe(30);
    expect(drawsCard(play(after, PASS).match)).toBe(false);
  });

  test("any-creature is one touch on either side, and a spell needs one to be there", () => {
    const before = play(
      board({ "1A-FR": "1/5", "2C-BL": "1/5" }),
      cast("damage 1 any-creature. attack 1 any-creature"),
    );
    expect(shown(play(before, touch("1A-FR")))).toBe("10 v 10, 1A-FR 2/4, 2C-BL 1/5");
    expect(shown(play(before, touch("2C-BL")))).toBe("10 v 10, 1A-FR 1/5, 2C-BL 2/4");
    expect(step(board({}).match, cast("destroy any-creature")).refusal).toBe("no-target");
  });

  test("a creature that waits for a touch still knows its own slot", () => {
    const laid = lay("1B-FR", "1/1 | damage 1 enemy-creature then health 1 itself then attack 1 facing-camp");
    const after = play(board({ "2A-FR": "1/5", "2B-BL": "1/5" }), laid, touch("2A-FR"));
    expect(shown(after)).toBe("10 v 10, 1B-FR 1/2, 2A-FR 1/4, 2B-BL 2/5");
  });
});
