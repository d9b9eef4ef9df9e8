import { describe, expect, test } from "@jest/globals";
import { range } from "../support/hex.js";
import { exported, flashOf, paste } from "../support/storage.js";
import { ANIMALS, Zoo } from "./support.js";

function unenrolled(more = {}) {
  const zoo = new Zoo(ANIMALS, more);
  zoo.board.flash.contents.clear();
  zoo.heard.length = 0;
  zoo.powerOn();
  return zoo;
}

function enrolled() {
  const zoo = unenrolled();
  zoo.do("tap a", "tap b", "tap c");
  return zoo;
}

const namesOf = (zoo: Zoo, ...cards: string[]) => cards.map((card) => zoo.nameOf(card));

describe("a new machine", () => {
  test("asks for each card by name, and only then begins the game", () => {
    const zoo = unenrolled();
    expect(zoo.hears("expect text Tap fox", "tap a", "expect text Tap owl", "tap b")).toEqual([]);
    expect(zoo.tableView()).toMatchObject({
      prompt: "Tap the card for polar bear (3 of 3).",
      progress: { done: 2, total: 3 },
    });
    expect(zoo.hears("tap c")).toEqual(["ready"]);
    expect(namesOf(zoo, "a", "b", "c", "d")).toEqual([...ANIMALS, "unknown"]);
  });

  test("with no matrix, asks by light, sound and console", () => {
    const zoo = unenrolled({ parts: ["reader", "leds", "buzzer"] });
    zoo.do(
      "wait 2000",
      "expect leds.yellow flash",
      "tap a",
      "expect tune E6",
      "tap a",
      "expect tune C4",
      "expect leds.yellow flash",
    );
    expect(zoo.terminal.lines).toContain("Tap the card for owl (2 of 3).");
  });

  test("needs nothing but a reader", () => {
    const zoo = unenrolled({ parts: ["reader"] });
    expect(zoo.hears("tap a", "tap b", "tap c")).toEqual(["ready"]);
  });

  test("leaves the game's backgrounds as they were", () => {
    const create = ({ matrix, leds }) => void (matrix.rest("Go"), leds.rest({ red: "on" }));
    const zoo = unenrolled({ create });
    expect(() => zoo.do("tap a", "tap b", "tap c", "expect text Go", "expect leds.red on")).not.toThrow();
  });

  test("writes nothing to the cards", () => {
    const revisions = (zoo: Zoo) => ["a", "b", "c"].map((name) => zoo.card(name).memory.revision);
    expect(revisions(enrolled())).toEqual(revisions(new Zoo()));
  });

  test("refuses a random UID, and says why", () => {
    const zoo = unenrolled();
    zoo.do("place phone", "expect text Its ID changes");
    expect(zoo.tableView()!.prompt).toMatch(/^That card makes up a new ID each time.* Tap the card for fox/);
    expect(zoo.asked).toBe("fox");
  });

  test("does not take a card that was lying on the reader at power-on", () => {
    expect(unenrolled().do("place a", "power-cycle", "wait 15000").enrolling).toBe("fox");
  });

  test("does not take one card twice, however long it is left there", () => {
    const zoo = unenrolled();
    expect(zoo.do("place a", "wait 60000", "lift a", "wait 500", "tap a", "wait 20000").enrolling).toBe("owl");
    expect(zoo.tableView()!.prompt).toMatch(/^That card is fox already/);
  });

  test("renames a card that is held for ten seconds, and asks again for its old name", () => {
    const zoo = unenrolled();
    expect(zoo.do("tap b", "place b", "wait 9500").enrolling).toBe("owl");
    expect(zoo.do("wait 1000", "lift b", "wait 500").enrolling).toBe("fox");
    zoo.do("tap a", "tap c");
    expect(namesOf(zoo, "a", "b", "c")).toEqual(ANIMALS);
  });

  test.each(["old", "new", "lost"] as const)("loses no earlier card to a cut that leaves the key %s", (outcome) => {
    const zoo = unenrolled();
    zoo.do("tap a", "wait 20000");
    zoo.board.flash.cutPowerAt(1, outcome, () => zoo.powerOff());
    expect(zoo.do("tap b").power).toBe("off");
    expect(zoo.do("power-cycle").enrolling).toBe(outcome === "new" ? "polar bear" : "owl");
  });

  test("with full storage, warns and plays until the power goes", () => {
    const zoo = unenrolled();
    zoo.board.flash.full = true;
    zoo.do("tap a", "tap b", "place c", "expect text Not saved");
    expect(zoo.terminal.lines).toContainEqual(expect.stringMatching(/^warning: enrolled could not be stored/));
    expect(zoo.nameOf("a")).toBe("fox");
  });

  test("takes another board's backup while it is still asking", () => {
    const backup = exported(enrolled());
    const zoo = unenrolled();
    expect(paste(zoo, backup)).toEqual(["imported enrolled; restarting"]);
    expect(zoo.nameOf("b")).toBe("owl");
  });
});

