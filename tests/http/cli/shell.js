// Runs shell scripts that call the real program, in a folder of their own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";

import { BINARY, cleanEnvironment } from "../server.js";

/** `sh` gives `{status, out, err}`. `onTerminal` gives what a terminal would receive. */
export function shellFor(t) {
  const folder = mkdtempSync(`${tmpdir()}/puzzled-cli-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const PATH = `${dirname(BINARY)}:${process.env.PATH}`;
  const env = { ...cleanEnvironment(), PATH, XDG_CACHE_HOME: `${folder}/cache`, TERM: "xterm", NO_COLOR: "", SHELL: "/bin/sh" };

  function run(program, words, input) {
    const options = { cwd: folder, env, input, encoding: "utf8", maxBuffer: 1 << 28, timeout: 180_000 };
    const { status, stdout, stderr } = spawnSync(program, words, options);
    return { status, out: stdout, err: stderr };
  }

  const sh = (script, input = "") => run("bash", ["-o", "pipefail", "-c", script], input);
  const onTerminal = (script) => run("script", ["-qec", script, "/dev/null"], "").out.replaceAll("\r\n", "\n");
  return { folder, env, sh, onTerminal };
}

export const jsonLines = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));
