import Time from "time";
import Timer from "timer";
import { TableKeeper } from "../bench/session/table-keeper.js";
import { DefaultTable } from "./default-table.js";
import { Display } from "./display.js";
import { linkedGame } from "./linked-game.js";
import { preferences } from "./preferences.js";
import { Scene } from "./scene.js";
import { startSpeaker } from "./speaker.js";

const FRAME_MS = 33;
/** After a longer gap, such as a breakpoint, the virtual machine does not try to catch up. */
const MAX_STEP_MS = 200;

export default function main(): void {
  const { build, additions } = linkedGame();
  const keeper = new TableKeeper(build, preferences);
  const session = keeper.open({
    prelude: additions.prelude,
    seed: Math.floor(Math.random() * 2 ** 31),
    onCrash: (error) => trace(`The firmware crashed, and was restarted: ${String(error)}\n`),
  });
  const table = additions.table?.(session) ?? new DefaultTable(session);
  const display = new Display();
  if (table.tone) startSpeaker(table.tone);

  let lastTicks = Time.ticks;
  let lastState = "";
  const step = (): void => {
    const ticks = Time.ticks;
    session.advance(Math.min(ticks - lastTicks, MAX_STEP_MS));
    lastTicks = ticks;
    table.update();
    if (keeper.notice) trace(`${keeper.notice}\n`);
    keeper.notice = undefined;
    keeper.save(session);

    const scene = new Scene();
    table.draw(scene);
    display.show(scene);

    // The log tells what happened, as a scenario's `show` would. Two fields change too often to be of use there.
    const state = JSON.stringify({ ...session.bench.snapshot(), matrix: undefined, volume: undefined });
    if (state !== lastState) trace(`${state}\n`);
    lastState = state;
    Timer.set(step, Math.max(1, FRAME_MS - (Time.ticks - ticks)));
  };
  step();
}
