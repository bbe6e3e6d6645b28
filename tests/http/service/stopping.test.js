import assert from "node:assert/strict";
import { once } from "node:events";
import test from "node:test";

import { QUICK, connect, endless, head, rawPost, serverFor, until, untilMetric } from "./support.js";

async function signalAndAwaitUnready(server) {
  server.process.kill("SIGTERM");
  await until("readiness fails", async () => (await server.api.get("/readyz")).status === 503);
}

test("SIGTERM fails readiness, refuses new work, and answers what is in flight", { timeout: 120_000 }, async (t) => {
  const server = await serverFor(t, "--io-timeout-ms", "600000");
  const ended = once(server.process, "exit");
  const body = JSON.stringify(QUICK);
  const uploading = await connect(server, head("/v1/sliding/solve", body.length, "Expect: 100-continue\r\n"));
  await uploading.expect(/100 Continue/);
  const running = server.api.answer("sliding/solve", endless(1500));
  await untilMetric(server, "puzzled_workers_busy", 1);
  const idle = await connect(server);

  await signalAndAwaitUnready(server);
  await server.api.refusal("sliding/solve", QUICK, { status: 503, code: "stopping" });
  assert.equal((await server.api.get("/healthz")).status, 200);
  const late = await connect(server, head("/v1/sliding/solve", 100)); // stalls, and must not be waited for
  uploading.socket.write(body);
  await uploading.expect(/"steps":3/);
  const { stopped_by: stoppedBy, reason } = await running;
  assert.equal(stoppedBy ?? reason, "time_limit");
  assert.deepEqual(await ended, [0, null]);
  await Promise.all([idle.closed, late.closed]);
});

test("during the drain delay it is unready but serves; a second signal ends it", async (t) => {
  const server = await serverFor(t, "--drain-delay-ms", "600000");
  const ended = once(server.process, "exit");
  const running = await connect(server, rawPost("sliding/solve", endless(60_000)));
  await untilMetric(server, "puzzled_workers_busy", 1);
  await signalAndAwaitUnready(server);
  assert.equal((await server.api.answer("sliding/solve", QUICK)).steps, 3);
  server.process.kill("SIGTERM");
  await running.expect(/"code":"cancelled"/);
  assert.deepEqual(await ended, [0, null]);
});
