import type { Player } from "../../rules/board.js";
import { type HouseRules, type Match, startMatch } from "../../rules/match.js";
import type { MatchEvent, Move, Step } from "../../rules/moves.js";
import { step } from "../../rules/rules.js";
import type { StationStore } from "../ports.js";
import { areBotSeats, type BotSeat } from "./bot-seats.js";
import { isMatchState, matchFrom, statesOf } from "./checkpoint.js";
import * as shapes from "./shapes.js";
import { StoredText } from "./stored-text.js";

/** A journal that grows past this is written anew, with a checkpoint for its moves. It is half of what is read back. */
const CHECKPOINT_LENGTH = 1_000_000;

/** The current match, stored as a line of JSON for its start and one for each thing done since. */
export class Journal {
  readonly file: StoredText;
  #match: Match | undefined;
  #bots: readonly BotSeat[] = [];
  /** The first line, and all the lines. */
  #header = "";
  #text = "";
  /** False after a torn or damaged text was read: the next move then writes it whole. */
  #canAppend = false;
  #lastEvent: shapes.EventMark | undefined;

  constructor(store: StationStore) {
    this.file = new StoredText(store, "match");
    this.file.load((text) => this.#replay(text));
  }

  get match(): Match | undefined {
    return this.#match;
  }

  get bots(): readonly BotSeat[] {
    return this.#bots;
  }

  get lastEvent(): shapes.EventMark | undefined {
    return this.#lastEvent;
  }

  start(houseRules: HouseRules, first: Player, bots: readonly BotSeat[], event?: shapes.EventMark): void {
    this.#bots = bots;
    this.#match = startMatch(houseRules, first);
    // A match that a touch starts must not erase the record of the last hub event.
    this.#lastEvent = event ?? this.#lastEvent;
    const header = { format: shapes.FORMAT, houseRules, first, bots: bots.length > 0 ? bots : undefined };
    this.#header = lineOf(header, this.#lastEvent);
    this.#writeWhole(this.#header);
  }

  /** Makes all of the moves, or none. They share a line, so a power cut cannot part them either. */
  play(moves: readonly Move[], event?: shapes.EventMark): Step | undefined {
    const result = this.#match && stepAll(this.#match, moves);
    if (!result || result.refusal) return result;
    this.#match = result.match;
    this.#lastEvent = event ?? this.#lastEvent;
    const line = lineOf({ moves }, event);
    const text = this.#text + line;
    if (text.length > CHECKPOINT_LENGTH) this.#writeCheckpoint(result.match);
    else if (this.#canAppend) this.#append(line);
    else this.#writeWhole(text);
    return result;
  }

  #append(line: string): void {
    this.#text += line;
    this.file.append(line, this.#text);
  }

  #writeWhole(text: string): void {
    this.#text = text;
    this.#canAppend = true;
    this.file.write(text);
  }

  #writeCheckpoint(match: Match): void {
    const states = statesOf(match);
    // Play goes on from what is stored, so that no later undo goes back further than a replay could.
    this.#match = matchFrom(states, match.houseRules) ?? match;
    this.#writeWhole(this.#header + lineOf({ states }, this.#lastEvent));
  }

  /** Rebuilds the match from the stored text. A damaged line throws, and leaves it as it was after the line before. */
  #replay(text: string): void {
    const lines = text.split("\n");
    const tornTail = lines.pop() ?? "";
    // The first line is written atomically, so a power cut cannot explain its being torn.
    shapes.check(lines.length > 0 || tornTail === "");
    for (const line of lines) {
      const entry = this.#match ? shapes.parseFields(line) : shapes.parseVersioned(line);
      const { event, bots = this.#bots } = entry;
      shapes.check(shapes.isOptionalMark(event) && areBotSeats(bots) && (!this.#match || bots === this.#bots));
      this.#match = matchAfter(this.#match, entry);
      this.#bots = bots;
      this.#lastEvent = event ?? this.#lastEvent;
      this.#header ||= `${line}\n`;
      this.#text += `${line}\n`;
    }
    this.#canAppend = tornTail === "";
  }
}

function lineOf(entry: object, event: shapes.EventMark | undefined): string {
  return `${JSON.stringify({ ...entry, event })}\n`;
}

function matchAfter(match: Match | undefined, entry: Readonly<Record<string, unknown>>): Match {
  const { houseRules, first, states, moves } = entry;
  if (!match) {
    shapes.check(shapes.isHouseRules(houseRules) && shapes.isPlayer(first));
    return startMatch(houseRules, first);
  }
  if (states !== undefined) {
    shapes.check(shapes.isListOf(states, isMatchState));
    const restored = matchFrom(states, match.houseRules);
    shapes.check(restored !== null);
    return restored;
  }
  shapes.check(shapes.isListOf(moves, shapes.isMove));
  const result = stepAll(match, moves);
  shapes.check(!result.refusal);
  return result.match;
}

function stepAll(start: Match, moves: readonly Move[]): Step {
  let match = start;
  const events: MatchEvent[] = [];
  for (const move of moves) {
    const result = step(match, move);
    if (result.refusal) return { ...result, match: start };
    match = result.match;
    events.push(...result.events);
  }
  return { match, events };
}
