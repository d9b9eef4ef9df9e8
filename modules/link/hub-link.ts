import { Alarm, elapsedSince, type Clock } from "../io/clock.js";
import { freezeTasks } from "../io/freeze-tasks.js";
import { TaskQueue, type Task } from "../io/task-queue.js";
import {
  decodeLineInSteps,
  encodeLineInSteps,
  LINK_VERSION,
  type EncodedLine,
  type Fields,
  type Message,
} from "./lines.js";

/** What a `HubLink` is constructed with. */
export interface HubLinkOptions {
  /** The timers and the tick counter. */
  clock: Clock;
  /** Different at every boot, so that a station knows when sequence numbers have started again. */
  bootId: string;
  /** Writes one line to the serial port. */
  send(line: string): void;
  /**
   * If this is given, it takes the place of `send`, and gets each line as bytes too. Lines are then made and read over
   * several turns of the event loop, because on the ESP32 one takes several milliseconds. Without it, a line has been
   * sent by the time that the call that asks for it returns.
   */
  sendInBackground?(line: string, bytes: Uint8Array): void;
}

const RESEND_MS = 100;
/** With no word from a station for this long, the hub falls silent and leaves the line to the console. */
const STATION_TIMEOUT_MS = 2000;
/** The most events that wait for an acknowledgement. Past it, the oldest is dropped. */
const MAX_WAITING = 64;
/** A station that sends faster than its lines can be read has some ignored, as if they were damaged. */
const MAX_QUEUED_TASKS = 8;
/** An event's age is capped at a day, so that it cannot wrap with the tick counter. */
const MAX_AGE_MS = 86_400_000;

interface WaitingEvent {
  readonly ticks: number;
  readonly fields: Fields;
}

/** The hub's end of the link. It sends its state whole, and each event again and again until it is acknowledged. */
export class HubLink {
  /** Returns the fields of a state line, or `undefined` to send none. Call `sendState` when they change. */
  describe: (() => Fields | undefined) | undefined;
  /** Called with the fields of each poll from the station. */
  onPoll: ((fields: Message["fields"]) => void) | undefined;
  readonly #options: HubLinkOptions;
  readonly #resend: Alarm;
  readonly #stationTimeout: Alarm;
  /** Oldest first, each as JSON. As objects, a full queue would take a tenth of the ESP32's slots. */
  readonly #waiting: string[] = [];
  readonly #tasks: TaskQueue;
  /** The number of the latest event. */
  #seq = 0;
  /** Whether a state line is in the queue, and not yet begun. It will say all that is true by then. */
  #stateIsQueued = false;
  /** Whether one is being made. It will answer a poll that comes meanwhile. */
  #stateIsUnderWay = false;
  /** Counts the changes that make a state line out of date. */
  #changes = 0;
  /** The number of the event whose line is in the queue. */
  #queuedSeq: number | undefined;
  /** The last poll, and the last state line while it holds, so that an idle link allocates nothing. */
  #poll: { line: string; fields: Message["fields"] } | undefined;
  #stateLine: EncodedLine | undefined;
  /** The last state line, even if it is out of date. The next is made from it. */
  #lastStateLine: EncodedLine | undefined;

  /** The link starts silent, and speaks once a station has polled it. */
  constructor(options: HubLinkOptions) {
    this.#options = options;
    this.#tasks = new TaskQueue(options.sendInBackground ? options.clock : undefined);
    this.#resend = new Alarm(options.clock, () => this.#sendOldest());
    this.#stationTimeout = new Alarm(options.clock, () => this.#resend.cancel());
  }

  /** Whether a station has been heard in the last two seconds. */
  get connected(): boolean {
    return this.#stationTimeout.armed;
  }

  /** How many events have not been acknowledged yet. */
  get waiting(): number {
    return this.#waiting.length;
  }

