import { picture } from "./picture.js";

export const TICK = picture(`
  ........
  .......#
  ......##
  .....##.
  #...##..
  ##.##...
  .###....
  ..#.....`);

export const CROSS = picture(`
  ##....##
  ###..###
  .######.
  ..####..
  ..####..
  .######.
  ###..###
  ##....##`);
