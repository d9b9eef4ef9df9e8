import { Alarm } from "../../modules/io/clock.js";
import { freezeTasks } from "../../modules/io/freeze-tasks.js";
import type { Machine, Services, Snapshot, TableView } from "../../modules/machine/definition.js";
import { darkChannels } from "../../modules/punched-card/dark-channels.js";
import type { Parts } from "../../modules/machine/parts.js";
import type { Picture } from "../../modules/matrix/picture.js";
import { CODE_ALL, CODE_NONE, isCard } from "../../modules/punched-card/codes.js";
import type { PunchedSample } from "../../modules/punched-card/reader.js";
import { AirSupply } from "./air-supply.js";
import { PULL_OUT, PUSH_IN } from "./art.js";
import { cardName } from "./cards.js";
import { Display } from "./display.js";
import { step } from "./rules.js";
import { initialState, type Event, type Input, type State, type Step } from "./state.js";
import { tableView } from "./table-view.js";
import { TaskQueue, type Task } from "../../modules/io/task-queue.js";
import { Workshop, type Job } from "./workshop.js";

export type BalloonParts = Pick<Parts, "slot" | "pump" | "matrix" | "buzzer">;

/** A card that lies still in the slot for this long is being held there on purpose. */
const HOLD_MS = 3000;
/** A card that has covered the sensors for this long has not been pushed home. */
const STUCK_MS = 700;
/** If the slot has not been seen empty this long after boot, its dark channels are shown. */
const SLOT_CHECK_MS = 2000;
const FUSE_DELAY_MS = 3000;
const FUSE_TICK_MS = 500;
const TICKS_PER_PUFF = 4;

/** Binds the rules to the slot, the pump and the display. Whatever happens becomes a task, and waits its turn. */
export class Balloon implements Machine {
  readonly #parts: BalloonParts;
  readonly #tasks: TaskQueue;
  readonly #air: AirSupply;
  readonly #display: Display;
  readonly #workshop: Workshop;
  readonly #holdAlarm: Alarm;
  readonly #stuckAlarm: Alarm;
  readonly #fuseAlarm: Alarm;
  readonly #slotCheckAlarm: Alarm;
  #state: State;
  #sample: PunchedSample | undefined;
  #stuck = false;
  #fuseTicks = 0;
  /** True during the venting at boot, which empties whatever air was left. */
  #ventingUnknown = true;
  /** Counts the moves of air, so that the end of one that has been replaced can be ignored. */
  #moves = 0;
  #gauge = false;
  #news: Step | undefined;
  #notice: string | undefined;

