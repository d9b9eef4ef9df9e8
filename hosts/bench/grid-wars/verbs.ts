import { CAMPS, SLOTS, type Slot } from "../../../games/grid-wars/rules/board.js";
import type { Card, Effect } from "../../../games/grid-wars/rules/card.js";
import { EffectError, parseEffects } from "../../../games/grid-wars/rules/effects.js";
import { PLAY_BOT } from "../../../games/grid-wars/station/match-view.js";
import { toHex } from "../../../modules/io/bytes.js";
import type { Bench } from "../bench.js";
import { Options } from "../scenario/options.js";
import { silently, type Action, type Context, type Verb } from "../scenario/verb.js";
import { LineError, quoted, readChoice, readNumber, shown } from "../scenario/words.js";
import type { Lie } from "./box.js";

const AFTER_MS = 1000;
const PRESS_MS = 100;
const HOLD_MS = 3100;
const MOST = 999;
const LONGEST_MISTAKES = 500;
const TOUCHES = Object.freeze([...SLOTS, ...CAMPS, "cancel", "undo", "concede", PLAY_BOT]);

function verb(usage: string, read: Verb["read"]): Verb {
  return { usage, needs: "grid", read };
}

function thenWait(act: (bench: Bench) => unknown): Action {
  return silently((bench) => {
    act(bench);
    bench.advance(AFTER_MS);
  });
}

/** A fresh sticker, enrolled as that card. */
function readSticker(name: string, cardName: string, { cardNames }: Context): (bench: Bench) => void {
  cardNames.declare(name);
  const serial = cardNames.size;
  const uid = [0x04, 0x47, 0x57, 0x00, serial >> 16, (serial >> 8) & 0xff, serial & 0xff];
  return (bench) => {
    bench.addCard(name, { kind: "ntag", uid });
    bench.rig?.station?.enrol(toHex(uid), cardName);
  };
}

function readEffects(text: string): Effect[] {
  try {
    return parseEffects(text);
  } catch (error) {
    throw error instanceof EffectError
      ? new LineError(`effect: ${shown(error.mistakes.join(". "), LONGEST_MISTAKES)}`)
      : error;
  }
}

function cardVerb(type: Card["type"], usage: string): Verb {
  return verb(`NAME [${usage} ...]`, ([name = "", ...words], context) => {
    const options = new Options(words);
    const required = (key: string, least: number): number => readNumber(key, options.required(key), least, MOST);
    const cost = required("cost", 0);
    const [attack, health] = type === "creature" ? [required("attack", 0), required("health", 1)] : [0, 0];
    const effects = readEffects(type === "spell" ? options.required("effect") : (options.text("effect") ?? ""));
    if (type === "spell" && effects.length === 0) throw new LineError("a spell needs an effect");
    const looks = { count: options.number("count", 1, 1, MOST), art: options.text("art"), deck: options.text("deck") };
    options.finish();
    if (!name.trim()) throw new LineError("a card needs a name");
    const addSticker = readSticker(name, name, context);
    return silently((bench) => {
      bench.rig?.addCard({ name, type, cost, attack, health, effects, ...looks });
      addSticker(bench);
    });
  });
}

function readMove(slotWord: string, lie: Lie, colour: string | undefined): (bench: Bench) => void {
  const slot: Slot = readChoice("slot", slotWord, SLOTS);
  const dark = colour !== undefined && readChoice("colour", colour, ["dark", "pale"]) === "dark";
  return (bench) => bench.box?.move(slot, lie, dark);
}

function moveVerb(lie: Lie, usage = "SLOT"): Verb {
  return verb(usage, ([slot = "", colour]) => thenWait(readMove(slot, lie, colour)));
}

function setButton({ board }: Bench, down: boolean): void {
  if (board.button) board.button.down = down;
}

function buttonVerb(ms: number): Verb {
  return verb("", () =>
    thenWait((bench) => {
      setButton(bench, true);
      bench.advance(ms);
      setButton(bench, false);
    }),
  );
}

/** The lines for Grid Wars. */
export const GRID_VERBS: Readonly<Record<string, Verb>> = {
  creature: cardVerb("creature", 'cost=N attack=N health=N effect="…"'),
  spell: cardVerb("spell", 'cost=N effect="…"'),
  copy: verb("NAME CARD", ([name = "", card = ""], context) => {
    if (!context.cardNames.has(card)) throw new LineError(`there is no card called ${quoted(card)}`);
    return silently(readSticker(name, card, context));
  }),
  put: moveVerb("straight", "SLOT [dark]"),
  take: moveVerb("off"),
  turn: moveVerb("turned"),
  straighten: moveVerb("straight"),
  move: verb("SLOT off|straight|turned [dark]", ([slot = "", lie = "", colour]) =>
    silently(readMove(slot, readChoice("way to lie", lie, ["off", "straight", "turned"]), colour)),
  ),
  wave: verb("SLOT MS", ([slotWord = "", msWord = ""]) => {
    const [slot, ms] = [readChoice("slot", slotWord, SLOTS), readNumber("MS", msWord, 0, 3_600_000)];
    return thenWait((bench) => {
      bench.box?.setHand(slot, true);
      bench.advance(ms);
      bench.box?.setHand(slot, false);
    });
  }),
  press: buttonVerb(PRESS_MS),
  hold: buttonVerb(HOLD_MS),
  button: verb("down|up", ([word = ""]) => {
    const down = readChoice("button position", word, ["down", "up"]) === "down";
    return silently((bench) => setButton(bench, down));
  }),
  touch: verb("TARGET", ([word = ""]) => {
    const target = readChoice("target", word, TOUCHES);
    return thenWait(({ rig }) => {
      // A hold of the button may have asked the question already.
      if (target !== "concede" || !rig?.view?.dialog) rig?.station?.touch(target);
      if (target === "concede") rig?.station?.touch("confirm");
    });
  }),
  screen: verb("TOUCH", ([touch = ""]) => silently(({ rig }) => rig?.station?.touch(touch))),
  "station-file": verb("NAME TEXT", ([name = "", text = ""]) =>
    silently(({ rig }) => rig?.files.set(name, `${text}\n`)),
  ),
};
