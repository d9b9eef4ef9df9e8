import type { Command } from "commander";
import { gatherFacts } from "../health/facts.js";
import { reportOn } from "../health/report.js";

async function doctor(): Promise<void> {
  const { lines, healthy } = reportOn(await gatherFacts());
  console.log(lines.join("\n"));
  if (!healthy) process.exitCode = 1;
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check Node, the Moddable SDK, ESP-IDF and serial-port access, and say how to mend each")
    .action(doctor);
}
