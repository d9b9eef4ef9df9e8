import type { IncomingMessage } from "node:http";

/** Any web page can aim a browser at loopback, even under a name of its own that it has pointed there. */
export function isOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}
