// Starts the real program for a test, and makes sure that it ends with the test.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const BINARY = process.env.PUZZLED_BINARY ?? `${ROOT}build/puzzled`;

// Generous, since a sanitizer on a busy machine is slow. Only a failing test waits this long.
const PATIENCE_MS = 180_000;

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));

/** This process's environment, without the settings of whoever runs the tests. */
export function cleanEnvironment() {
  const entries = Object.entries(process.env);
  return Object.fromEntries(entries.filter(([name]) => !/^(PUZZLED_|PORT$)/.test(name)));
}

function defaultFlags(flags, env, port) {
  const defaults = { host: "127.0.0.1", port: String(port), log: "off", tables: "small" };
  const isGiven = (name) =>
    flags.some((flag) => flag.split("=")[0] === `--${name}`) ||
    `PUZZLED_${name.toUpperCase()}` in env ||
    (name === "port" && "PORT" in env);
  return Object.entries(defaults).flatMap(([name, value]) => (isGiven(name) ? [] : [`--${name}`, value]));
}

async function isReady(url) {
  const reply = await fetch(`${url}/readyz`, { headers: { Connection: "close" } });
  await reply.arrayBuffer();
  return reply.ok;
}

async function waitUntilReady(child, output) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
    assert.ok(running.has(child), `${BINARY} ended before it was ready:\n${output()}`);
    const url = /is listening on (http:\S+)\n/.exec(output())?.[1];
    if (url && (await isReady(url))) return url;
  }
  assert.fail(`${BINARY} was not ready in time:\n${output()}`);
}

/**
 * Starts the program on loopback, and waits until it is ready. It has a free port, no log and the
 * small tables, unless `flags` or `env` say otherwise.
 *
 * `output()` gives what it has printed so far. `stop()` sends SIGTERM, unless it has ended already,
 * and asserts exit status 0, so that a sanitizer's report fails the test.
 *
 * @param {{flags?: string[], env?: Record<string, string>, port?: number}} [options]
 */
export async function startServer({ flags = [], env = {}, port = 0 } = {}) {
  const child = spawn(BINARY, [...defaultFlags(flags, env, port), ...flags], {
    env: { ...cleanEnvironment(), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let printed = "";
  const output = () => printed;
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => (printed += text));
  }
  child.on("error", (error) => (printed += `${error.message}\n`));
  running.add(child);
  const ended = new Promise((resolve) => {
    child.on("close", (status, signal) => {
      running.delete(child);
      resolve(signal ?? status);
    });
  });

  async function stop() {
    child.kill("SIGTERM");
    const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
    const status = await ended;
    clearTimeout(timer);
    assert.equal(status, 0, `${BINARY} ended with ${status}:\n${printed.slice(-20_000)}`);
  }

  try {
    const url = await waitUntilReady(child, output);
    return { url, port: Number(new URL(url).port), process: child, output, stop };
  } catch (error) {
    child.kill("SIGKILL");
    throw error;
  }
}
