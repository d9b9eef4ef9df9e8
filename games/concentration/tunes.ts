import { tune } from "../../modules/buzzer/tune.js";

const HAPPY = "D5:90 A5:90 F#5:90 B5:90 -:30 A5:90 D6:260";

export const TUNES = Object.freeze({
  enrolled: tune("A5:60 E6:90"),
  refused: tune("G3:300"),
  neutral: tune("E5:110"),
  happy: tune(HAPPY),
  sad: tune("A4:160 -:30 F4:160 -:30 G4:130 D4:380"),
  // It opens with the happy tune, because the last pair is a match too.
  victory: tune(`${HAPPY} -:260
    G5:130 B5:130 D6:130 -:40 B5:130 E6:300 -:60
    A5:130 C#6:130 E6:130 -:40 C#6:130 F#6:300 -:60
    G6:120 F#6:120 E6:120 A6:200 -:40 D6:90 -:30 D6:520`),
});
