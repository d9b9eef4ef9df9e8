import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { peerRigOf } from "./peer-rig.js";

const require = createRequire(import.meta.url);

/** `mfrc522-rpi`, unmodified, on the virtual board. */
export function peerRig() {
  return peerRigOf(require("mfrc522-rpi"));
}

/** The installed package as a module that XS can load. Its class is the default export. */
export function peerAsModule() {
  const load = (file: string) =>
    `((module) => { ${readFileSync(require.resolve(`mfrc522-rpi/${file}`), "utf8")}\n; return module.exports; })({})`;
  return `const require = (name) => (name === "./commands" ? ${load("commands.js")} : {});
    export default ${load("index.js")};`;
}
