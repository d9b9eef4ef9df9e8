/** The console leaves out of its echo whatever it cannot take: control keys, and the end of an over-long line. */
function isEchoOf(sent: string, line: string): boolean {
  let matched = 0;
  for (const character of sent) if (character === line[matched]) matched++;
  return matched === line.length;
}

function withoutErased(line: string): string {
  return line.split("\b \b").reduce((kept, typed) => kept.slice(0, -1) + typed);
}

/** Splits the console's text into lines, and leaves out its echo of what was sent. */
export class Replies {
  readonly #onReply: (line: string) => void;
  readonly #awaitingEcho: string[] = [];
  #typing = "";
  #partial = "";

  constructor(onReply: (line: string) => void) {
    this.#onReply = onReply;
  }

  sent(keys: string): void {
    const lines = (this.#typing + keys).split(/\r\n?|\n/);
    this.#typing = lines.pop() ?? "";
    this.#awaitingEcho.push(...lines);
  }

  received(text: string): void {
    const lines = (this.#partial + text).split(/\r?\n/);
    this.#partial = lines.pop() ?? "";
    for (const line of lines) {
      const echoed = this.#awaitingEcho.findIndex((sent) => isEchoOf(sent, withoutErased(line)));
      if (echoed < 0) this.#onReply(line);
      else this.#awaitingEcho.splice(0, echoed + 1);
    }
  }
}
