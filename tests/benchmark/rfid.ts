import type { VirtualBoard } from "../../hardware/virtual-board.js";
import { Table } from "../support/concentration.js";
import { range } from "../support/hex.js";

/** The driver rests for longer than this between polls, and never for so long within one. */
const REST_US = 8000;

const readerTransactions = (board: VirtualBoard) => board.spi!.transactions.reader;

/** A minute with no card. The polls are counted in the air, so health checks are averaged in. */
export function idleTransactions() {
  const table = new Table();
  let polls = 0;
  table.board.models.reader.field.onAir = () => polls++;
  const before = readerTransactions(table.board);
  table.advance(60_000);
  return (readerTransactions(table.board) - before) / polls;
}

/** The worst of 200 taps, from the poll that finds the card to the end of its halt. */
export function tapTransactions() {
  const table = new Table();
  const deck = table.storeDeck(6);
  const { spi, clock } = table.board;
  const { field } = table.board.models.reader;
  let burst = { transactions: 0, lastUs: 0 };
  const taps: (typeof burst)[] = [];
  spi!.listeners.set("reader", () => {
    if (clock.nowUs - burst.lastUs > REST_US) burst = { transactions: 0, lastUs: 0 };
    burst.transactions++;
    burst.lastUs = clock.nowUs;
  });
  field.onAir = ({ from }) => void (from === "handshake" && taps.push(burst));
  for (const tap of range(200)) table.tap(deck[(2 * tap) % 6], 100, 100 + tap);
  if (taps.length !== 200) throw new Error("a tap was missed");
  return Math.max(...taps.map(({ transactions }) => transactions));
}
