// Raw sockets, metrics and long requests, for the tests of the server's own behaviour.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { createClient } from "../client.js";
import { startServer } from "../server.js";

export const QUICK = { tiles: "1 2 3 x 4 6 7 5 8" };

/** A 7×7 board turned by a half turn: solvable, and beyond any proof, so it uses all its time. */
export function endless(timeLimitMs) {
  const tiles = Array.from({ length: 49 }, (_, index) => index && 49 - index);
  return { tiles, mode: "optimal", time_limit_ms: timeLimitMs, include: [] };
}

/** A server with a client, which ends with the test. */
export async function serverFor(t, ...flags) {
  const server = await startServer({ flags });
  t.after(server.stop);
  return { ...server, api: createClient(server.url) };
}

/** Waits on a condition and not for a time, so that a slow machine only makes a test slow. */
export async function until(what, holds) {
  for (const deadline = Date.now() + 60_000; !(await holds()); await sleep(10)) {
    assert.ok(Date.now() < deadline, `never came true: ${what}`);
  }
}

export async function metric(server, name) {
  const text = await (await fetch(`${server.url}/metrics`)).text();
  const line = text.split("\n").find((candidate) => candidate.startsWith(`${name} `));
  return line ? Number(line.slice(name.length)) : 0;
}

export const untilMetric = (server, name, value) =>
  until(`${name} is ${value}`, async () => (await metric(server, name)) === value);

export const head = (target, length, more = "") =>
  `POST ${target} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${length}\r\n${more}\r\n`;

export function rawPost(operation, fields) {
  const body = JSON.stringify(fields);
  return head(`/v1/${operation}`, Buffer.byteLength(body)) + body;
}

/** A socket that has sent `bytes`. `received` grows, and `closed` resolves at its end. */
export async function connect(server, bytes = "", { reads = true } = {}) {
  const socket = net.connect(server.port, "127.0.0.1").on("error", () => {});
  const client = { socket, received: "", closed: new Promise((resolve) => socket.on("close", resolve)) };
  if (reads) socket.setEncoding("latin1").on("data", (text) => (client.received += text));
  await once(socket, "connect");
  socket.write(bytes);
  client.expect = (pattern) => until(`a reply like ${pattern}`, () => pattern.test(client.received));
  return client;
}
