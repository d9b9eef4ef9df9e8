import { afterEach, describe, expect, test } from "@jest/globals";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocket } from "ws";
import { FileStore } from "../../hosts/games/grid-wars/cli/station/file-store.js";
import { connectScreens } from "../../hosts/games/grid-wars/cli/station/screen-socket.js";
import { addressOf, lockFolder } from "../../hosts/node/folder-lock.js";
import { cardware, CARDWARE, scratchFolder } from "../support/cli.js";
import { start } from "../support/processes.js";
import { describeExceptOnWindows } from "../support/programs.js";
import { until } from "../support/pty.js";
import { Box, type MemoryStore, WIRING } from "./station-support.js";

const root = scratchFolder();
const cleanups: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

const words = (data: string) => ["station", "--serial", join(root, "no-hub"), "--port", "0", "--data", data];

async function runningStation(data: string) {
  const station = start(process.execPath, [CARDWARE, ...words(data)]);
  cleanups.push(() => station.stop());
  await station.printed(/The screen is at/);
  return station;
}

describe("a data folder", () => {
  test("is refused to a second station, and is free at once when the first is killed", async () => {
    const data = join(root, "shared");
    const first = await runningStation(data);
    expect(cardware(words(data))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`another station is already using ${data}`),
    });
    await first.stop("SIGKILL");
    expect((await runningStation(data)).output).toContain(data);
  });

  async function lock(folder: string, computer?: "mac") {
    const held = await lockFolder(folder, computer);
    cleanups.push(() => held?.close());
    return held ? "taken" : "refused";
  }

  test("is locked under any name, even before it is made, and no other is", async () => {
    mkdirSync(join(root, "real"));
    symlinkSync(join(root, "real"), join(root, "link"), "junction");
    expect(await lock(join(root, "real", "new"))).toBe("taken");
    expect(await lock(join(root, "link", "new"))).toBe("refused");
    expect(await lock(join(root, "real", "other"))).toBe("taken");
  });

  describeExceptOnWindows("locked as on macOS", () => {
    test("is refused while it is held", async () => {
      expect(await lock(join(root, "held"), "mac")).toBe("taken");
      expect(await lock(join(root, "held"), "mac")).toBe("refused");
    });

    test("is taken if its socket file was left behind", async () => {
      const address = addressOf(join(root, "left"), "mac");
      const holder = start(process.execPath, [
        "-e",
        "net.createServer().listen(process.argv[1], () => console.log('up'))",
        address,
      ]);
      await holder.printed(/up/);
      await holder.stop("SIGKILL");
      expect(existsSync(address)).toBe(true);
      expect(await lock(join(root, "left"), "mac")).toBe("taken");
    });
  });

  test("that cannot be written for a time gets everything afterwards, and no stray file", () => {
    const data = join(root, "unplugged");
    const box = new Box({ store: new FileStore(data) as unknown as MemoryStore }).press();
    rmSync(data, { recursive: true });
    // Permissions do not stop root, but a file in the folder's place stops everyone.
    writeFileSync(data, "");
    box.scan("Rat").station.setSlotMap(WIRING);
    expect(box.view.alerts).toHaveLength(3);
    rmSync(data);
    box.station.tick(0);
    expect(readdirSync(data).sort()).toEqual(["match", "settings", "stickers"]);
    expect(box.restart().view).toMatchObject({ alerts: [], scanned: { card: { name: "Rat" } } });
  });

  test("whose journal is deleted in a match gets it back whole", () => {
    const data = join(root, "tidied");
    const box = new Box({ store: new FileStore(data) as unknown as MemoryStore }).press();
    rmSync(join(data, "match"));
    box.press().station.tick(0);
    expect(box.restart().view).toMatchObject({ alerts: [], phase: "attack" });
  });
});

test("a screen that stops reading misses views, and gets the latest when it reads again", async () => {
  const VIEWS = 200;
  let number = 0;
  const padding = "x".repeat(500_000);
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const publish = connectScreens(server, { view: () => ({ number, padding }) as never, touch: () => undefined });
  const screen = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}/screen`);
  cleanups.push(
    () => screen.terminate(),
    () => server.close(),
  );
  const seen: number[] = [];
  screen.on("message", (text) => seen.push(JSON.parse(String(text)).number));
  await once(screen, "open");

  screen.pause();
  while (number < VIEWS) {
    number++;
    publish();
    await new Promise(setImmediate);
  }
  screen.resume();
  await until("the latest view", () => seen.at(-1) === VIEWS);
  // Those that came are what the system's own buffers took.
  expect(seen.length).toBeLessThan(VIEWS / 2);
});
