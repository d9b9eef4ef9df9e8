import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import type { Station } from "../../../../../games/grid-wars/station/station.js";
import { isOwnPage } from "../../../../node/own-page.js";

const MAX_TOUCH_BYTES = 4096;

/** Sends views to one screen, one at a time. A screen that reads slowly, or never, is owed only the latest. */
class ViewSender {
  readonly #screen: WebSocket;
  #isSending = false;
  #next: string | undefined;

  constructor(screen: WebSocket) {
    this.#screen = screen;
  }

  send(view: string): void {
    if (this.#isSending) {
      this.#next = view;
      return;
    }
    this.#isSending = true;
    this.#next = undefined;
    // Called once the system has taken the whole view.
    this.#screen.send(view, () => {
      this.#isSending = false;
      if (this.#next !== undefined) this.send(this.#next);
    });
  }
}

/** Sends the view to every screen, and their touches to the station. Returns the function to call after a change. */
export function connectScreens(server: Server, station: Pick<Station, "view" | "touch">): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_TOUCH_BYTES, autoPong: false });
  const senders = new Set<ViewSender>();
  let sent = "";
  let pending = false;

  function welcome(screen: WebSocket): void {
    const sender = new ViewSender(screen);
    senders.add(sender);
    screen.on("close", () => senders.delete(sender));
    screen.on("error", () => screen.terminate());
    screen.on("message", (touch) => station.touch(Buffer.isBuffer(touch) ? touch.toString() : ""));
    // Answers to pings would pile up too.
    screen.on("ping", (data) => screen.bufferedAmount === 0 && screen.pong(data));
    sender.send(JSON.stringify(station.view()));
  }

  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (request.url === "/screen" && isOwnPage(request)) sockets.handleUpgrade(request, socket, head, welcome);
    else socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  // Changes are sent together, because one line from the hub can make several.
  return () => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      const view = JSON.stringify(station.view());
      if (view === sent) return;
      for (const sender of senders) sender.send(view);
      sent = view;
    });
  };
}
