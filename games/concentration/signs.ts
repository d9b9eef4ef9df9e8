import { picture, pictures, type Picture } from "../../modules/matrix/picture.js";
import { frame, type Frame } from "../../modules/matrix/screen.js";

export const TAP_A_CARD = picture(`
  ...##...
  ...##...
  .######.
  ..####..
  ...##...
  ........
  #......#
  ########`);

export const ADD_A_CARD = picture(`
  ........
  ...##...
  ...##...
  .######.
  .######.
  ...##...
  ...##...
  ........`);

export const FIND_ITS_PARTNER = picture(`
  ..####..
  .##..##.
  .....##.
  ....##..
  ...##...
  ...##...
  ........
  ...##...`);

export const TROPHY = picture(`
  ########
  #.####.#
  #.####.#
  .######.
  ..####..
  ...##...
  ...##...
  .######.`);

export const READER_FAULT = picture(`
  .##..##.
  .##..##.
  .##..##.
  .##..##.
  .##..##.
  ........
  .##..##.
  .##..##.`);

export const NO_ENTRY = picture(`
  ..####..
  .######.
  ########
  #......#
  #......#
  ########
  .######.
  ..####..`);

export const ONE_AT_A_TIME = picture(`
  ...##...
  ..###...
  .####...
  ...##...
  ...##...
  ...##...
  ...##...
  .######.`);

export const TRY_AGAIN = picture(`
  ..####.#
  .#....##
  #....###
  #.......
  #.......
  #......#
  .#....#.
  ..####..`);

const FIREWORK = pictures(`
  ........  ........  ........  #..##..#
  ........  ........  .#.##.#.  ........
  ........  ..#..#..  ........  ........
  ...##...  ...##...  .#....#.  #......#
  ...##...  ...##...  .#....#.  #......#
  ........  ..#..#..  ........  ........
  ........  ........  .#.##.#.  ........
  ........  ........  ........  #..##..#`);

export const FIREWORKS: readonly Frame[] = Object.freeze(
  [FIREWORK, FIREWORK, FIREWORK].flat().map((burst: Picture) => frame(burst, 125)),
);
