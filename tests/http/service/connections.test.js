import assert from "node:assert/strict";
import test from "node:test";

import { QUICK, connect, head, metric, rawPost, serverFor, until, untilMetric } from "./support.js";

const PROBE = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n";
const MIB = 1 << 20;

async function connectMany(server, count, bytes) {
  const clients = [];
  while (clients.length < count) clients.push(await connect(server, bytes));
  return clients;
}

test("a drip of headers or of body meets a deadline", async (t) => {
  const server = await serverFor(t, "--io-timeout-ms", "500");
  for (const start of ["POST /v1/maze/solve HTTP/1.1\r\nX-Slow: ", head("/v1/maze/solve", 100_000)]) {
    const client = await connect(server, start);
    const drip = setInterval(() => client.socket.write("0"), 50);
    await client.closed;
    clearInterval(drip);
    assert.equal(client.received, "");
  }
  assert.equal(await metric(server, "puzzled_io_timeouts_total"), 1);
});

test("a reply counts as memory until it is read, or its reader is cut off", async (t) => {
  const server = await serverFor(t, "--io-timeout-ms", "2000");
  const large = { rows: 1500, cols: 1500, walls: [], goal: [0, 0], time_limit_ms: 60_000 };
  const client = await connect(server, rawPost("maze/distances", large), { reads: false });
  await until("the reply waits", async () => {
    const held = await metric(server, "puzzled_memory_used_bytes");
    return held > 8 * MIB && (await metric(server, "puzzled_workers_busy")) === 0;
  });
  await untilMetric(server, "puzzled_io_timeouts_total", 1);
  await untilMetric(server, "puzzled_memory_used_bytes", 0);
  client.socket.destroy();
});

test("uploads count towards the total, and quick requests go on beside them", async (t) => {
  const server = await serverFor(t, "--total-memory-mb", "16");
  const stalled = await connect(server, head("/v1/maze/solve", 13 * MIB) + "0".repeat(13 * MIB - 1));
  await until("the upload is held", async () => (await metric(server, "puzzled_memory_used_bytes")) > 13 * MIB);
  await server.api.refusal("maze/solve", "0".repeat(6 * MIB), { status: 503, code: "memory_busy" });
  assert.equal((await server.api.answer("sliding/solve", QUICK)).steps, 3);
  stalled.socket.destroy();
  await untilMetric(server, "puzzled_memory_used_bytes", 0);
  await server.api.refusal("maze/solve", "0".repeat(20 * MIB), { status: 413, detail: /16 MiB/ });
});

test("a body past the limit is refused, however it is sent", async (t) => {
  const server = await serverFor(t, "--max-body-mb", "1");
  await server.api.refusal("maze/solve", "0".repeat(3 * MIB), { status: 413, code: "body_too_large" });
  const chunk = `${(2 * MIB).toString(16)}\r\n${"0".repeat(2 * MIB)}\r\n0\r\n\r\n`;
  for (const bytes of [
    head("/v1/maze/solve", 99e9),
    head("/v1/maze/solve", 2 * MIB, "Expect: 100-continue\r\n"),
    `POST /v1/maze/solve HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n${chunk}`,
  ]) {
    const client = await connect(server, bytes);
    await client.expect(/^HTTP\/1.1 413/);
    client.socket.destroy();
  }
});

test("idle connections never lock a newcomer out", async (t) => {
  const server = await serverFor(t, "--max-connections", "200");
  const idle = await connectMany(server, 800);
  assert.equal((await server.api.answer("sliding/solve", QUICK)).steps, 3);
  await until("the oldest are closed", async () => (await metric(server, "puzzled_connections")) <= 200);
  await idle[0].closed;
  idle.forEach(({ socket }) => socket.destroy());
});

test("a burst of ready connections is answered whole", async (t) => {
  const server = await serverFor(t);
  for (const count of [128, 256, 512]) {
    const clients = await connectMany(server, count);
    server.process.kill("SIGSTOP");
    await Promise.all(clients.map(({ socket }) => new Promise((resolve) => socket.write(PROBE, resolve))));
    server.process.kill("SIGCONT");
    await Promise.all(clients.map((client) => client.expect(/^HTTP\/1.1 200/)));
    clients.forEach(({ socket }) => socket.destroy());
  }
});

test("15 KB of headers get their answer, cookies too", async (t) => {
  const server = await serverFor(t);
  const cookies = (count, size) => Array.from({ length: count }, (_, at) => `c${at}=${"v".repeat(size)}`).join("; ");
  for (const header of [`X-Long: ${"v".repeat(15_000)}`, `Cookie: ${cookies(1, 15_000)}`, `Cookie: ${cookies(150, 93)}`]) {
    const client = await connect(server, `${head("/v1/sliding/solve", 9, `${header}\r\n`)}123x46758`);
    await Promise.race([client.closed, client.expect(/"steps"/)]);
    assert.match(client.received, /"steps":3/, `${header.length} bytes`);
    client.socket.destroy();
  }
});

test("a target may be a whole URL", async (t) => {
  const server = await serverFor(t);
  const client = await connect(server, `${head("HTTP://localhost:1/v1/sliding/solve?include=states", 9)}123x46758`);
  await client.expect(/"states"/);
  client.socket.write("GET http://localhost HTTP/1.1\r\nHost: localhost\r\n\r\n");
  await client.expect(/<title>/);
  client.socket.destroy();
});

test("a transfer coding other than chunked is refused at once", async (t) => {
  const server = await serverFor(t);
  for (const coding of ["gzip, chunked", "identity"]) {
    const client = await connect(server, `POST /v1/maze/solve HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: ${coding}\r\n\r\n`);
    await client.closed;
    assert.match(client.received, /^HTTP\/1.1 415[^]*"unsupported_encoding"/);
  }
});
