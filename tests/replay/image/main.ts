import { chosenGame } from "../../../hosts/esp32/chosen-game.js";
import { linkedParts } from "../../../hosts/esp32/linked-parts.js";
import { replay } from "../player.js";

declare function native(name: string): () => void;
declare function quit(): void;

function installProbes() {
  native("install_probes").call(this);
}

export default function main() {
  installProbes();
  const { game, pinMap } = chosenGame();
  replay(game, pinMap, linkedParts());
  quit();
}
