import {
  decodeFlags,
  decodeLine,
  encodeLine,
  LINK_VERSION,
  MAX_LINK_LINE_LENGTH,
  type Message,
} from "../../../modules/link/lines.js";
import { CALIBRATION_PROBLEMS, type HubControl, type HubEvent, type HubState, LIGHTS } from "./ports.js";
import { SENSOR_COUNT } from "./stored/shapes.js";

export interface HubListener {
  readonly lastEventId: string | undefined;
  hubChanged(state: HubState): void;
  hubEvent(event: HubEvent): void;
}

export interface LinkClientOptions {
  /** Milliseconds, from a clock that is never set back. */
  now(): number;
  onOtherVersion?(version: number): void;
}

const POLL_MS = 250;
const HUB_TIMEOUT_MS = 1500;
/** An event from before this connection is dropped if it is older than this. */
const STALE_MS = 2000;
const CALIBRATION_TIMEOUT_MS = 3000;

/** The station's end of the link, over any byte stream. The host calls `tick` several times between polls. */
export class LinkClient implements HubControl {
  listener: HubListener | undefined;
  readonly #options: LinkClientOptions;
  #write: ((text: string) => void) | undefined;
  #received = "";
  #state: HubState;
  /** The hub's present boot, and when it was first heard on this connection. */
  #sync: { boot: string; atMs: number; described: boolean } | undefined;
  /** The last event that was passed on, so that a repeat of it is only acknowledged. */
  #applied: { boot: string; seq: number } | undefined;
  #heardAtMs = 0;
  #polledAtMs = -Infinity;
  #watchingLevels = false;
  #calibration: { id: string; untilMs: number } | undefined;

  constructor(options: LinkClientOptions) {
    this.#options = options;
    const none = new Array<boolean>(SENSOR_COUNT).fill(false);
    this.#state = { connected: false, readerWorks: true, calibrated: true, covered: none, failed: none };
  }

  get connected(): boolean {
    return this.#state.connected;
  }

  get calibrating(): boolean {
    return this.#calibration !== undefined;
  }

  /** The host calls this when the port has opened, with the function that writes to it. */
  opened(write: (text: string) => void): void {
    this.closed();
    this.#write = write;
    this.#poll();
  }

  /** The host calls this when the port has gone. */
  closed(): void {
    this.#write = this.#sync = undefined;
    this.#received = "";
    this.#update({ connected: false });
  }

