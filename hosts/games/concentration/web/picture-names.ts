import { PICTURES } from "../../../../games/concentration/pictures.js";
import type { Picture } from "../../../../modules/matrix/picture.js";

/** In the order of `PICTURES`. */
const NAMES = [
  ...["heart", "smile", "house", "fish", "note", "moon", "key", "boat"],
  ...["cat", "sun", "umbrella", "lightning", "chessboard", "target", "spiral", "stairs"],
  ...["hourglass", "mug", "crown", "anchor", "ghost", "duck", "flag", "ladder"],
  ...["die", "waves", "cherries", "person", "window", "glasses", "lorry", "cactus"],
];

/** What a screen reader calls a card's face. */
export function pictureName(picture: Picture): string {
  return NAMES[PICTURES.indexOf(picture)] ?? "face up";
}
