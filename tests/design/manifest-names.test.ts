import { expect, test } from "@jest/globals";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";

test("no manifest has the name of a module beside it, because the SDK would compile both as that module", () => {
  const files = readdirSync(join(PACKAGE_ROOT, "modules"), { recursive: true, encoding: "utf8" });
  const manifests = files.filter((file) => file.endsWith(".json"));
  expect(manifests).not.toEqual([]);
  expect(manifests.filter((file) => files.includes(file.replace(/\.json$/, ".ts")))).toEqual([]);
});
