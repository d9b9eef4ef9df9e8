import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { GAME_NAMES, readGame } from "./arguments.js";
import { addBalanceCommand } from "./commands/deck-balance.js";
import { addCheckCommand } from "./commands/deck-check.js";
import { addPrintCommand } from "./commands/deck-print.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { errorCode, Failure, LocatedFailure, reasonFor } from "./failure.js";
import { addMonitorCommand } from "./commands/monitor.js";
import { newGame } from "./commands/new.js";
import { findOwnGames } from "./own-games.js";
import { PACKAGE_ROOT } from "./paths.js";
import { addPinMapOptions } from "./pin-maps.js";
import { play } from "./commands/play.js";
import { check } from "./commands/check.js";
import { flash } from "./commands/flash.js";
import { simulate } from "./commands/sim.js";
import { DEFAULT_PORT, table } from "./table.js";
import { testGame } from "./commands/test.js";
import { addWiringCommand } from "./commands/wiring.js";

const FAILED = 1;
const WRONG_USAGE = 2;
const STATION_PORT = 4210;
const CARDS_HELP = "a Grid Wars card set: CSV, TSV or XLSX (default: the starter set)";

function readPort(word: string): number {
  if (/^\d+$/.test(word) && Number(word) <= 65_535) return Number(word);
  throw new InvalidArgumentError("A port is a whole number up to 65535; 0 takes any free one.");
}

const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")) as { version: string };
const program = new Command("cardware")
  .description("Firmware for table-top machines that read real playing cards.")
  .version(version)
  .exitOverride();

program
  .command("table")
  .description("serve the virtual table on this computer, to play in a browser")
  .argument("[game]", `the game to open: ${GAME_NAMES}, or the folder of your own`, readGame)
  .option("--cards <file>", CARDS_HELP)
  .addOption(
    new Option("--port <number>", `the port (default: ${DEFAULT_PORT}, or the next free one)`)
      .env("PORT")
      .argParser(readPort),
  )
  .option("--out <folder>", "write the table as static files, and do not serve it")
  .action(table);

program
  .command("play")
  .description("run a scenario on the virtual board, and print each show and dump as a line of JSON")
  .argument("<file>", "the scenario file, or - for standard input")
  .action(play);

program
  .command("new")
  .description("start a game of your own: a folder with a small RFID game that works")
  .argument("<name>", "its name, and its folder's")
  .action(newGame);

program
  .command("test")
  .description("run the scenarios and tests of a game of your own")
  .argument("[folder]", "the game's folder (default: this one)")
  .action(testGame);

program
  .command("sim")
  .description("build a game and open it in the Moddable desktop simulator (needs the Moddable SDK)")
  .argument("<game>", GAME_NAMES, readGame)
  .option("--build-only", "build it, and print the command that opens it")
  .action(simulate);

addPinMapOptions(program.command("flash"))
  .description("build a game for release and flash an ESP32 (needs the Moddable SDK and ESP-IDF)")
  .argument("<game>", GAME_NAMES, readGame)
  .option("--serial <path>", "the board's serial port, such as COM3 or /dev/ttyUSB0 (default: the SDK's choice)")
  .action(flash);

addPinMapOptions(program.command("check"))
  .description("compile, preload and link the firmware for both boards (needs the Moddable SDK, but not ESP-IDF)")
  .argument("[game]", `${GAME_NAMES} (default: all, and the example)`, readGame)
  .action(check);

program
  .command("station")
  .description("run Grid Wars on this computer: find the hub, and serve the screen on loopback")
  .option("--serial <path>", "the hub's serial port (default: search for it)")
  .addOption(new Option("--port <number>", "the screen's port").default(STATION_PORT).env("PORT").argParser(readPort))
  .option("--data <folder>", "where the match, stickers and settings are kept (default: ~/.cardware/grid-wars)")
  .option("--cards <file>", CARDS_HELP)
  // Loaded late, because it brings a native addon that the other commands can do without.
  .action(async (options: { serial?: string; port: number; data?: string; cards?: string }) =>
    (await import("../station/station.js")).runStation(options),
  );

const deck = program.command("deck").description("check, print and balance a set of cards");
addCheckCommand(deck);
addPrintCommand(deck);
addBalanceCommand(deck);

addWiringCommand(program);
addMonitorCommand(program);
addDoctorCommand(program);

// `cardware play FILE | head -1` closes the pipe early, and that is no error.
process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : FAILED));

try {
  await findOwnGames(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    const message = error instanceof Failure ? error.message : `unexpected error: ${reasonFor(error)}`;
    console.error(error instanceof LocatedFailure ? message : `cardware: ${message}`);
    process.exitCode = FAILED;
  }
}
