import { html, nothing, type TemplateResult } from "lit";
import { CARDS } from "../../../../games/balloon/cards.js";
import type { Session } from "../../../bench/session/session.js";
import { DefaultTable } from "../../../web/default-table.js";
import { balloonView } from "../../../web/parts/pump/balloon-view.js";
import { pumpWidget } from "../../../web/parts/pump/widget.js";
import { punchedFace } from "../../../web/parts/slot/punched-face.js";
import { SlotWidget } from "../../../web/parts/slot/widget.js";
import type { WebGame } from "../../../web/web-game.js";
import { EarlyPop } from "../bench/early-pop.js";
import { playBalloon } from "../bench/self-play.js";
import { RULEBOOK } from "../rulebook.js";
import "./picture.css";

const IN_PLAY_HINT = "To abandon the round, tick Hold cards in the slot, and leave a player card in for 3 s.";
const LOBBY_HINT = "These two stay in the slot. The unpunched card calibrates, and The Brink sizes a balloon.";
const EARLY_POP = html`<p class="notice" role="alert">
  The balloon popped early, so nobody has lost. It is smaller than the machine thinks. Press New game, size it with The
  Brink, and pull that out as soon as it pops.
</p>`;

/** The default table, with the balloon beside the player's hand. */
function table(session: Session): DefaultTable {
  const earlyPop = new EarlyPop(session.bench);
  const balloon = pumpWidget(session).onTable;
  const slot = new SlotWidget(session, {
    neighbour: (): TemplateResult => html`${earlyPop.happened ? EARLY_POP : nothing}${balloon()}`,
    // The deck has one copy of the card that sizes a balloon.
    tools: CARDS.filter(({ count }) => count === 1),
    hint: (playing): string => (playing ? IN_PLAY_HINT : LOBBY_HINT),
  });
  const pump = { update: (): void => earlyPop.update() };
  return new DefaultTable(session, { widgets: { slot, pump }, script: () => playBalloon(slot.table) });
}

function picture(): TemplateResult {
  const hand = CARDS.filter(({ count }) => count > 0).slice(-2);
  return html`<div class="scene balloon-scene">
    ${balloonView({ volume: 99, burst: false, pumping: false, venting: false })}
    ${hand.map((card, i) => html`<div class="piece" style="--i: ${i}">${punchedFace(card)}</div>`)}
  </div>`;
}

export default function balloon(): WebGame {
  return { rulebook: RULEBOOK, table, playsItself: true, picture };
}
