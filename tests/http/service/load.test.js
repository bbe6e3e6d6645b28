import assert from "node:assert/strict";
import test from "node:test";

import { QUICK, connect, endless, metric, rawPost, serverFor, untilMetric } from "./support.js";

const occupy = (server) => connect(server, rawPost("sliding/solve", endless(60_000)));

test("work stops when its client leaves, whether it runs or waits", async (t) => {
  const server = await serverFor(t, "--workers", "1");
  const running = await occupy(server);
  await untilMetric(server, "puzzled_workers_busy", 1);
  const waiting = await occupy(server);
  await untilMetric(server, "puzzled_queue_depth", 1);
  waiting.socket.destroy();
  await untilMetric(server, "puzzled_queue_depth", 0);
  running.socket.destroy();
  await untilMetric(server, "puzzled_workers_busy", 0);
  assert.equal(await metric(server, "puzzled_cancellations_total"), 2);
  await untilMetric(server, "puzzled_memory_used_bytes", 0);
});

test("a client that only closes its sending side still gets a reply", async (t) => {
  const server = await serverFor(t);
  const client = await occupy(server);
  await untilMetric(server, "puzzled_workers_busy", 1);
  client.socket.end();
  await client.expect(/^HTTP\/1.1 503[^]*"code":"cancelled"/);
});

test("a full queue refuses long requests, and answers quick ones and probes", async (t) => {
  const server = await serverFor(t, "--workers", "1", "--queue", "1");
  const holders = [await occupy(server), await occupy(server)];
  await untilMetric(server, "puzzled_workers_busy", 1);
  await untilMetric(server, "puzzled_queue_depth", 1);
  const refused = await server.api.post("sliding/solve", endless(1000));
  assert.deepEqual([refused.status, refused.body.code, refused.headers.get("Retry-After")], [503, "queue_full", "1"]);
  assert.equal((await server.api.answer("sliding/solve", QUICK)).steps, 3);
  assert.equal((await server.api.get("/readyz")).status, 200);
  holders.forEach(({ socket }) => socket.destroy());
});

test("a time limit holds in the queue, behind a long search", async (t) => {
  const server = await serverFor(t, "--workers", "1");
  const holder = await occupy(server);
  await untilMetric(server, "puzzled_workers_busy", 1);
  const reply = await server.api.answer("maze/count", { rows: 30, cols: 30, walls: [], time_limit_ms: 200 });
  assert.deepEqual([reply.status, reply.reason, holder.received], ["gave_up", "time_limit", ""]);
  holder.socket.destroy();
});

test("so it does for a body too large for a quick try, wherever the limit stands", async (t) => {
  const server = await serverFor(t, "--workers", "1");
  const holder = await occupy(server);
  await untilMetric(server, "puzzled_workers_busy", 1);
  const grid = Array(300).fill(".".repeat(300));
  for (const [target, body] of [["maze/count?time_limit_ms=50", { grid }], ["maze/count", { grid, time_limit_ms: 50 }]]) {
    const client = await connect(server, rawPost(target, body));
    await client.expect(/"reason":"time_limit"/);
    client.socket.destroy();
  }
  assert.equal(holder.received, "");
  holder.socket.destroy();
});

test("the items of a batch share one request's memory, and all succeed", async (t) => {
  const server = await serverFor(t, "--workers", "4", "--max-memory-mb", "70");
  const requests = Array(8).fill({ op: "maze/solve", body: { rows: 3000, cols: 5000, goal: [0, 1] } });
  let most = 0;
  let reply;
  const answered = server.api.answer("batch", { requests, time_limit_ms: 60_000 }).then((body) => (reply = body));
  while (!reply) most = Math.max(most, await Promise.race([metric(server, "puzzled_memory_used_bytes"), answered.then(() => 0)]));
  assert.deepEqual(reply.results.map(({ body }) => body.steps), Array(8).fill(1));
  assert.ok(most <= 70 << 20, `${most} bytes`);
});

test("a batch leaves a worker for other clients, and stops with its own", async (t) => {
  const server = await serverFor(t, "--workers", "2");
  const requests = Array(8).fill({ op: "sliding/solve", body: endless(60_000) });
  const batch = await connect(server, rawPost("batch", { requests, time_limit_ms: 60_000 }));
  await untilMetric(server, "puzzled_workers_busy", 1);
  const reply = await server.api.answer("maze/count", { rows: 8, cols: 8, walls: [], time_limit_ms: 50_000 });
  assert.deepEqual([reply.count, batch.received], ["789360053252", ""]);
  batch.socket.destroy();
  await untilMetric(server, "puzzled_memory_used_bytes", 0);
});

test("a batch runs its items side by side", async (t) => {
  const server = await serverFor(t, "--workers", "2");
  const requests = Array(2).fill({ op: "sliding/solve", body: endless(60_000) });
  const { results } = await server.api.answer("batch", { requests, time_limit_ms: 2000 });
  // One after the other, the first would leave the second no time.
  for (const { body } of results) assert.ok(body.stats.elapsed_ms > 500, JSON.stringify(body));
});

test("replies keep their order in a pipeline of long and quick requests", async (t) => {
  const server = await serverFor(t);
  const long = rawPost("maze/count", { rows: 8, cols: 8, walls: [], time_limit_ms: 60_000 });
  const client = await connect(server, long + rawPost("sliding/solve", QUICK) + long);
  await client.expect(/789360053252[^]*"steps":3[^]*789360053252/);
  client.socket.destroy();
});
