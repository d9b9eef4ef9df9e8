/** What Grid Wars adds to the bench: its station, and the lines that declare cards and touch its screen. */

import { CAMPS, SLOTS } from "../../../../games/grid-wars/rules/board.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { PLAY_BOT } from "../../../../games/grid-wars/station/match-view.js";
import type { Bench } from "../../../bench/bench.js";
import type { BenchExtension } from "../../../bench/extension/extension.js";
import { Options } from "../../../bench/lines/options.js";
import { silently, thenWait, type Action, type Context, type Verb } from "../../../bench/lines/verb.js";
import { LineError, quoted, readChoice } from "../../../bench/lines/words.js";
import { computerOf } from "../../../bench/parts/link/extension.js";
import { readSpecification } from "../../../bench/parts/reader/card-line.js";
import { readCard } from "./card-line.js";
import { boxVerbs, savedBox } from "./saved-box.js";
import { StationRig } from "./station-rig.js";
import { addSticker } from "./stickers.js";

const TOUCHES = Object.freeze([...SLOTS, ...CAMPS, "cancel", "undo", "concede", PLAY_BOT]);

/** The station of a Grid Wars bench. */
export function rigOf(bench: Bench): StationRig {
  return bench.stateOf(extension);
}

/** A fresh sticker, enrolled as that card or else blank. It takes the name, so call it once the line is understood. */
function readSticker(
  name: string,
  uidText: string | undefined,
  { cardNames }: Context,
  cardName?: string,
): (bench: Bench) => void {
  const serial = (cardNames.size + 1).toString(16).padStart(6, "0");
  const { uid } = readSpecification("ntag", [`uid=${uidText ?? `04475700${serial}`}`]);
  cardNames.declare(name);
  return (bench) => addSticker(bench, rigOf(bench), name, uid, cardName);
}

function cardVerb(type: Card["type"], optionsUsage: string): Verb {
  return {
    usage: `NAME [${optionsUsage} ...]`,
    read([name = "", ...words], context): Action {
      const options = new Options(words);
      const uidText = options.text("uid");
      const card = readCard(type, name, options);
      const makeSticker = readSticker(name, uidText, context, name);
      return silently((bench) => {
        rigOf(bench).addCard(card);
        makeSticker(bench);
      });
    },
  };
}

function touch(bench: Bench, target: string): void {
  const { station, view } = rigOf(bench);
  if (target !== "concede") return station?.touch(target);
  // A hold of the button may have asked the question already.
  if (!view?.dialog) station?.touch(target);
  station?.touch("confirm");
}

const extension: BenchExtension<StationRig> = {
  attach: (bench) => new StationRig(computerOf(bench), bench.board.clock),
  // The station prepares a new box itself.
  starterLines: () => [],
  saved: savedBox(rigOf),

  verbs: {
    creature: cardVerb("creature", 'cost=N attack=N health=N abilities="…" effect="…"'),
    spell: cardVerb("spell", 'cost=N effect="…"'),
    "card-set": {
      usage: "NAME TITLE SUMMARY",
      read: ([name = "", title = "", summary = ""]) =>
        silently((bench) => rigOf(bench).gatherSet({ name, title, summary })),
    },
    copy: {
      usage: "NAME CARD [uid=HEX]",
      read([name = "", card = "", ...words], context): Action {
        if (!context.cardNames.has(card)) throw new LineError(`there is no card called ${quoted(card)}`);
        const options = new Options(words);
        const uidText = options.text("uid");
        options.finish();
        return silently(readSticker(name, uidText, context, card));
      },
    },
    spare: {
      usage: "NAME [uid=HEX]",
      read([name = "", ...words], context): Action {
        const options = new Options(words);
        const uidText = options.text("uid");
        options.finish();
        const makeSticker = readSticker(name, uidText, context);
        return silently((bench) => {
          makeSticker(bench);
          rigOf(bench).boxCards.spares.push(name);
        });
      },
    },
    touch: {
      usage: "TARGET",
      read([word = ""]): Action {
        const target = readChoice("target", word, TOUCHES);
        return thenWait((bench) => touch(bench, target));
      },
    },
    screen: { usage: "TOUCH", read: ([target = ""]) => silently((bench) => rigOf(bench).station?.touch(target)) },
    ...boxVerbs(rigOf),
  },
};

export default extension;
