/** The arguments and options that several commands take. */

import { InvalidArgumentError, Option } from "commander";

/** Makes a Commander argument parser for a whole number from `min` to `max`. */
export function wholeNumberReader(
  min: number,
  max: number,
  advice = `It is a whole number from ${min} to ${max}.`,
): (word: string) => number {
  return (word) => {
    if (/^\d+$/.test(word) && Number(word) >= min && Number(word) <= max) return Number(word);
    throw new InvalidArgumentError(advice);
  };
}

/** `--port`, the network port that a page is served on. */
export function portOption(description: string): Option {
  return new Option("--port <number>", description)
    .env("PORT")
    .argParser(wholeNumberReader(0, 65_535, "A port is a whole number up to 65535; 0 takes any free one."));
}

function readPortName(word: string): string {
  if (word) return word;
  throw new InvalidArgumentError("A port has a name such as COM3 or /dev/ttyUSB0.");
}

/** `--serial`, the port that a board is plugged into. */
export function serialOption(): Option {
  return new Option(
    "--serial <path>",
    "the board's serial port, such as COM3 or /dev/ttyUSB0 (default: the one board that is plugged in)",
  ).argParser(readPortName);
}

/** Refuses an empty folder name, as from an unset variable in a script. It would mean the current folder. */
export function readFolderName(word: string): string {
  if (word) return word;
  throw new InvalidArgumentError("It is the name of a folder.");
}

export function forceOption(): Option {
  return new Option("--force", "replace files that this command did not make");
}
