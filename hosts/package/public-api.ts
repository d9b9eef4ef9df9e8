/** The modules that are public. Whatever they export keeps working in every later release, unless it is `@internal`. */

export interface ApiPage {
  /** Its file in docs/api. */
  readonly file: string;
  readonly title: string;
  readonly introduction: string;
  /** By the ID that a program imports, less its `.js`. */
  readonly modules: readonly string[];
}

function inFolder(folder: string, ...names: string[]): string[] {
  return names.map((name) => `${folder}/${name}`);
}

export const API_PAGES: readonly ApiPage[] = [
  {
    file: "games.md",
    title: "Games and services",
    introduction: "What a game gives to Cardware, and the services that it gets back.",
    modules: [
      ...inFolder("modules/machine", "definition", "parts", "services", "settings"),
      ...inFolder("modules/cards", "game", "deck", "card"),
      ...inFolder("modules/rfid", "table-view"),
      ...inFolder("modules/punched-card", "table-view"),
      ...inFolder("modules/storage", "records", "record", "stored-number"),
      ...inFolder("modules/console", "commands", "service-console"),
      ...inFolder("modules/io", "clock", "bytes", "freeze-tasks"),
    ],
  },
  {
    file: "drivers.md",
    title: "Drivers",
    introduction:
      "The drivers of the shipped parts. [The manual](../drivers.md) explains the reader's samples and card memory.",
    modules: [
      ...inFolder("modules/rfid", "card-reader", "polling-reader", "mfrc522", "pn532/pn532"),
      ...inFolder("modules/rfid", "selected-card", "classic-memory", "page-memory"),
      ...inFolder("modules/rfid", "value-block", "errors", "task", "uid"),
      ...inFolder("modules/matrix", "screen", "picture", "marks", "font", "max7219"),
      ...inFolder("modules/leds", "leds"),
      ...inFolder("modules/buzzer", "buzzer", "tune"),
      ...inFolder("modules/punched-card", "reader", "calibration"),
      ...inFolder("modules/pump", "air", "pump", "duty-limit"),
      ...inFolder("modules/outputs", "switched-output"),
      ...inFolder("modules/ir-grid", "ir-grid"),
      ...inFolder("modules/button", "button"),
      ...inFolder("modules/link", "hub-link"),
      ...inFolder("modules/spi-bus", "spi-bus"),
    ],
  },
  {
    file: "own-parts.md",
    title: "Parts of your own",
    introduction: "The three interfaces of a part, and what their methods are given.",
    modules: [
      ...inFolder("modules/machine", "part-definition"),
      ...inFolder("modules/io", "classes", "pins"),
      ...inFolder("hardware/parts", "part-hardware", "circuit"),
      ...inFolder("hardware/virtual", "esp32/pins", "clock", "random"),
      ...inFolder("hosts/bench", "extension/extension", "extension/panel", "extension/probe", "attachment"),
      ...inFolder("hosts/bench/lines", "verb", "expectations", "fault", "options", "words"),
      ...inFolder("hosts/bench", "bench"),
      ...inFolder("hardware", "virtual-board"),
    ],
  },
  {
    file: "hosts.md",
    title: "Tables and hosts",
    introduction: "For a game with a table of its own, and for running the firmware on a platform of your own.",
    modules: [
      ...inFolder("hosts/web", "web-game", "default-table", "widget", "play-area"),
      ...inFolder("hosts/web", "banner-view", "hand-cover", "arrow-keys", "keep-focus"),
      ...inFolder("hosts/simulator", "simulator-game", "widget", "scene"),
      ...inFolder("hosts/bench/session", "session"),
      ...inFolder("modules/machine", "boot", "platform"),
    ],
  },
];
