import { homedir } from "node:os";
import { join } from "node:path";
import type { CardSet } from "../../../../../games/grid-wars/station/card-library.js";
import { LinkClient } from "../../../../../games/grid-wars/station/link-client.js";
import { Station } from "../../../../../games/grid-wars/station/station.js";
import { LINK_VERSION } from "../../../../../modules/link/lines.js";
import { SHIPPED_SETS } from "../../bench/shipped-sets.js";
import { type CardFile, forPage, loadCardFile } from "../card-file/card-file.js";
import { shippedFile } from "../card-file/set-names.js";
import { Failure, reasonFor } from "../../../../node/failure.js";
import { lockFolder } from "../../../../node/folder-lock.js";
import { builtPage } from "../../../../node/built-pages.js";
import { servePage } from "../../../../node/page-server.js";
import { fromUsersFolder } from "../../../../node/paths.js";
import { FileStore } from "./file-store.js";
import { keepConnected } from "./hub-port.js";
import { connectScreens } from "./screen-socket.js";

const SCREEN_PAGE = "hosts/games/grid-wars/web/station";
const TICK_MS = 50;
const NO_CARD_FILE: CardFile = { cards: [], images: new Map(), places: new Map() };

export interface StationOptions {
  readonly serial?: string;
  readonly port: number;
  readonly data?: string;
  readonly cards?: string;
}

function loadShippedSets(): Promise<CardSet[]> {
  return Promise.all(
    SHIPPED_SETS.map(async (set) => ({ ...set, cards: (await loadCardFile(shippedFile(set.name))).cards })),
  );
}

export async function runStation({ serial, port, data, cards: file }: StationOptions): Promise<void> {
  const folder = data === undefined ? join(homedir(), ".cardware", "grid-wars") : fromUsersFolder(data);
  if (!(await lockFolder(folder))) {
    throw new Failure(`another station is already using ${folder}. Stop it, or choose another folder with --data.`);
  }
  // The log may be on the disk that is full, and play goes on without it.
  process.stdout.removeAllListeners("error").on("error", () => undefined);
  const cardFile = file === undefined ? NO_CARD_FILE : await loadCardFile(file);
  const { cards } = cardFile;
  const sets = file === undefined ? await loadShippedSets() : [];

  let lastReport = "";
  const report = (message: string): void => {
    if (message === lastReport) return;
    lastReport = message;
    console.log(message);
  };
  const link = new LinkClient({
    now: (): number => performance.now(),
    onOtherVersion: (version): void =>
      report(`The hub speaks link version ${version}, and this station ${LINK_VERSION}. Flash it again.`),
  });
  let publish: (() => void) | undefined = undefined;
  let station: Station;
  try {
    station = new Station({ store: new FileStore(folder), cards, sets, hub: link, onChange: (): void => publish?.() });
  } catch (error) {
    throw new Failure(`cannot use ${folder}: ${reasonFor(error)}. Choose another folder with --data.`);
  }
  link.listener = station;

  const pageOptions = { gameData: { "grid-wars": forPage(cardFile) } };
  const { server, address } = await servePage(await builtPage(SCREEN_PAGE), pageOptions, { port, strictPort: true });
  publish = connectScreens(server, station);
  console.log(`The screen is at ${address} and the station's files are in ${folder} (Ctrl+C stops it)`);
  setInterval(() => {
    link.tick();
    station.tick(performance.now());
  }, TICK_MS);
  await keepConnected(link, { path: serial, report });
}
