import { tune } from "../../modules/buzzer/tune.js";

export const TUNES = Object.freeze({
  refused: tune("D3:120 -:30 D3:220"),
  accepted: tune("G5:70 D6:110"),
  turn: tune("B5:60"),
  rising: tune("C5:70 D#5:70 F#5:70 A5:70 C6:120"),
  falling: tune("B5:70 G5:70 E5:70 C5:140"),
  mischief: tune("E5:90 -:40 E5:60 A#5:90 -:40 A5:180"),
  fizzle: tune("F5:50 E5:50 D#5:50 D5:50 -:60 G#3:160"),
  surge: tune("A3:60 A4:60 A5:60 A6:160"),
  tick: tune("C7:15"),
  tooFull: tune("D#5:200 C#5:200 A#4:200 F#4:200 -:60 D#4:520"),
  lost: tune("C7:30 C4:30 G6:30 G3:60 -:350 D#5:200 C#5:200 A#4:200 F#4:200 -:60 D#4:520"),
});