describe("when the spreadsheet changes", () => {
  test("reordered rows, and a name in other letter case, keep their cards", () => {
    expect(namesOf(enrolled().reflashed(["polar bear", "Fox", "owl"]), "a", "b")).toEqual(["Fox", "owl"]);
  });

  test("only a new row is asked for", () => {
    const zoo = enrolled().reflashed(["fox", "hen", "owl", "polar bear"]);
    expect(zoo.asked).toBe("hen");
    expect(zoo.hears("tap d")).toEqual(["ready"]);
  });

  test("a removed row's card is unknown, until the row comes back", () => {
    const without = enrolled().reflashed(["fox", "hen"]);
    without.do("tap d");
    expect(without.nameOf("b")).toBe("unknown");
    expect(without.reflashed(ANIMALS).nameOf("b")).toBe("owl");
  });

  test("a renamed row takes its old card, which the old name then lacks", () => {
    const renamed = enrolled().reflashed(["fox", "barn owl", "polar bear"]);
    renamed.do("tap b");
    expect(renamed.nameOf("b")).toBe("barn owl");
    expect(renamed.reflashed(ANIMALS).asked).toBe("owl");
  });

  test("a wholly new set fits in place of a full one", () => {
    const rows = (prefix: string) => range(250).map((row) => `${prefix}${row}`);
    const zoo = new Zoo(rows("old")).reflashed(rows("new"));
    zoo.do("stored-cards", "power-cycle");
    expect(zoo.nameOf("new249")).toBe("new249");
  });
});

describe("a lost card", () => {
  const offering = (zoo = enrolled()) => (zoo.do("place d", "power-cycle", "lift d", "wait 500"), zoo);

  test("is replaced with no computer, and the old one is then unknown", () => {
    const zoo = offering();
    zoo.do("expect text Replace fox?", "tap a", "expect text Replace owl?");
    expect(zoo.hears("place d", "wait 3500", "lift d", "wait 500")).toEqual(["ready"]);
    zoo.do("power-cycle");
    expect(namesOf(zoo, "a", "b", "d")).toEqual(["fox", "unknown", "owl"]);
  });

  test("is not replaced by a mere tap, and the game begins after 30 s", () => {
    const zoo = offering();
    const before = flashOf(zoo)["enrolled.a"] + flashOf(zoo)["enrolled.b"];
    expect(zoo.hears("tap d", "wait 27000")).toEqual([]);
    expect(zoo.hears("wait 1000")).toEqual(["ready"]);
    expect(flashOf(zoo)["enrolled.a"] + flashOf(zoo)["enrolled.b"]).toBe(before);
  });

  test("is not replaced by a stranger that is left on the reader", () => {
    expect(enrolled().hears("place d", "power-cycle", "wait 31000")).toEqual(["ready", "unknown on reader"]);
  });

  test("is not offered for a phone, nor where the game forbids it", () => {
    expect(enrolled().do("place phone", "power-cycle").enrolling).toBe("none");
    expect(offering(new Zoo(ANIMALS, { replaceByHand: false })).asked).toBe("none");
  });

  test.each(["Polar-Bear", "3"])("is replaced from the console, as %s", (word) => {
    const zoo = enrolled();
    expect(zoo.hears(`console enrol ${word}`, "tap d")).toEqual(["ready"]);
    expect(zoo.ask("cards")).toEqual(["1. fox: 0a0a0a0a", "2. owl: 040b0b0b0b0b0b", "3. polar bear: 0d0d0d0d"]);
  });

  test.each(["hen", "0", "4", "1.5"])("cannot be %s", (word) => {
    expect(new Zoo().ask(`enrol ${word}`)).toEqual([
      `error: there is no card called "${word}"; type cards for the list`,
    ]);
  });
});

test("forget-cards asks from the start, even after a power cut", () => {
  const zoo = new Zoo();
  expect(zoo.do("console forget-cards").enrolling).toBe("fox");
  expect(zoo.do("power-cycle").enrolling).toBe("fox");
});
