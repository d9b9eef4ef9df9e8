// `npm run bench [-- --json]`. A missed budget fails the run, unless the figure depends on the computer.
import { cardToScreenMs, scanHz } from "./grid.js";
import { rowTransactions } from "./matrix.js";
import { concentrationBlockMs, balloonBlockMs, gridWarsBlockMs } from "./blocking.js";
import { matchesPerSecond } from "./matches.js";
import { opticalFigures } from "./optical.js";
import { idleTransactions, peerFigures, tapToPictureMs, tapTransactions } from "./rfid.js";

const options = process.argv.slice(2);
if (options.some((option) => option !== "--json")) {
  console.error("Usage: npm run bench [-- --json]");
  process.exit(options.includes("--help") ? 0 : 2);
}

const round = (value: number) => Number(value.toFixed(2));
const rpi = (value: number) => `mfrc522-rpi: ${round(value)}`;
const classic = (value: number) => `classic decoder: ${round(value)}`;
const peer = peerFigures();
const optical = opticalFigures();

const ROWS = [
  {
    key: "rfidIdleTransactions",
    what: "SPI transactions per empty poll",
    most: 8,
    value: idleTransactions(),
    peer: rpi(peer.idle.transactions),
  },
  {
    key: "rfidTapTransactions",
    what: "SPI transactions per Classic tap",
    most: 55,
    value: tapTransactions(),
    peer: rpi(peer.tap.transactions),
  },
  { key: "tapToPictureMs", what: "Card to picture, 99th percentile", most: 40, value: tapToPictureMs() },
  {
    key: "longestBlockMs",
    what: "Most bus time in one callback",
    most: 1,
    value: Math.max(concentrationBlockMs(), balloonBlockMs(), gridWarsBlockMs()),
    peer: rpi(peer.idle.blockedMs),
  },
  { key: "matrixRowTransactions", what: "Transactions for one changed row", most: 1, value: rowTransactions() },
  {
    key: "opticalMedianMs",
    what: "Card at the stop to accepted, median",
    most: 80,
    value: optical.adaptive.medianMs,
    peer: classic(optical.classic.medianMs),
  },
  {
    key: "opticalMisreads",
    what: "Wrong codes in 10,000 cards",
    most: 0,
    value: optical.adaptive.misreads,
    peer: classic(optical.classic.misreads),
  },
  {
    key: "opticalUnread",
    what: "Cards never accepted",
    most: 10,
    value: optical.adaptive.unread,
    peer: classic(optical.classic.unread),
  },
  { key: "irScanHz", what: "Scans of 48 sensors a second", least: 40, value: scanHz() },
  { key: "cardToScreenMs", what: "Card moved to view changed, 99th percentile", most: 200, value: cardToScreenMs() },
  {
    key: "matchesPerSecond",
    what: "Bot matches in a second of CPU time",
    least: 1000,
    value: await matchesPerSecond(),
    reportOnly: true,
  },
];

const missed = ROWS.filter(({ value, least = 0, most = Infinity }) => !(value >= least && value <= most));
if (options.includes("--json")) {
  console.log(JSON.stringify(Object.fromEntries(ROWS.map(({ key, value }) => [key, round(value)]))));
} else {
  const table = [
    ["Key", "What", "Budget", "Measured", "", "Peer"],
    ...ROWS.map((row) => [
      row.key,
      row.what,
      row.least ? `>= ${row.least}` : `<= ${row.most}`,
      `${round(row.value)}`,
      missed.includes(row) ? "MISSED" : "met",
      row.peer ?? "",
    ]),
  ];
  const widths = table[0].map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
  for (const cells of table)
    console.log(
      cells
        .map((cell, column) => cell.padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
    );
  console.log(
    "\nmatchesPerSecond is this computer's, and never fails the run. The rest are modelled, on the virtual clock.\nThe ESP32's CPU time is left out, and nothing was measured on hardware.",
  );
}
const failed = missed.filter(({ reportOnly }) => !reportOnly);
if (failed.length > 0) {
  console.error(`Over budget: ${failed.map(({ key }) => key).join(", ")}`);
  process.exitCode = 1;
}
