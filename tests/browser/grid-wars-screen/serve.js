// Vite cannot load inside Jest, so this builds the page into the folder given and serves it from a child process.
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";

const config = {
  configFile: false,
  root: fileURLToPath(new URL(".", import.meta.url)),
  logLevel: "error",
  build: { outDir: process.argv[2], emptyOutDir: false },
  preview: { host: "127.0.0.1", port: 0 },
};
await build(config);
console.log((await preview(config)).resolvedUrls.local[0]);
