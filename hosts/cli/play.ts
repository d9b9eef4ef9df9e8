import { BUILDS } from "../bench/builds.js";
import { Scenario, ScenarioError } from "../bench/scenario/scenario.js";
import { LocatedFailure } from "./failure.js";
import { readTextFile } from "./text-file.js";

export async function play(file: string): Promise<void> {
  const source = await readTextFile(file);
  try {
    new Scenario(source, BUILDS).run((json) => process.stdout.write(`${json}\n`));
  } catch (error) {
    throw error instanceof ScenarioError ? new LocatedFailure(`${file}:${error.line}: ${error.message}`) : error;
  }
}