  /** Takes text from the port, in pieces of any size. */
  receive(text: string): void {
    const lines = (this.#received + text).split("\n");
    this.#received = lines.pop()?.slice(-MAX_LINK_LINE_LENGTH) ?? "";
    for (const line of lines) {
      const message = decodeLine(line.slice(-MAX_LINK_LINE_LENGTH));
      if (message) this.#handle(message);
    }
  }

  tick(): void {
    const nowMs = this.#options.now();
    // A request that lingered could calibrate the board with cards on it.
    if (this.#calibration && nowMs > this.#calibration.untilMs) this.#endCalibration("unanswered");
    if (nowMs - this.#heardAtMs > HUB_TIMEOUT_MS) this.#update({ connected: false });
    if (nowMs - this.#polledAtMs >= POLL_MS) this.#poll();
  }

  calibrate(): void {
    const nowMs = this.#options.now();
    this.#calibration = { id: Math.floor(nowMs).toString(36), untilMs: nowMs + CALIBRATION_TIMEOUT_MS };
    this.#update({ calibration: "running" });
    this.#poll();
  }

  watchLevels(watching: boolean): void {
    this.#watchingLevels = watching;
    this.#poll();
  }

  #poll(): void {
    this.#polledAtMs = this.#options.now();
    this.#send("poll", { levels: this.#watchingLevels ? "yes" : undefined, calibrate: this.#calibration?.id });
  }

  #send(verb: string, fields: Parameters<typeof encodeLine>[1]): void {
    this.#write?.(`${encodeLine(verb, fields)}\n`);
  }

  #handle({ version, verb, fields }: Message): void {
    if (version !== LINK_VERSION) return this.#options.onOtherVersion?.(version);
    const boot = fields.get("boot");
    if (boot === undefined || !["state", "event", "levels"].includes(verb)) return;
    this.#heardAtMs = this.#options.now();
    if (boot !== this.#sync?.boot) this.#sync = { boot, atMs: this.#heardAtMs, described: false };

    if (verb === "state") {
      this.#sync.described = true;
      this.#onState(fields);
    } else if (verb === "levels") {
      const levels = hexOf(fields.get("values"), 2 * SENSOR_COUNT)
        ?.match(/../g)
        ?.map((pair) => parseInt(pair, 16));
      const light = LIGHTS.find((known) => known === fields.get("light"));
      if (levels && this.#watchingLevels) this.#update({ levels, light });
    } else if (this.#sync.described) {
      this.#onEvent(boot, this.#sync.atMs, fields);
    }
  }

  #onState(fields: Message["fields"]): void {
    // While events wait, the board as it is now would come before things that happened earlier.
    const covered = fields.get("waiting") === "0" ? flags(fields.get("covered")) : undefined;
    this.#update({
      connected: true,
      readerWorks: ["ok", "starting"].includes(fields.get("reader") ?? ""),
      calibrated: fields.get("calibrated") === "yes",
      failed: flags(fields.get("failed")) ?? this.#state.failed,
      covered: covered ?? this.#state.covered,
    });
    if (this.#calibration && fields.get("done") === this.#calibration.id) {
      this.#endCalibration(CALIBRATION_PROBLEMS.find((known) => known === fields.get("problem")) ?? "done");
    }
  }

  #endCalibration(calibration: HubState["calibration"]): void {
    this.#calibration = undefined;
    this.#update({ calibration });
  }

  #onEvent(boot: string, syncedAtMs: number, fields: Message["fields"]): void {
    const seq = countOf(fields.get("seq"));
    const age = countOf(fields.get("age"));
    if (seq === undefined || age === undefined) return;
    const [storedBoot, storedSeq] = this.listener?.lastEventId?.split(":") ?? [];
    const lastSeq = Math.max(
      boot === storedBoot ? Number(storedSeq) : 0,
      boot === this.#applied?.boot ? this.#applied.seq : 0,
    );
    // Noise only delays an event. One from before a restart or a replugging must be fresh to count.
    const atMs = this.#heardAtMs - age;
    const stale = age > STALE_MS && atMs < syncedAtMs;
    const event = readEvent(`${boot}:${seq}`, fields);

    if (seq > lastSeq) {
      this.#applied = { boot, seq };
      if (event && !stale) {
        this.#update({ connected: true, covered: flags(fields.get("covered")) ?? this.#state.covered });
        this.listener?.hubEvent({ ...event, atMs });
      }
    }
    // Acknowledged only now that it is in the journal, so that a power cut cannot lose it.
    this.#send("ack", { boot, seq });
  }

  #update(changes: Partial<HubState>): void {
    const state = { ...this.#state, ...changes };
    if (JSON.stringify(state) === JSON.stringify(this.#state)) return;
    this.#state = state;
    this.listener?.hubChanged(state);
  }
}

function countOf(word = ""): number | undefined {
  return /^\d{1,10}$/.test(word) ? Number(word) : undefined;
}

function hexOf(word: string | undefined, digits: number): string | undefined {
  return word?.length === digits && /^[0-9a-f]*$/i.test(word) ? word : undefined;
}

function flags(word: string | undefined): boolean[] | undefined {
  const hex = hexOf(word, SENSOR_COUNT / 4);
  return hex === undefined ? undefined : decodeFlags(hex);
}

function readEvent(id: string, fields: Message["fields"]): HubEvent | undefined {
  const type = fields.get("type");
  const uid = fields.get("uid");
  if (type === "scan") return uid === undefined ? undefined : { id, type, uid };
  return type === "press" || type === "hold" || type === "several" ? { id, type } : undefined;
}