  constructor(parts: BalloonParts, services: Services) {
    const { clock, settings, config } = services;
    // Answering a card takes some 10 ms. All at once, that would hold up the reader, the tune and the pump's timer.
    const tasks = new TaskQueue(clock);
    this.#parts = parts;
    this.#tasks = tasks;
    this.#state = initialState(Math.floor(services.random() * 2 ** 31));
    this.#holdAlarm = new Alarm(clock, () => tasks.add(this.onHold()));
    this.#stuckAlarm = new Alarm(clock, () => tasks.add(this.onStuck()));
    this.#fuseAlarm = new Alarm(clock, () => tasks.add(this.onFuseTick()));
    this.#slotCheckAlarm = new Alarm(clock, () => tasks.add(this.showDarkChannels()));
    this.#slotCheckAlarm.set(SLOT_CHECK_MS);
    this.#workshop = new Workshop(parts, services, {
      onJob: (job): void => tasks.add(this.onJob(job)),
      onVerdict: (succeeded, notice, channels): void => {
        this.#notice = notice;
        tasks.add(this.#display.verdict(succeeded, channels));
      },
    });
    this.#display = new Display(parts, clock, tasks, () => ({
      state: this.#state,
      air: this.#air,
      gauge: this.#gauge,
      sign: this.#sign,
    }));
    settings.add({
      name: "gauge",
      summary: "Show the balloon's size on the matrix",
      min: 0,
      max: 1,
      initial: 0,
      apply: (value) => (this.#gauge = value === 1),
      demonstrate: () => tasks.add(this.#display.update()),
    });
    this.#air = new AirSupply(parts.pump, settings);

    parts.slot.onSample = (): void => tasks.add(this.onSample(parts.slot.sample()));
    parts.pump.ventUnknown(() => {
      this.#ventingUnknown = false;
      tasks.add(this.onArrived(this.#moves));
    });
    tasks.add(this.#display.update());
    if (String(config.DETECTOR_CALIBRATION) === "1") this.#workshop.startHarness();
  }

  get ready(): boolean {
    return !this.#ventingUnknown;
  }

  get busy(): boolean {
    return this.#state.players > 0 || this.#state.route.length > 0 || this.#workshop.job !== undefined;
  }

  describeCard(code: string | number): string {
    return cardName(Number(code));
  }

  snapshot(): Snapshot {
    const { phase, players, player } = this.#state;
    const code = this.#parts.slot.code ?? CODE_NONE;
    return {
      phase,
      players,
      player,
      volume: Math.round(this.#air.volume),
      code,
      loser: phase === "over" ? player : null,
    };
  }

  tableView(): TableView {
    const { slot, pump } = this.#parts;
    const moment = {
      state: this.#state,
      job: this.#workshop.job,
      code: this.#sample?.code,
      suspect: this.#sample?.suspect,
      stuck: this.#stuck,
      holding: this.#holdAlarm.armed,
      cooling: pump.cooling,
      bursts: this.#air.bursts,
      news: this.#news,
      notice: this.#notice,
    };
    return tableView(moment, slot);
  }

  get #sign(): Picture | undefined {
    if (this.#workshop.job === "calibrating") return this.#sample?.code === CODE_NONE ? PULL_OUT : PUSH_IN;
    return this.#stuck ? PUSH_IN : undefined;
  }

  private *onSample(sample: PunchedSample | undefined): Task {
    if (!sample) return;
    const previous = this.#sample;
    this.#sample = sample;
    const { code, state, suspect } = sample;
    if (code === CODE_ALL) this.#slotCheckAlarm.cancel();
    if (state !== "steady" || code !== previous?.code) this.#workshop.cardPulled();

    const goingIn = this.#state.slot === "empty";
    // What lies in the slot at boot was not put there to be held. Nor is a card held once it has moved: it may have
    // gone, and left a stuck sensor to stand for it.
    const canBeHeld = previous && suspect === undefined && (goingIn || !isCard(code));
    if (state === "steady" && canBeHeld) this.#holdAlarm.set(HOLD_MS);
    else this.#holdAlarm.cancel();
    if (code === CODE_NONE && goingIn) this.#stuckAlarm.set(STUCK_MS);
    else this.#stuckAlarm.cancel();
    this.#stuck = goingIn && state === "ambiguous";

    const isNew = code !== previous?.code && !this.#workshop.job;
    if (isNew && goingIn) this.#notice = undefined;
    yield;
    if (isNew && suspect === undefined) return yield* this.apply({ type: "code", code });
    if (isNew && suspect !== undefined && goingIn) {
      this.#state = { ...this.#state, slot: "blocked" };
      yield* this.#display.verdict(false, [suspect]);
    }
    yield* this.#display.update();
  }

  /** Shows the dark channels, again and again. A slot that has never been empty holds a card, or has a fault. */
  private *showDarkChannels(): Task {
    if (this.#sample?.code === CODE_ALL) return;
    const channels = darkChannels(this.#parts.slot);
    this.#slotCheckAlarm.set(SLOT_CHECK_MS * (channels.length + 2));
    if (!this.#workshop.job) yield* this.#display.showChannels(channels);
  }

  private *onStuck(): Task {
    // A sample that was ahead in the queue may have moved the card on.
    if (this.#sample?.code !== CODE_NONE) return;
    this.#stuck = true;
    yield* this.#display.update();
  }

  private *onHold(): Task {
    // A sample that was ahead in the queue may have moved the card, or started a new hold.
    if (this.#workshop.job || this.#sample?.state !== "steady" || this.#holdAlarm.armed) return;
    if (this.#sample.code !== CODE_NONE) yield* this.apply({ type: "held" });
    else if (this.#state.phase === "lobby") this.#workshop.startCalibration();
  }

  private *onJob(job: Job | undefined): Task {
    this.#holdAlarm.cancel();
    if (job === "sizing") return;
    // No game survives a job, and whatever lies in the slot afterwards is no card.
    this.#state = { ...this.#state, slot: "blocked" };
    yield* this.apply({ type: "abandon" }, false);
    yield;
    if (!job && this.#sample) yield* this.apply({ type: "code", code: this.#sample.code });
  }

  private *onFuseTick(): Task {
    if (this.#state.puffs === 0 || this.#fuseAlarm.armed) return;
    this.#fuseAlarm.set(FUSE_TICK_MS);
    const puffs = this.#fuseTicks > 0 && this.#fuseTicks % TICKS_PER_PUFF === 0;
    this.#fuseTicks++;
    if (puffs) yield* this.apply({ type: "fuse-timer" });
    else yield* this.#display.tick();
  }

  private *onArrived(move: number): Task {
    if (move !== this.#moves) return;
    const { volume } = this.#air;
    yield;
    yield* this.apply({ type: "arrived", volume });
  }

  /** Runs the rules on one input, and makes the pump and the display follow. */
  private *apply(input: Input, announce = true): Task {
    const before = this.#state;
    const result = step(before, input);
    const { state, events } = result;
    this.#state = state;
    yield;
    const happened = (type: Event["type"]): boolean => events.some((event) => event.type === type);
    if (happened("turn")) {
      this.#fuseTicks = 0;
      this.#fuseAlarm.set(FUSE_DELAY_MS);
    }
    const newGoal = input.type === "arrived" || happened("abandoned") || state.route[0] !== before.route[0];
    if (newGoal && !this.#ventingUnknown) this.#moveAir(happened("lost"));
    if (happened("sizing")) this.#workshop.startSizing();
    if (events.length > 0) this.#news = announce ? result : undefined;
    yield;
    if (announce) yield* this.#display.announce(events);
    yield* this.#display.update();
  }

  #moveAir(justLost: boolean): void {
    const [goal] = this.#state.route;
    this.#moves++;
    const move = this.#moves;
    const onDone = (): void => this.#tasks.add(this.onArrived(move));
    if (goal === undefined) this.#parts.pump.stop();
    else if (justLost) this.#air.endGame(onDone);
    else this.#air.moveTo(goal, onDone);
  }
}

freezeTasks(Balloon);
