import { render } from "lit";
import { BUILDS } from "../bench/builds.js";
import { OWN_BUILDS, OWN_CARDS } from "./extras.js";
import { Page } from "./page.js";

/** After a longer gap, as in a hidden tab, the machine has been paused and does not catch up. */
const LONGEST_STEP_MS = 250;

const wanted = new URLSearchParams(location.search).get("game") ?? (OWN_CARDS && "grid-wars");
const builds = [...OWN_BUILDS, ...BUILDS];
const build = builds.find(({ game }) => game.name === wanted) ?? builds[0];
if (!build) throw new Error("There are no games");
document.title = `${build.game.title} · Cardware`;
const page = new Page(build, builds);

let lastMs = Math.floor(performance.now());
function drawFrame(): void {
  const nowMs = Math.floor(performance.now());
  page.advance(Math.min(nowMs - lastMs, LONGEST_STEP_MS));
  lastMs = nowMs;
  render(page.view(), document.body);
  requestAnimationFrame(drawFrame);
}
drawFrame();
