// Builds and runs the app in free-memory. It is a program of its own, because Jest cannot load the build's compiler.
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { runImage } from "../replay/replays.js";

console.log(JSON.stringify(await runImage(join(PACKAGE_ROOT, "tests", "sdk", "free-memory"), "free-memory")));
