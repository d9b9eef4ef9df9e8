import { holdLow } from "../io/pins.js";
import type { PartDefinition } from "../machine/part-definition.js";
import { canSenseEmitters, gridProblems, gridTrial, type GridPins } from "./diagnosis.js";
import { GRID_CALIBRATION_VERSION, IrGrid } from "./ir-grid.js";

const NOT_CALIBRATED = "not calibrated, so no card is seen; clear the board, and type ir-calibrate";
const CALIBRATION_PROBLEMS = Object.freeze({
  blinded: "error: the light is too bright, or flickers too much; shade the board, and try again",
  unread: "error: some sensors could not be read; try again, and then type selftest",
  unstored: "error: calibrated, but it could not be stored, so it lasts only until a restart",
});

/**
 * `grid`: 48 reflective infrared sensors, in 8 rows of 6, that sense which of them a card covers.
 * It sees nothing until it has been calibrated once, by `ir-calibrate` on the console or by `grid.calibrate()`.
 *
 * @example
 * ```ts
 * grid.onSample = () => {
 *   const { covered } = grid.sample();
 *   services.console.print(`${covered.filter(Boolean).length} sensors are covered`);
 * };
 * ```
 */
export default Object.freeze<PartDefinition<"grid", GridPins, IrGrid>>({
  name: "grid",

  open({ address, enable, columns }, { io, clock, records, commands, console }): IrGrid {
    const grid = new IrGrid({
      rows: { io: io.Digital, address, enable },
      columns: { io: io.Analog, pins: columns },
      clock,
      record: records.open("grid", GRID_CALIBRATION_VERSION),
    });
    commands.add({
      name: "ir-calibrate",
      summary: "Calibrate the IR sensors, with no card on them",
      run(): string[] {
        grid.calibrate((_stored, problem) => console.print(problem ? CALIBRATION_PROBLEMS[problem] : "calibrated"));
        return [];
      },
    });
    return grid;
  },

  status: (grid): string => (grid.sample().calibrated ? "calibrated" : NOT_CALIBRATED),
  scans: (grid): number => grid.scans,

  stop: (grid): void => grid.close(),
  whileHalted: ({ enable }, { io }): void => holdLow(io.Digital, enable),

  testInputs(grid, test): void {
    const problems = gridProblems(grid, test.pins);
    if (problems.length > 0 || canSenseEmitters(grid)) return test.report("the IR sensors", problems);
    test.report("the IR columns", []);
    test.services.console.print(`look: ${gridTrial(test.pins)}`);
  },
});
