#!/usr/bin/env node
// Node 20 cannot run TypeScript, so this one file is JavaScript and loads the rest.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
await import("./main.ts");
