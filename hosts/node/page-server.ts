/** Serves pages on loopback. */

import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import getPort, { portNumbers } from "get-port";
import sirv from "sirv";
import { errorCode, Failure, reasonFor } from "./failure.js";
import { LIVE_PATH, type LiveState } from "./live-state.js";
import { isOwnPage } from "./own-page.js";
import { PAGE_OPTIONS_FILE, type PageOptions } from "./page-options.js";

const LOOPBACK = "127.0.0.1";
/** How far above a port that is in use the next free one is looked for. */
const SPARE_PORTS = 99;

export interface PortChoice {
  readonly port: number;
  /** If false, a port that is in use gives way to the next free one. */
  readonly strictPort: boolean;
}

export interface Served {
  readonly server: Server;
  readonly address: string;
}

function pathOf({ url = "" }: IncomingMessage): string {
  return url.replace(/\?.*/, "");
}

async function serve(listener: RequestListener, { port, strictPort }: PortChoice): Promise<Served> {
  const server = createServer((request, response) => {
    response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    if (isOwnPage(request)) listener(request, response);
    else response.writeHead(403).end("This server answers only its own pages.\n");
  });
  try {
    const free = strictPort ? port : await getPort({ host: LOOPBACK, port: portNumbers(port, port + SPARE_PORTS) });
    await once(server.listen(free, LOOPBACK), "listening");
  } catch (error) {
    const reason = errorCode(error) === "EADDRINUSE" ? `port ${port} is already in use` : reasonFor(error);
    throw new Failure(`cannot serve the page: ${reason}. Choose another port with --port.`);
  }
  process.on("SIGINT", () => process.exit(0));
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}

/** In its `dev` mode, sirv looks at the disk for each request, and lets no browser keep a stale copy. */
function filesIn(folder: string): RequestListener {
  return sirv(folder, { dev: true, etag: true });
}

/** Serves a built page, with its options. */
export function servePage(folder: string, options: PageOptions, port: PortChoice): Promise<Served> {
  const files = filesIn(folder);
  // Every request shares these bytes, which may hold a set's pictures.
  const json = Buffer.from(JSON.stringify(options));
  return serve((request, response) => {
    if (pathOf(request) !== `/${PAGE_OPTIONS_FILE}`) return files(request, response);
    response.writeHead(200, { "Content-Type": "application/json" }).end(json);
  }, port);
}

/** Pages that are made again while they are served. */
export interface LivePages {
  /** The folder to serve now, if there is one yet. */
  readonly folder: string | undefined;
  readonly state: LiveState;
  onChange: (() => void) | undefined;
}

/** Serves the newest pages, or else those in `standIn`, and tells each open page of every change. */
export function serveLivePages(pages: LivePages, standIn: string, port: PortChoice): Promise<Served> {
  const listeners = new Set<ServerResponse>();
  const event = (): string => `retry: 1000\ndata: ${JSON.stringify(pages.state)}\n\n`;
  let isDue = false;
  pages.onChange = (): void => {
    // A set's warnings come in a burst, which makes one event.
    if (isDue) return;
    isDue = true;
    setImmediate(() => {
      isDue = false;
      for (const listener of listeners) listener.write(event());
    });
  };
  return serve((request, response) => {
    if (pathOf(request) !== LIVE_PATH) return filesIn(pages.folder ?? standIn)(request, response);
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" }).write(event());
    listeners.add(response);
    response.on("close", () => listeners.delete(response));
  }, port);
}

/** Serves the named files of a folder, and nothing else that is in it. */
export function serveFiles(folder: string, names: readonly string[], port: PortChoice): Promise<Served> {
  const paths = ["/", ...names.map((name) => `/${name}`)];
  const files = filesIn(folder);
  return serve((request, response) => {
    if (paths.includes(pathOf(request))) files(request, response);
    else response.writeHead(404).end("There is no such file.\n");
  }, port);
}
