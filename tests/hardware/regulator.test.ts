import { beforeAll, describe, expect, test } from "@jest/globals";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import Papa from "papaparse";
import { describeWith, findProgram } from "../support/programs.js";

const read = (name: string) => readFileSync(join(__dirname, "../../hardware/power", name), "utf8");
const NETLIST = read("regulator.cir");
const NGSPICE = findProgram("ngspice");

const SMALL_FILTER = { clock_scale: 0.9, inductor_scale: 0.8, ceramic_scale: 0.35, polymer_scale: 0.8 };
// Each reference carries the divider's tolerance as well as its own.
const CONDITIONS = {
  nominal: {},
  low: { ...SMALL_FILTER, supply: 10.8, reference: 0.7906, on_resistance: 0.19, current_limit: 6.3 },
  high: { ...SMALL_FILTER, supply: 13.2, reference: 0.8094, start_load: 0.1 },
  starved: { ceramic_scale: 0.03, polymer_scale: 0.001 },
};
type Condition = keyof typeof CONDITIONS;

async function simulate(parameters: Record<string, number>) {
  let netlist = NETLIST;
  for (const [name, value] of Object.entries(parameters)) {
    const line = new RegExp(`^\\.param ${name}=.*$`, "m");
    if (!line.test(netlist)) throw new Error(`The netlist has no parameter called ${name}`);
    netlist = netlist.replace(line, `.param ${name}=${value}`);
  }
  const folder = mkdtempSync(join(tmpdir(), "cardware-regulator-"));
  try {
    writeFileSync(join(folder, "regulator.cir"), netlist);
    const options = { cwd: folder, timeout: 280_000 };
    const { stdout, stderr } = await promisify(execFile)(NGSPICE!, ["-b", "-n", "regulator.cir"], options);
    // ngspice exits with 0 from a run that it gave up on, and measures the missing time as zeroes.
    if (/aborted|error/i.test(stdout + stderr)) throw new Error(`ngspice failed:\n${stderr}\n${stdout}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measured(output: string, name: string) {
  const value = Number(new RegExp(`^${name} += +(\\S+)`, "m").exec(output)?.[1]);
  if (Number.isNaN(value)) throw new Error(`ngspice did not measure ${name}:\n${output}`);
  return value;
}

/** Each measurement that is outside its limits, with its value. */
function breaches(output: string) {
  const limits = {
    start_time: [0.002, 0.0035],
    start_peak: [4.75, 5.25],
    start_level: [4.9, 5.1],
    start_ripple: [0, 0.05],
    light_ripple: [0, 0.05],
    step_low: [4.75, 5.25],
    step_high: [4.75, 5.25],
  };
  return Object.fromEntries(
    Object.entries(limits).flatMap(([name, [least, most]]) => {
      const value = measured(output, name);
      return value < least || value > most ? [[name, value]] : [];
    }),
  );
}

/** Interpolates between the two tones on either side of 0 dB. */
function crossover(output: string) {
  const tones = [...output.matchAll(/^loop (\S+) kHz (\S+) dB (\S+) degrees/gm)].map(([, kHz, gain, margin]) => ({
    kHz: Number(kHz),
    gain: Number(gain),
    margin: Number(margin),
  }));
  const index = tones.findIndex(({ gain }) => gain < 0);
  if (index < 1) throw new Error(`The loop's gain does not cross 0 dB among the tones:\n${output}`);
  const [below, above] = [tones[index - 1], tones[index]];
  const share = below.gain / (below.gain - above.gain);
  return {
    kHz: below.kHz * (above.kHz / below.kHz) ** share,
    margin: below.margin + (above.margin - below.margin) * share,
  };
}

describeWith(NGSPICE)("the simulated regulator", () => {
  let outputs: Record<Condition, string>;

  beforeAll(async () => {
    const runs = Object.entries(CONDITIONS).map(async ([name, parameters]) => [name, await simulate(parameters)]);
    outputs = Object.fromEntries(await Promise.all(runs));
  }, 300_000);

  test.each<Condition>(["nominal", "low", "high"])(
    "%s: starts, ripples by at most 50 mV, and holds 4.75-5.25 V from 1 A to 4 A and back",
    (condition) => {
      expect(breaches(outputs[condition])).toEqual({});
      expect(measured(outputs[condition], "step_current")).toBeCloseTo(4, 1);
    },
  );

  test("switches, with the inductor ripple that was calculated", () => {
    expect(measured(outputs.nominal, "coil_ripple")).toBeCloseTo(1.11, 1);
  });

  test.each<[Condition, number]>([
    ["nominal", 16],
    ["low", 20],
  ])("%s: crosses over at %d kHz with more than 60 degrees of phase margin", (condition, expected) => {
    const { kHz, margin } = crossover(outputs[condition]);
    expect(Math.abs(kHz - expected)).toBeLessThan(1.5);
    expect(margin).toBeGreaterThan(60);
  });

  test("fails start-up, ripple and the load step with far too little output capacitance", () => {
    expect(Object.keys(breaches(outputs.starved))).toEqual(
      expect.arrayContaining(["start_peak", "start_ripple", "light_ripple", "step_low", "step_high"]),
    );
  });
});

describe("the regulator's parts list", () => {
  const rows = Papa.parse<{ reference: string; value: string }>(read("parts.csv").trim(), { header: true }).data;
  const listed = rows.flatMap(({ reference, value }) => reference.split(" ").map((name) => `${name} ${value}`)).sort();

  test("agrees with the schematic", () => {
    const labels = read("schematic.svg").matchAll(/class="name[^>]*>([^<]+)<\/text>\s*<text[^>]*>([^<]+)</g);
    expect([...labels].map(([, name, value]) => `${name} ${value}`).sort()).toEqual(listed);
  });

  test("agrees with the netlist, which leaves out the terminals and the protection", () => {
    const board = NETLIST.slice(NETLIST.indexOf("* ---- The board"), NETLIST.indexOf("* ---- The parts' models"));
    const simulated = [...board.matchAll(/^X?([CDLRU]\d+) .*?(?:value=(\S+).*|(\S+))$/gm)].map(
      ([, name, named, last]) => {
        const parameter = new RegExp(`^\\.param ${name}=(\\S+)`, "m").exec(board)?.[1];
        return `${name} ${last === `{${name}}` ? parameter : (named ?? last)}`.toLowerCase();
      },
    );
    const expected = listed
      .filter((part) => !/^(J\d|F\d|D2) /.test(part))
      .map((part) => part.replace(/ ([pnµk])[FHΩ]$/, (_, prefix) => (prefix === "µ" ? "u" : prefix)).toLowerCase());
    expect(simulated.sort()).toEqual(expected);
  });
});
