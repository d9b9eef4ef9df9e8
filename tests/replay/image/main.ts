import { chosenGame } from "../../../hosts/esp32/chosen-game.js";
import { linkedChips, linkedParts } from "../../../hosts/esp32/linked-parts.js";
import { replay } from "../player.js";

declare function native(name: string): () => void;
declare function quit(): void;

function installProbes() {
  native("install_probes").call(this);
}

export default function main() {
  installProbes();
  const { game, pinMap } = chosenGame();
  const chips = linkedChips();
  const wiring = chips.pn532 ? { ...pinMap, reader: { ...pinMap.reader, chip: "pn532" } } : pinMap;
  replay(game, wiring, linkedParts(), chips);
  quit();
}
