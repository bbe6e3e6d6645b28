// Lints Python files with ruff's own WebAssembly build, since Debian 12 has no package of it.
import { readFileSync } from "node:fs";

import ruff from "@astral-sh/ruff-wasm-nodejs";

const settings = { "line-length": 100, lint: { select: ["E", "F", "W", "B", "UP"] } };
const workspace = new ruff.Workspace(settings, ruff.PositionEncoding.Utf16);
for (const file of process.argv.slice(2)) {
  for (const { start_location: place, code, message } of workspace.check(readFileSync(file, "utf8"))) {
    console.error(`${file}:${place.row}:${place.column}: ${code} ${message}`);
    process.exitCode = 1;
  }
}
