import type { PartDefinition } from "../machine/part-definition.js";
import { nextBootId } from "./boot-id.js";
import { HubLink } from "./hub-link.js";
import { LineCollector } from "./line-collector.js";

/**
 * `link`: messages to a program on a computer. It shares the USB line with the console, so it has no pins.
 *
 * @example
 * ```ts
 * link.describe = () => ({ mode: "ready" }); // The answer to each of the computer's polls.
 * link.sendEvent({ type: "goal", team: 2 }); // It is repeated until the computer acknowledges it.
 * ```
 */
export default Object.freeze<PartDefinition<"link", undefined, HubLink>>({
  name: "link",
  hasNoPins: true,

  open(_pins, context): HubLink {
    const { clock, console, records } = context;
    const bootId = nextBootId(records, context.random());
    const link = new HubLink({
      clock,
      bootId,
      send: (line): void => console.print(line),
      sendInBackground: (line, bytes): void => console.printEncoded(line, bytes),
    });
    console.sharer = new LineCollector((line) => link.receive(line));
    return link;
  },

  stop: (link): void => link.close(),

  /** The computer goes on polling, and its lines are not commands. */
  whileHalted(_pins, { console }): void {
    console.sharer = new LineCollector(() => undefined);
  },
});
