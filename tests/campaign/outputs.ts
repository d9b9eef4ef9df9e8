import { REBOOT_MS, WATCHDOG_MS } from "../../hosts/bench/bench.js";
import type { Run } from "./run.js";

/** How late a timer can be, behind other callbacks and the campaign's longest garbage collection. */
const LATE_MS = 40;

/**
 * An output's limit, measured at its pin: its running time adds up, a rest takes it away in proportion, and the sum never
 * passes `maxOnMs`. It is on only if the game has asked since the boot.
 */
export function watchOutput(run: Run, name: string) {
  const { pins, pinMap, pace, flash } = run.bench.board;
  const { pin, active, maxOnMs, restMs } = pinMap.outputs[name];
  const onLevel = active === "high" ? 1 : 0;
  let [isOn, usedMs, sinceMs, graceMs] = [false, 0, 0, 0];
  let [wasAsked, mayBeUnstored] = [false, false];

  const check = () => {
    const ms = run.nowMs - sinceMs;
    sinceMs = run.nowMs;
    usedMs = isOn ? usedMs + ms : Math.max(0, usedMs - (ms * maxOnMs) / restMs);
    // A slow write to flash holds up every timer.
    if (isOn && flash.eraseUs > 0) graceMs = Math.max(graceMs, flash.eraseUs / 1000 + LATE_MS);
    const limitMs = maxOnMs + LATE_MS * Math.max(1, pace.usPerCode) + graceMs;
    run.require(!isOn || usedMs <= limitMs, "output", () => `${name} used ${usedMs} ms of its ${maxOnMs}`);
  };

  // The ESP32's end of the wire, so that a cut hides nothing.
  pins.watch(pin, () => {
    if (isOn === (pins.driven(pin) === onLevel)) return;
    check();
    isOn = !isOn;
    graceMs = 0;
    if (isOn) run.count("output runs");
    if (isOn) run.require(wasAsked, "output", () => `${name} went on unasked`);
    if (!isOn && usedMs >= maxOnMs - 1) run.count("output limits");
    usedMs = Math.min(usedMs, maxOnMs);
  });

  run.watchParts(({ outputs }) => {
    run.require(!isOn, "output", () => `${name} was still on when the game started`);
    // With storage that refuses writes, the limit holds until the next restart only.
    if (mayBeUnstored) usedMs = 0;
    [wasAsked, mayBeUnstored] = [false, flash.full];
    const on = outputs[name].on.bind(outputs[name]);
    const value = (ms?: number) => {
      wasAsked ||= ms !== 0;
      on(ms);
    };
    Object.defineProperty(outputs[name], "on", { value });
  });
  run.beforeLine.push((line) => {
    if (isOn && line.startsWith("fault")) run.count("faults while an output is on");
    // While no JavaScript runs, only the watchdog and the reboot can switch it off.
    if (isOn && /^fault (stall|overflow)/.test(line)) graceMs += WATCHDOG_MS + REBOOT_MS;
    if (line.startsWith("fault storage-full")) mayBeUnstored = true;
  });
  run.afterLine.push(check);
}
