/** The live view of the sensors, and the way round one that has failed. */

import { PLAYERS, type Slot, SLOTS, slotsOf } from "../../rules/board.js";
import { SENSOR_COUNT } from "../stored/shapes.js";
import type { SensorView } from "../view.js";
import type { Action, Content, Page, Workshop } from "./pages.js";

export function sensorsPage(workshop: Workshop): Page {
  const { pages, table } = workshop;
  return {
    watchesLevels: true,
    content: (): Content => {
      const { connected, calibrated } = table.hub;
      const status = calibrated ? "Lay a card or move a hand over the board to see it." : "They are not calibrated.";
      const calibrate = pages.link("Recalibrate", "calibrate", () => calibrationPage(workshop));
      return {
        title: "Sensors",
        text: connected ? status : "The hub is not connected.",
        sensors: sensorViews(workshop),
        actions: [pages.backButton(), ...(connected ? [calibrate] : [])],
      };
    },
  };
}

export function touchSlotsPage({ pages, settings, table }: Workshop): Page {
  const toggle = (slot: Slot): Action => ({
    label: table.failedSlots.includes(slot) ? `${slot} (failed)` : slot,
    touch: `slot:${slot}`,
    selected: table.isByTouch(slot),
    act: () => settings.change({ touchSlots: SLOTS.filter((each) => table.isByTouch(each) !== (each === slot)) }),
  });
  return {
    content: () => ({
      title: "Slots by touch",
      text: "A selected slot ignores its sensors. Touch it on the screen to lay a creature there, or to turn one.",
      groups: PLAYERS.map((player) => ({ heading: `Player ${player}`, buttons: slotsOf(player).map(toggle) })),
      actions: [pages.backButton()],
    }),
  };
}

function calibrationPage({ pages, hub }: Workshop): Page {
  const calibrate = (): void => {
    pages.back();
    hub.calibrate();
  };
  return {
    watchesLevels: true,
    content: () => ({
      title: "Recalibrate the sensors?",
      text: "Take every card off the board first, and keep your hands clear of it.",
      actions: [pages.backButton(), { label: "The board is empty", touch: "confirm", primary: true, act: calibrate }],
    }),
  };
}

function sensorViews({ settings, table }: Workshop): SensorView[] {
  const { slotMap } = settings.values;
  const labels = new Map<number, string>();
  if (slotMap)
    for (const slot of SLOTS) labels.set(slotMap[slot].presence, slot).set(slotMap[slot].turn, `${slot} turn`);
  const { levels, covered, failed } = table.hub;
  return Array.from({ length: SENSOR_COUNT }, (_, sensor) => ({
    level: levels?.[sensor] ?? 0,
    covered: covered[sensor] ?? false,
    failed: failed[sensor] ?? false,
    label: labels.get(sensor) ?? "",
  }));
}
