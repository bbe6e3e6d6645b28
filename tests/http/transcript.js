// The shell sessions in a Markdown page: finding them, running them and comparing what they print.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { promisify } from "node:util";

import { BINARY } from "./server.js";
import { withoutMeasurements } from "./session.js";

const DOCUMENTED_HOST = /(localhost|127\.0\.0\.1):8080/g;

/** The fenced blocks that call curl or a command of puzzled, each as `{language, line, text}`. */
export function exampleBlocks(markdown) {
  return [...markdown.matchAll(/^```(\w*)\n([^]*?)^```$/gm)]
    .map(({ 1: language, 2: text, index }) => ({ language, text, line: markdown.slice(0, index).split("\n").length }))
    .filter(({ language, text }) => /\bcurl /.test(text) || (language === "console" && /\bpuzzled /.test(text)));
}

// The shell knows best whether a quote, a pipe or a here-document is still open.
function isComplete(command) {
  if (command.endsWith("\\")) return false;
  const { status, stderr } = spawnSync("bash", ["-n"], { input: command, encoding: "utf8" });
  return status === 0 && stderr === "";
}

/** Splits a block into `{command, expected}` steps. */
export function stepsOf(text) {
  const lines = text.trimEnd().split("\n");
  const steps = [];
  while (lines.length > 0) {
    assert.match(lines[0], /^\$ /, "A block starts with a command");
    let command = lines.shift().slice(2);
    while (lines.length > 0 && !isComplete(command)) command += `\n${lines.shift()}`;
    const next = lines.findIndex((line) => line.startsWith("$ "));
    steps.push({ command, expected: lines.splice(0, next < 0 ? lines.length : next).join("\n") });
  }
  return steps;
}

/** Runs the commands in one shell, against `host`, and gives what each printed. */
export async function run(commands, host, folder) {
  const script = "exec </dev/null\n" + commands.join("\nprintf '\\0'\n").replaceAll(DOCUMENTED_HOST, host);
  const env = { ...process.env, no_proxy: "*", CURL_HOME: folder, XDG_CACHE_HOME: folder, PATH: `${dirname(BINARY)}:${process.env.PATH}` };
  const { stdout } = await promisify(execFile)("bash", ["-ec", script], { cwd: folder, env, maxBuffer: 1 << 26 });
  return stdout.split("\0");
}

function asJson(text) {
  try {
    return /^\s*[[{]/.test(text) ? withoutMeasurements(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}

function linesOf(text) {
  const steady = text.replace(/("(?:elapsed_ms|nodes)": ?)[\d.]+/g, "$10");
  return steady.trimEnd().split("\n").map((line) => line.trimEnd());
}

/** JSON is compared by value, without its measurements. In other text, a line `...` stands for any lines. */
export function assertPrinted(actual, expected) {
  if (asJson(expected)) {
    // An example about something else may leave out the guesses, but one that shows any shows all.
    const showsGuesses = /"(assumed|suggestions)"/.test(expected);
    const shown = (key, value) => (!showsGuesses && (key === "assumed" || key === "suggestions") ? undefined : value);
    return assert.deepEqual(JSON.parse(JSON.stringify(asJson(actual) ?? actual), shown), asJson(expected));
  }
  const literal = (line) => `${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}\n`;
  const pattern = linesOf(expected).map((line) => (line === "..." ? "(.*\n)*?" : literal(line)));
  const fits = new RegExp(`^${pattern.join("")}$`).test(`${linesOf(actual).join("\n")}\n`);
  assert.ok(fits, `The page shows:\n${expected}\nThe command printed:\n${actual}`);
}
