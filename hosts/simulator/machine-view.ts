import type { Session } from "../bench/session/session.js";
import { box, wrap, type Scene } from "./scene.js";

const LED_COLOURS = Object.freeze([
  { name: "red", lit: "#FF4B3E", unlit: "#48201D" },
  { name: "yellow", lit: "#FFD23F", unlit: "#484020" },
  { name: "green", lit: "#4BE37A", unlit: "#1D4029" },
] as const);

const PROMPT_COLUMNS = 50;

/** The machine's case, down the left of the screen, and the prompt beside it. */
export function drawMachine(scene: Scene, session: Session): void {
  const { bench } = session;
  const { matrix, leds, powered } = bench.observe();
  scene.panel(box(8, 8, 200, 384), "#1B1F27", 3);
  scene.fill(box(20, 20, 176, 176), "#08090C");
  if (matrix) scene.dots(25, 25, 21, matrix.rows, "#FF5A3C", "#261615");
  if (leds) {
    LED_COLOURS.forEach(({ name, lit, unlit }, index) => {
      scene.panel(box(54 + index * 44, 208, 20, 20), leds[name] ? lit : unlit, 4);
    });
  }
  scene.button(box(20, 356, 176, 26), powered ? "Switch off" : "Switch on", () =>
    session.perform(powered ? "power off" : "power on"),
  );

  const view = bench.tableView();
  const progress = view?.progress && `${view.progress.done} of ${view.progress.total} ${view.progress.unit}`;
  scene.text(box(216, 6, 416, 22), [bench.game.title, progress].filter(Boolean).join(": "), "#E9C46A", true);
  wrap(view?.prompt ?? "The machine is switched off.", PROMPT_COLUMNS).forEach((line, index) => {
    scene.text(box(216, 29 + index * 18, 416, 18), line, "#F4EEDF");
  });
}
