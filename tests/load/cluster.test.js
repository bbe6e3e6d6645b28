// The real HAProxy with the project's own configuration, before three replicas on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { createClient } from "../http/client.js";
import { ROOT, startServer } from "../http/server.js";
import { QUICK, connect, endless, metric, rawPost, until } from "../http/service/support.js";
import { freePort } from "./ports.js";
import { runClients, send } from "./traffic.js";

const SOLVED = 'puzzled_requests_total{operation="sliding/solve",outcome="solved"}';

async function startCluster(t, requestsPer10s) {
  const replicas = [await startServer(), await startServer(), await startServer()];
  const port = await freePort();
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, LISTEN: `127.0.0.1:${port}`, REQUESTS_PER_10S: requestsPer10s };
  replicas.forEach((replica, index) => (env[`REPLICA_${index + 1}`] = `127.0.0.1:${replica.port}`));
  const proxy = spawn("haproxy", ["-db", "-f", `${ROOT}server/deploy/haproxy.cfg`], { env, stdio: ["ignore", "ignore", "inherit"] });
  t.after(async () => {
    proxy.kill();
    for (const replica of replicas) await replica.stop();
  });
  await until("HAProxy answers", () => fetch(`http://127.0.0.1:${port}/readyz`).then((reply) => reply.ok, () => false));
  return { port, replicas };
}

const untilBusy = (replica) => until("the replica has requests", async () => (await metric(replica, SOLVED)) > 200);

test("killing one replica and restarting another loses no request", async (t) => {
  const { port, replicas } = await startCluster(t, "100000000");
  async function disturb() {
    await Promise.all(replicas.map(untilBusy));
    await sleep(3000);
    await until("it runs a long request", async () => (await metric(replicas[0], "puzzled_workers_busy")) > 0);
    const killed = replicas.shift().process;
    killed.kill("SIGKILL");
    await once(killed, "exit");
    await sleep(3000);
    await replicas[0].stop();
    await sleep(2000);
    replicas[0] = await startServer({ port: replicas[0].port });
    await untilBusy(replicas[0]);
    await sleep(3000);
  }
  const { right, failures } = await runClients(port, [...Array(12).fill("quick"), ...Array(4).fill("slow")], disturb());
  t.diagnostic(`right: ${JSON.stringify(right)}`);
  assert.deepEqual(failures, []);
});

test("a client past its rate gets a 429, and the metrics stay inside", async (t) => {
  const { port } = await startCluster(t, "50");
  assert.equal((await fetch(`http://127.0.0.1:${port}/metrics`)).status, 404);
  const replies = [];
  while (replies.length < 80) replies.push(await send(port, false, { operation: "sliding/solve", body: QUICK }));
  assert.deepEqual([replies[0].status, replies.at(-1).status, replies.at(-1).body.code], [200, 429, "rate_limited"]);
  const api = createClient(`http://127.0.0.1:${port}`, { Origin: "https://game.example" });
  assert.equal((await api.request("OPTIONS", "/v1/sliding/solve")).status, 204);
  const { status, headers } = await api.post("sliding/solve", QUICK);
  assert.deepEqual([status, headers.get("Access-Control-Allow-Origin")], [429, "*"]);
  assert.match(headers.get("Access-Control-Expose-Headers"), /Retry-After/);
});

test("a client that leaves stops its search", async (t) => {
  const { port, replicas } = await startCluster(t, "1000");
  const total = async (name) => (await Promise.all(replicas.map((replica) => metric(replica, name)))).reduce((sum, count) => sum + count);
  const client = await connect({ port }, rawPost("sliding/solve", endless(60_000)));
  await until("it runs", async () => (await total("puzzled_workers_busy")) === 1);
  client.socket.destroy();
  await until("it has stopped", async () => (await total("puzzled_workers_busy")) === 0);
  assert.equal(await total("puzzled_cancellations_total"), 1);
});

test("large replies and streams are compressed", async (t) => {
  const { port } = await startCluster(t, "1000");
  const api = createClient(`http://127.0.0.1:${port}`, { "Accept-Encoding": "gzip" });
  const codingOf = async (fields) => (await api.post("maze/generate", fields)).headers.get("Content-Encoding");
  assert.deepEqual([await codingOf({ width: 99 }), await codingOf({ count: 500 })], ["gzip", "gzip"]);
});
