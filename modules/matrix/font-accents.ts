/** An accent, and the letters that the font puts it on. */
export interface Accent {
  /** Its combining character, for text that has it apart from its letter. */
  readonly combining: number;
  /** Its rows of dots, for a letter of odd width and for one of even width. */
  readonly odd: string;
  readonly even: string;
  /** It goes in the bottom row. */
  readonly isBelow: boolean;
  readonly accented: string;
  /** The same letters, without it. */
  readonly plain: string;
}

function above(combining: number, odd: string, even: string, accented: string, plain: string): Accent {
  return Object.freeze({ combining, odd, even, isBelow: false, accented, plain });
}

function below(combining: number, odd: string, even: string, accented: string, plain: string): Accent {
  return Object.freeze({ combining, odd, even, isBelow: true, accented, plain });
}

export const ACCENTS: readonly Accent[] = Object.freeze([
  above(0x300, "#.. .#.", "#... .#..", "ÀÈÌÒÙẀỲàèìòùẁỳ", "AEIOUWYaeiouwy"),
  above(0x301, "..# .#.", "...# ..#.", "ÁĆÉÍĹŃÓŔŚÚẂÝŹáćéíĺńóŕśúẃýź", "ACEILNORSUWYZaceilnorsuwyz"),
  above(0x302, ".#. #.#", ".##.", "ÂĈÊĜĤÎĴÔŜÛŴŶâĉêĝĥîĵôŝûŵŷ", "ACEGHIJOSUWYaceghijosuwy"),
  above(0x303, ".##.# #..#.", ".#.# #.#.", "ÃĨÑÕŨãĩñõũ", "AINOUainou"),
  above(0x304, "###", "####", "ĀĒĪŌŪāēīōū", "AEIOUaeiou"),
  above(0x306, "#...# .###.", "#..# ####", "ĂĔĞĬŎŬăĕğĭŏŭ", "AEGIOUaegiou"),
  above(0x307, ".#.", "..#.", "ĊĖĠİŻċėġż", "CEGIZcegz"),
  above(0x308, "#.#", "#..#", "ÄËÏÖÜẄŸäëïöüẅÿ", "AEIOUWYaeiouwy"),
  above(0x30a, "### #.#", ".##. .##.", "ÅŮåů", "AUau"),
  above(0x30b, "..#.# .#.#.", ".#.# .#.#", "ŐŰőű", "OUou"),
  above(0x30c, "#.# .#.", ".#.# ..#.", "ČĎĚĽŇŘŠŤŽčďěľňřšťž", "CDELNRSTZcdelnrstz"),
  below(0x326, ".#.", ".#..", "ȘȚșț", "STst"),
  below(0x327, "##.", ".##.", "ÇĢĶĻŅŖŞŢçģķļņŗşţ", "CGKLNRSTcgklnrst"),
  below(0x328, "..#", "...#", "ĄĘĮŲąęįų", "AEIUaeiu"),
]);
