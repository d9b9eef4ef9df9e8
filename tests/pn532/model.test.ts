// The model, with no driver: bytes as the user manual and the datasheet give them.
import "../support/with-pn532.js";
import { describe, expect, test } from "@jest/globals";
import { ClassicCard } from "../../hardware/virtual/cards/classic.js";
import { bytes, hex, range } from "../support/hex.js";
import { bareBoard } from "../support/reader-rig.js";

const ACK = "0000ff00ff00";
const GET_FIRMWARE_VERSION = "0000ff02fed4022a00";
const VERSION = "0000ff06fad50332010607e800";

const mirror = (byte: number) => parseInt([...byte.toString(2).padStart(8, "0")].reverse().join(""), 2);

function host({ seed = 1, hz = 3_000_000, mode = 0, order = mirror, awake = true } = {}) {
  const { board, io, advance } = bareBoard({ seed });
  Object.assign(board.models.reader.chip, { omitsPreamble: false });
  const spi = new io.SPI({ port: 2, clock: 18, in: 19, out: 23, hz, mode });
  const select = new io.Digital({ pin: 21, mode: io.Digital.Output, initialValue: 1 });
  const transact = (text: string) => {
    const buffer = Uint8Array.from(bytes(text), order);
    select.write(0);
    spi.transfer(buffer);
    select.write(1);
    return hex([...buffer].slice(1).map(order));
  };
  const hold = (ms: number) => {
    select.write(0);
    advance(ms);
    select.write(1);
  };
  const status = () => bytes(transact("0200"))[0];
  const isReady = () => (status() & 1) === 1;
  /** The next frame, or nothing if none is ready within `ms`. */
  const read = (length: number, ms = 16) => {
    advance(ms);
    return isReady() ? transact(`03${"00".repeat(length)}`) : undefined;
  };
  const write = (frame: string) => void transact(`01${frame}`);
  /** Runs a command, and returns its response from the code on. */
  const run = (command: string, ms = 16) => {
    const payload = bytes(`d4${command}`);
    const sum = payload.reduce((a, b) => a + b);
    write(hex([0, 0, 0xff, payload.length, 256 - payload.length, ...payload, -sum & 0xff, 0]));
    if (read(6) !== ACK) return "no ACK";
    const frame = read(40, ms);
    return frame && hex(bytes(frame).slice(6, 5 + bytes(frame)[3]));
  };
  advance(5);
  if (awake) hold(2);
  return { ...board.models.reader, advance, hold, status, isReady, read, write, run };
}

/** In normal mode, with a field, and set up as a reader that sends seven bits. */
function reader(registers = "630200 630300 630540 633c10 633d07") {
  const rig = host();
  for (const command of ["1401", "320101", `08${registers.replaceAll(" ", "")}`]) rig.run(command);
  rig.field.place(new ClassicCard(bytes("01020304")));
  return rig;
}

test("a command is acknowledged, and then answered, and each frame can be read once", () => {
  const { write, read, isReady } = host();
  write(GET_FIRMWARE_VERSION);
  expect(isReady()).toBe(false);
  expect(read(6)).toBe(ACK);
  expect(isReady()).toBe(false);
  expect(read(13)).toBe(VERSION);
  expect(read(13)).toBeUndefined();
});

test.each([
  ["the highest bit first", { order: (byte: number) => byte }],
  ["mode 1", { mode: 1 }],
  ["an MFRC522's clock of 4 MHz", { hz: 4_000_000 }],
  ["no wake-up", { awake: false }],
])("it hears nothing with %s", (_, options) => {
  expect(host(options).run("02")).toBe("no ACK");
});

test.each(["0000ff02fdd4022a00", "0000ff02fed4022b00", "0000ff02fed402"])(
  "the damaged frame %s gets no ACK",
  (frame) => {
    const { write, read } = host();
    write(frame);
    expect(read(6)).toBeUndefined();
  },
);

test("an unknown command gets the error frame", () => {
  const { write, read } = host();
  write("0000ff02fed47eae00");
  expect(read(6)).toBe(ACK);
  expect(read(8)).toBe("0000ff01ff7f8100");
});

test("a NACK has the response sent again, and an ACK drops the command", () => {
  const { write, read, run } = host();
  run("1401");
  run("02");
  write("0000ffff0000");
  expect(read(13)).toBe(VERSION);
  write(GET_FIRMWARE_VERSION);
  read(6);
  write(ACK);
  expect(read(13)).toBeUndefined();
});

test("chips differ in how long they must be selected to wake, up to 2 ms", () => {
  const wakesIn = (ms: number) =>
    range(20).filter((seed) => {
      const { hold, run } = host({ seed, awake: false });
      hold(ms);
      return run("02") !== "no ACK";
    }).length;
  expect(wakesIn(0.25)).toBe(0);
  expect(wakesIn(1)).toBeGreaterThan(0);
  expect(wakesIn(1)).toBeLessThan(20);
  expect(wakesIn(2)).toBe(20);
});

