import { expect, test } from "@jest/globals";
import { Box, creature, spell, withAbilities } from "./station-support.js";

const CARDS = [
  creature("Wolf", 3, 2),
  creature("Spore", 0, 1, "on death: damage 2 facing-camp then draw 1 self"),
  creature("Candle", 1, 1, "each turn: damage 1 itself"),
  withAbilities(creature("Ram", 1, 4, "on attack: attack 2 itself this turn"), "haste"),
  withAbilities(creature("Hedge", 0, 5), "armour 1, thorns 1"),
  spell("Study", "draw 2 self then mana 2 self"),
  spell("Frost", "freeze enemy-all"),
  spell("Wings", "give flying own-all this turn"),
];

const started = () => new Box({ cards: CARDS }).press();
/** Player 1's Wolf has just killed a Spore. */
const sporeBurst = () =>
  started().scan("Wolf").put("1A-FR").press(3).scan("Spore").put("2A-FR").press(4).turn("1A-FR").press();

test("cards that a trigger kills must be lifted before the turn can pass", () => {
  const box = sporeBurst().take("2A-FR").press();
  expect(box.shown).toMatchObject({ phase: "defense", prompt: "Remove the card from 1A-FR." });
  expect(box.take("1A-FR").press().shown).toMatchObject({ phase: "placement", player: 2 });
});

test("so must one that dies as its turn begins", () => {
  const box = started().scan("Candle").put("1B-FR").press(6);
  expect(box.press().shown).toMatchObject({ phase: "placement", player: 1 });
  expect(box.view.slots["1B-FR"].problem).toBe("remove");
});

test("a cue names the card and the trigger behind each change", () => {
  expect(sporeBurst().view.cues.slice(-2)).toMatchObject([
    { card: { name: "Spore" }, slot: "2A-FR", cause: { label: "On death" }, hits: [{ target: "1A-FR", label: "−2" }] },
    { verb: "draw", player: 2, hits: [{ target: 2, label: "Draw 1" }] },
  ]);
});

test("a player is told to draw until they next act, through a restart too", () => {
  const box = sporeBurst().take("1A-FR").take("2A-FR");
  expect(box.view.sides[1].prompt).toBe("Draw a card for Spore. Player 1's defense phase.");
  expect(box.press().restart().shown.prompt).toMatch(/^Draw a card\. Draw a card for Spore\. Scan/);
  expect(box.press().shown.prompt).not.toContain("Draw");
});

test("undoing a draw asks for the cards back, and takes back the mana", () => {
  const box = started().scan("Study");
  expect(box.view.sides[0]).toMatchObject({
    mana: 3,
    maxMana: 3,
    prompt: expect.stringMatching(/^Draw 2 cards for Study/),
  });
  expect(box.touch("undo").shown).toMatchObject({ mana: 1, prompt: expect.stringMatching(/^Put the last 2 cards/) });
  expect(box.press().shown.prompt).not.toContain("Put the last");
});

test("the preview counts triggers, armour and thorns", () => {
  const box = started().press(3).scan("Hedge").put("2A-FR").press(3).scan("Ram").put("1A-FR").press().turn("1A-FR");
  const { slots, camps } = box.view;
  expect(camps["1A"].power).toBe(3);
  expect(slots["2A-FR"].incomingDamage).toBe(2);
  expect(slots["1A-FR"].incomingDamage).toBe(1);
  expect(box.press().view.slots["1A-FR"].creature).toMatchObject({ attack: 3, attackThisTurn: 2, health: 3 });
});

test("a frozen creature is shown so, and must be straight", () => {
  const box = started().scan("Wolf").put("1A-FR").press(3).scan("Frost");
  expect(box.view.slots["1A-FR"].creature).toMatchObject({ frozen: true });
  expect(box.press(4).turn("1A-FR").press().shown).toMatchObject({
    phase: "attack",
    prompt: "Straighten Wolf in 1A-FR: a frozen creature cannot attack.",
  });
});

test("a creature's view has the abilities that it was given", () => {
  const { abilities } = started().scan("Ram").put("1A-FR").scan("Wings").view.slots["1A-FR"].creature!;
  expect(abilities).toMatchObject([{ label: "Haste" }, { label: "Flying", thisTurn: true }]);
  expect(abilities![0].thisTurn).toBeUndefined();
});
