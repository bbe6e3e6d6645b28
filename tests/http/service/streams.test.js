// Data sets: `generate` with `count`.
import assert from "node:assert/strict";
import test from "node:test";

import { withoutMeasurements } from "../session.js";
import { connect, metric, rawPost, serverFor, until, untilMetric } from "./support.js";

const ENDLESS = rawPost("maze/generate", { count: 1_000_000, width: 40 });
const ENDED = (outcome) => `puzzled_requests_total{operation="maze/generate",outcome="${outcome}"}`;

test("line i is the reply for seed + i, which wraps round", async (t) => {
  const { api } = await serverFor(t, "--workers", "3");
  const first = 2 ** 32 - 100;
  for (const family of ["maze", "sliding", "snake", "pegs"]) {
    const lines = await api.answer(`${family}/generate`, { count: 300, seed: first });
    assert.deepEqual(lines.map(({ about }) => about.seed), Array.from({ length: 300 }, (_, at) => (first + at) % 2 ** 32));
    const alone = await api.answer(`${family}/generate`, { seed: 177 });
    assert.deepEqual(withoutMeasurements(lines[277]), withoutMeasurements(alone));
  }
  assert.equal((await api.answer("maze/generate", { count: 1 })).length, 1);
  const [one, two] = await api.answer("maze/generate?count=2", "");
  assert.equal(two.about.seed, (one.about.seed + 1) % 2 ** 32);
});

test("unique keeps the first of each id, and ends when no more come", async (t) => {
  const { api } = await serverFor(t);
  const fields = { rows: 3, cols: 3, steps: 5, seed: 1 };
  const firsts = new Map();
  for (const { about } of await api.answer("sliding/generate", { ...fields, count: 2000 })) {
    if (!firsts.has(about.id)) firsts.set(about.id, about.seed);
  }
  const lines = await api.answer("sliding/generate", { ...fields, count: 50, unique: true });
  assert.equal(lines.pop().code, "exhausted");
  assert.deepEqual(lines.map(({ about }) => [about.id, about.seed]), [...firsts]);
  assert.equal((await api.answer("sliding/generate", { ...fields, count: firsts.size, unique: true })).length, firsts.size);
});

test("a failure is an error on the first line, and the last line after that", async (t) => {
  const { api } = await serverFor(t);
  const fields = { width: 12, algorithm: "aldous_broder", seed: 1, count: 200 };
  const nodes = (await api.answer("maze/generate", fields)).map(({ about }) => about.stats.nodes);
  const lines = await api.answer("maze/generate", { ...fields, node_limit: nodes[0] });
  assert.deepEqual([lines.pop().code, lines.length], ["node_limit", nodes.findIndex((count) => count > nodes[0])]);
  await api.refusal("maze/generate", { ...fields, node_limit: 1 }, { status: 422, code: "node_limit" });
  await api.refusal("maze/generate", { count: 1_000_001 }, { pointer: "/count" });
  const { results } = await api.answer("batch", { requests: [{ op: "maze/generate", body: { count: 2 } }] });
  assert.equal(results[0].body.code, "unsuitable_option");
});

test("a reader that stalls holds no worker, and one that leaves ends the work", async (t) => {
  const server = await serverFor(t, "--workers", "1", "--queue", "0");
  const reader = await connect(server, ENDLESS, { reads: false });
  await until("it has begun", async () => (await metric(server, "puzzled_memory_used_bytes")) > 10_000);
  const long = () => server.api.post("maze/count", { rows: 8, cols: 8, time_limit_ms: 60_000 });
  await until("the one worker is free", async () => (await long()).status === 200);
  assert.ok((await metric(server, "puzzled_memory_used_bytes")) < 8 << 20);
  reader.socket.destroy();
  await untilMetric(server, ENDED("cancelled"), 1);
  await untilMetric(server, "puzzled_memory_used_bytes", 0);
});

test("a reader that stalls for good is cut off", async (t) => {
  const server = await serverFor(t, "--io-timeout-ms", "300");
  const reader = await connect(server, ENDLESS, { reads: false });
  await untilMetric(server, ENDED("cancelled"), 1);
  await untilMetric(server, "puzzled_memory_used_bytes", 0);
  reader.socket.destroy();
});

test("a drain ends a stream with its problem line", async (t) => {
  const server = await serverFor(t);
  const reader = await connect(server, ENDLESS);
  await reader.expect(/"seed"/);
  await server.stop();
  await reader.closed;
  assert.match(reader.received.slice(-400), /"code":"stopping".*\n\r\n0\r\n\r\n$/);
});