test("until SAMConfiguration it has no field, and goes back to sleep after each command", () => {
  const { run, field } = host();
  const card = new ClassicCard(bytes("01020304"));
  field.place(card);
  expect(run("320101")).toBe("33");
  expect(card.state).toBe("off");
  expect(run("02")).toBe("no ACK");
});

test("InCommunicateThru gives a card's answer, or the code of what went wrong", () => {
  const { run, field, chip } = reader();
  expect(run("4226")).toBe("43000400");
  expect(run("4226", 50)).toBeUndefined();
  expect(run("3202000b04")).toBe("33");
  field.damagedWakeUps = 1;
  expect(run("4226")).toBe("4303");
  expect(run("4226", 3)).toBe("4301");
  field.place(new ClassicCard(bytes("05060708"), "4k"));
  expect(run("4226")).toBe("4306");
  chip.overheat();
  expect(run("4226")).toBe("430d");
});

test.each([
  ["its CRCs left on", "630540 633c10 633d07"],
  ["no Force100ASK", "630200 630300 633c10 633d07"],
  ["no Initiator bit", "630200 630300 630540 633d07"],
  ["type B framing", "630203 630300 630540 633c10 633d07"],
  ["a receiver set for FeliCa", "630200 630302 630540 633c10 633d07"],
  ["inverted modulation", "630208 630300 630540 633c10 633d07"],
  ["no parity", "630200 630300 630540 630d10 633c10 633d07"],
  ["whole bytes", "630200 630300 630540 633c10"],
])("with %s, REQA times out", (_, registers) => {
  expect(reader(registers).run("4226", 60)).toBe("4301");
});

test("reading past a frame's end gives filler, and shows in the status byte", () => {
  const { write, read, run, status } = host();
  run("1401");
  write(GET_FIRMWARE_VERSION);
  read(6);
  expect(status()).toBe(0x00);
  expect(read(15)).toBe(`${VERSION}aaaa`);
  expect(status()).toBe(0x08);
});

test("a sleeping chip's status byte is not 0", () => {
  expect(host({ awake: false }).status()).toBe(0xaa);
});

test("some chips send a response with no preamble", () => {
  const omitting = range(20).filter((seed) => bareBoard({ seed }).board.models.reader.chip.omitsPreamble);
  expect(omitting.length).toBeGreaterThan(0);
  expect(omitting.length).toBeLessThan(20);
  const { write, read, chip } = host();
  chip.omitsPreamble = true;
  write(GET_FIRMWARE_VERSION);
  expect(read(6)).toBe(ACK);
  expect(read(12)).toBe(VERSION.slice(2));
});

test("the contactless unit's registers start with the datasheet's values, and a SoftReset brings them back", () => {
  const { run } = host();
  run("1401");
  // Mode, TxControl, RxThreshold, RFCfg, GsNOn, CWGsP, Version, Command, CommIEn and Control.
  const readAll = () => run("06 6301 6304 6308 6316 6317 6318 6327 6331 6332 633c".replaceAll(" ", ""));
  expect(readAll()).toBe("073b808448882080200000");
  run("0863013863183f633c10");
  expect(readAll()).toBe("0738808448883f80200010");
  run("0863310f");
  expect(readAll()).toBe("073b808448882080200000");
});

describe("with a card selected", () => {
  /** The chip makes the CRCs here, which the driver never has it do. */
  function selected() {
    const rig = reader();
    for (const command of ["4226", "08633d00630280630380"]) rig.run(command);
    expect(rig.run("4293700102030404")).toBe("430008");
    return rig;
  }
  /** A WriteRegister that fills the FIFO, and starts MFAuthent for block 4. */
  function authenticate(key = "ffffffffffff") {
    const request = bytes(`6004${key}01020304`).flatMap((byte) => [0x63, 0x39, byte]);
    return `08633100633a80${hex(request)}63310e`;
  }
  /** Reads Command and Status2. */
  const STATE = "0663316338";

  test("MFAuthent ends by itself with Crypto1 on, and a block can then be read", () => {
    const { run } = selected();
    run(authenticate());
    expect(run(STATE)).toBe("070008");
    expect(run("423004")).toBe(`4300${"00".repeat(16)}`);
  });

  test("MFAuthent never ends with a wrong key, and the FIFO is shut meanwhile", () => {
    const { run } = selected();
    run(authenticate("000000000000"));
    expect(run(STATE)).toBe("070e00");
    run("08633955");
    // FIFOLevel and Error.
    expect(run("06633a6336")).toBe("070080");
  });

  test("MFAuthent does nothing without the Initiator bit", () => {
    const { run } = selected();
    run("08633c00");
    run(authenticate());
    expect(run(STATE)).toBe("070e00");
  });
});
