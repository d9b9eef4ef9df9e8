import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { peerAsModule } from "../support/peer-driver.js";
import { compileInto, runOnXs } from "../xs/run-on-xs.js";

/** A workload may import any helper from these folders that does not need Node. */
const HELPER_FOLDERS = ["benchmark", "campaign", "charged", "replay", "support"];

/** What a `call` can use, and the file in `tests` that exports it. */
const WORKLOADS = {
  cardToScreen: "benchmark/grid",
  tapToPictureMs: "benchmark/tap-latency",
  textBlockMs: "benchmark/text",
  chargedEpisode: "charged/charged-campaign",
  chargedPeerFigures: "charged/charged-peer",
  enrolmentMs: "charged/enrolment-time",
  loadReport: "charged/load-report",
  severalReadersLoad: "charged/several-readers",
  WHOLE_GAMES: "charged/whole-games",
};

function helpersIn(name: string) {
  const files = readdirSync(join(PACKAGE_ROOT, "tests", name));
  return files
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => `tests/${name}/${file}`);
}

/**
 * Returns a function that evaluates `call` on XS, and gives its result. In `call`, `options` are a bench's, for a
 * processor on which a byte code takes `usPerCode`, and `Peer` is the class of `mfrc522-rpi`.
 */
export function chargedXs(folder: string) {
  compileInto(folder, HELPER_FOLDERS.flatMap(helpersIn));
  writeFileSync(join(folder, "peer.js"), peerAsModule());
  const imports = Object.entries(WORKLOADS).map(([name, file]) => `import { ${name} } from "./tests/${file}.js";`);
  return <Result>(call: string, usPerCode: number): Result => {
    const source = `${imports.join("\n")}
      import Peer from "./peer.js";
      import { chargedBoot } from "./tests/charged/charged-boot.js";
      const options = { boot: chargedBoot(${usPerCode}) };
      print(JSON.stringify(${call}));`;
    return JSON.parse(runOnXs(folder, source)[0]);
  };
}
