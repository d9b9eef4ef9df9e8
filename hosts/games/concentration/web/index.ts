import { PICTURES } from "../../../../games/concentration/pictures.js";
import type { Session } from "../../../bench/session/session.js";
import { DefaultTable } from "../../../web/default-table.js";
import { matrixScene } from "../../../web/front/matrix-scene.js";
import { ReaderWidget } from "../../../web/parts/reader/widget.js";
import type { WebGame } from "../../../web/web-game.js";
import { playConcentration } from "../bench/self-play.js";
import { RULEBOOK } from "../rulebook.js";
import { pictureName } from "./picture-names.js";
import "./picture.css";

/** The default table, with a player who can take it over. */
function table(session: Session): DefaultTable {
  const reader = new ReaderWidget(session, pictureName);
  return new DefaultTable(session, { widgets: { reader }, script: () => playConcentration(session, reader.table) });
}

export default function concentration(): WebGame {
  return {
    rulebook: RULEBOOK,
    table,
    playsItself: true,
    picture: () => matrixScene(PICTURES.slice(0, 3), { alive: true }),
  };
}
