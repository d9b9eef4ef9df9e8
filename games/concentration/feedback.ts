/** Concentration's lights, pictures and tunes, for each state and each event. */

import type { Tune } from "../../modules/buzzer/tune.js";
import { Alarm, type Clock } from "../../modules/io/clock.js";
import type { LedPattern } from "../../modules/leds/leds.js";
import type { Parts } from "../../modules/machine/parts.js";
import type { LedColour } from "../../modules/machine/platform.js";
import { CROSS, TICK } from "../../modules/matrix/marks.js";
import { BLANK, type Picture } from "../../modules/matrix/picture.js";
import { frame, type Frame } from "../../modules/matrix/screen.js";
import { PICTURES } from "./pictures.js";
import type { Event, Refusal, State } from "./rules.js";
import {
  ADD_A_CARD,
  FIND_ITS_PARTNER,
  FIREWORKS,
  NO_ENTRY,
  ONE_AT_A_TIME,
  READER_FAULT,
  TAP_A_CARD,
  TROPHY,
  TRY_AGAIN,
} from "./signs.js";
import { TUNES } from "./tunes.js";

type Lights = LedPattern<LedColour>;
type Outputs = Pick<Parts, "matrix" | "leds" | "buzzer">;

const WAITING: Lights = Object.freeze({ yellow: "fast-flash" });
const ENROLLING: Lights = Object.freeze({ red: "flash", green: "flash", yellow: "flash" });
const ENROLLED: Lights = Object.freeze({ green: "on", yellow: "flash" });
const REFUSED: Lights = Object.freeze({ red: "on", yellow: "flash" });
const FIRST_CARD: Lights = Object.freeze({ red: "flash", green: "flash" });
const MATCH: Lights = Object.freeze({ green: "on" });
const MISMATCH: Lights = Object.freeze({ red: "on" });
const FAULT: Lights = Object.freeze({ red: "fast-flash" });

const PICTURE_MS = 1500;
const VERDICT_MS = 1500;
export const CELEBRATION_MS = PICTURE_MS + VERDICT_MS + FIREWORKS.reduce((total, { ms }) => total + ms, 0);

/** How the machine answers one type of event. */
interface Reaction {
  readonly tune: Tune;
  readonly lights: Lights;
  /** Its frames. The first is blank, and stands for the event's own picture. */
  readonly frames: readonly Frame[];
  /** How long it all lasts. */
  readonly ms: number;
}

function reaction(tune: Tune, lights: Lights, ...laterFrames: Frame[]): Reaction {
  const frames = [frame(BLANK, PICTURE_MS), ...laterFrames];
  const ms = frames.reduce((total, { ms }) => total + ms, 0);
  return Object.freeze({ tune, lights, frames: Object.freeze(frames), ms });
}

const REACTIONS: Readonly<Record<Event["type"], Reaction>> = Object.freeze({
  refused: reaction(TUNES.refused, REFUSED),
  enrolled: reaction(TUNES.enrolled, ENROLLED),
  first: reaction(TUNES.neutral, FIRST_CARD),
  match: reaction(TUNES.happy, MATCH, frame(TICK, VERDICT_MS)),
  mismatch: reaction(TUNES.sad, MISMATCH, frame(CROSS, VERDICT_MS)),
  won: reaction(TUNES.victory, MATCH, frame(TICK, VERDICT_MS), ...FIREWORKS),
});

/** Drives the matrix, the LEDs and the buzzer. */
export class Feedback {
  readonly #outputs: Outputs;
  /** Starts an event's lights and tune just after its picture. All three in one callback would make it too long. */
  readonly #afterPicture: Alarm;
  #reaction = REACTIONS.refused;
  #restingLights = WAITING;

  constructor(outputs: Outputs, clock: Clock) {
    this.#outputs = outputs;
    this.#afterPicture = new Alarm(clock, () => this.#playLightsAndTune());
  }

  /** Shows what the machine is waiting for, whenever it has nothing else to show. */
  showState(state: State, readerFaulty: boolean): void {
    if (readerFaulty) this.#rest(READER_FAULT, FAULT);
    else if (state.mode === "enrolling") this.#rest(ADD_A_CARD, ENROLLING);
    else if (state.mode === "won") this.#rest(TROPHY, WAITING);
    else if (state.first !== null) this.#rest(FIND_ITS_PARTNER, FIRST_CARD);
    else this.#rest(TAP_A_CARD, WAITING);
  }

  /** Plays an event's pictures, lights and tune, in place of whatever was still playing for the last. */
  showEvent(event: Event): void {
    const picture = event.type === "refused" ? refusalSign(event.reason) : (PICTURES[event.pair] ?? BLANK);
    this.#reaction = REACTIONS[event.type];
    const frames = this.#reaction.frames.slice();
    frames[0] = { picture, ms: PICTURE_MS };
    this.#outputs.matrix.play(frames);
    this.#afterPicture.set(0);
  }

  #rest(sign: Picture, lights: Lights): void {
    this.#outputs.matrix.rest(sign);
    this.#restingLights = lights;
    if (!this.#afterPicture.armed) this.#outputs.leds.rest(lights);
  }

  #playLightsAndTune(): void {
    const { leds, buzzer } = this.#outputs;
    const { lights, ms, tune } = this.#reaction;
    leds.play(lights, ms);
    leds.rest(this.#restingLights);
    buzzer.play(tune);
  }
}

function refusalSign(reason: Refusal): Picture {
  if (reason === "several") return ONE_AT_A_TIME;
  return reason === "unread" ? TRY_AGAIN : NO_ENTRY;
}