  /** Takes a line from the station. One that is damaged, or not the link's, is ignored. */
  receive(line: string): void {
    if (line === this.#poll?.line) return this.#polled(this.#poll.fields);
    if (this.#tasks.length < MAX_QUEUED_TASKS) this.#tasks.add(this.receiveTask(line));
  }

  /** Queues an event. Events go in order, and each is repeated until the station acknowledges it. */
  sendEvent(fields: Fields): void {
    this.#seq++;
    const event: WaitingEvent = { ticks: this.#options.clock.Time.ticks, fields };
    this.#waiting.push(JSON.stringify(event));
    if (this.#waiting.length > MAX_WAITING) this.#waiting.shift();
    this.#forgetState();
    if (this.#waiting.length === 1) this.#sendOldest();
  }

  /** Sends the state that `describe` gives, if a station is connected. */
  sendState(): void {
    this.#forgetState();
    if (!this.connected || this.#stateIsQueued) return;
    this.#stateIsQueued = true;
    this.#tasks.add(this.stateTask());
  }

  /** Sends one line, once, if a station is connected. */
  send(verb: string, fields: Fields): void {
    if (this.connected) this.#tasks.add(this.lineTask(verb, fields));
  }

  /** Stops the timers. */
  close(): void {
    this.#tasks.close();
    this.#resend.close();
    this.#stationTimeout.close();
  }

  get #oldestSeq(): number | undefined {
    return this.#waiting.length > 0 ? this.#seq - this.#waiting.length + 1 : undefined;
  }

  #forgetState(): void {
    this.#stateLine = undefined;
    this.#changes++;
  }

  #write({ text, bytes }: EncodedLine): void {
    if (this.#options.sendInBackground) this.#options.sendInBackground(text, bytes);
    else this.#options.send(text);
  }

  private *receiveTask(line: string): Task {
    const message = yield* decodeLineInSteps(line);
    if (!message || (message.verb !== "poll" && message.verb !== "ack")) return;
    if (message.version === LINK_VERSION && message.verb === "poll") {
      this.#poll = { line, fields: message.fields };
      return this.#polled(message.fields);
    }
    this.#stationTimeout.set(STATION_TIMEOUT_MS);
    if (message.version === LINK_VERSION) this.#acknowledged(message.fields);
    // A station of another version still gets an answer, which tells it which version this is.
    else this.sendState();
  }

  private *lineTask(verb: string, fields: Fields, earlier?: EncodedLine): Task<EncodedLine> {
    const line = yield* encodeLineInSteps(verb, { boot: this.#options.bootId, ...fields }, earlier);
    this.#write(line);
    return line;
  }

  private *stateTask(): Task {
    this.#stateIsQueued = false;
    const changes = this.#changes;
    const fields = this.describe?.();
    if (!fields) return;
    const waiting = this.#waiting.length;
    this.#stateIsUnderWay = true;
    yield;
    const line = yield* this.lineTask("state", { waiting, ...fields }, this.#lastStateLine);
    this.#stateIsUnderWay = false;
    this.#lastStateLine = line;
    if (changes === this.#changes) this.#stateLine = line;
  }

  private *eventTask(seq: number, json: string): Task {
    const event = JSON.parse(json) as WaitingEvent;
    const age = Math.min(elapsedSince(this.#options.clock, event.ticks) >>> 0, MAX_AGE_MS);
    yield* this.lineTask("event", { seq, age, ...event.fields });
    if (this.#queuedSeq === seq) this.#queuedSeq = undefined;
  }

  #polled(fields: Message["fields"]): void {
    this.#stationTimeout.set(STATION_TIMEOUT_MS);
    this.onPoll?.(fields);
    if (this.#stateLine) this.#write(this.#stateLine);
    else if (!this.#stateIsUnderWay) this.sendState();
    if (!this.#resend.armed) this.#sendOldest();
  }

  #acknowledged(fields: Message["fields"]): void {
    if (fields.get("boot") !== this.#options.bootId || Number(fields.get("seq")) !== this.#oldestSeq) return;
    this.#waiting.shift();
    this.#forgetState();
    this.#sendOldest();
    if (this.#waiting.length === 0) this.sendState();
  }

  #sendOldest(): void {
    const seq = this.#oldestSeq;
    if (seq === undefined || !this.connected) return this.#resend.cancel();
    this.#resend.set(RESEND_MS);
    if (seq === this.#queuedSeq) return;
    this.#queuedSeq = seq;
    this.#tasks.add(this.eventTask(seq, this.#waiting[0] as string));
  }

  static {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- they are not called here
    const { receiveTask, lineTask, stateTask, eventTask } = this.prototype;
    freezeTasks(receiveTask, lineTask, stateTask, eventTask);
  }
}
