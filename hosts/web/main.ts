import { render } from "lit";
import { BUILDS } from "../bench/builds.js";
import { playsItself } from "../bench/self-play/self-play.js";
import { readAddress } from "./addresses.js";
import { OWN_BUILDS } from "./extras.js";
import { frontPage } from "./front/front-page.js";
import { GamePage } from "./game-page.js";
import { loadArt } from "./grid-wars/screen/art.js";

/** After a longer gap, as in a hidden tab, the machine has been paused and does not catch up. */
const LONGEST_STEP_MS = 250;

function run(page: GamePage): void {
  let lastMs = Math.floor(performance.now());
  const drawFrame = (): void => {
    const nowMs = Math.floor(performance.now());
    page.advance(Math.min(nowMs - lastMs, LONGEST_STEP_MS));
    lastMs = nowMs;
    render(page.view(), document.body);
    requestAnimationFrame(drawFrame);
  };
  drawFrame();
}

const { name, watch } = readAddress();
const builds = [...OWN_BUILDS, ...BUILDS];
const build = builds.find(({ game }) => game.name === name);
if (build) {
  document.title = `${build.game.title} · Cardware`;
  run(new GamePage(build, watch && playsItself(build.game)));
} else {
  const games = builds.map(({ game }) => game);
  const draw = (): unknown => render(frontPage(games, name), document.body);
  draw();
  void loadArt().then(draw);
}
