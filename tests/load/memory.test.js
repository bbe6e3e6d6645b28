// Runs the server under a real limit of 512 MiB, in a new cgroup below this process's own. That
// takes root, and a memory controller that is delegated.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import test from "node:test";

import { BINARY, cleanEnvironment } from "../http/server.js";
import { connect, endless, head, metric, rawPost, until, untilMetric } from "../http/service/support.js";
import { freePort } from "./ports.js";
import { pick, send } from "./traffic.js";

const MIB = 1 << 20;
const SECONDS = 40;

function makeCgroup() {
  const membership = readFileSync("/proc/self/cgroup", "utf8");
  const version1 = /^\d+:memory:(.*)$/m.exec(membership);
  const parent = version1 ? `/sys/fs/cgroup/memory${version1[1]}` : `/sys/fs/cgroup${/^0::(.*)$/m.exec(membership)[1]}`;
  const folder = `${parent}/puzzled-test-${process.pid}`;
  const [limit, peak] = version1 ? ["memory.limit_in_bytes", "memory.max_usage_in_bytes"] : ["memory.max", "memory.peak"];
  mkdirSync(folder);
  if (!existsSync(`${folder}/${limit}`)) {
    rmdirSync(folder);
    assert.fail(`${parent} does not hand its memory controller down`);
  }
  writeFileSync(`${folder}/${limit}`, String(512 * MIB));
  return { folder, peakMib: () => Number(readFileSync(`${folder}/${peak}`, "utf8")) / MIB };
}

const row = `[${Array(2000).fill(0)}]`;
const HUNGRY = [
  { operation: "maze/count", body: { rows: 22, cols: 22, walls: [] } },
  { operation: "maze/solve", body: `${".".repeat(5000)}\n`.repeat(5000) },
  { operation: "maze/solve?diagonal=always&algorithm=dijkstra", body: `${".".repeat(3000)}\n`.repeat(3000) },
  { operation: "maze/solve", body: `[${Array(2000).fill(row)}]` },
  { operation: "maze/generate", body: { width: 2400, height: 2400, algorithm: "kruskal" } },
  { operation: "maze/draw", body: { rows: 2000, cols: 2000, walls: [], format: "png", cell_size: 4 } },
  { operation: "pegs/count", body: { board: "english" } },
  { operation: "sliding/solve", body: endless(2000) },
  { operation: "batch", body: { requests: Array(4).fill({ op: "maze/count", body: { rows: 22, cols: 22, walls: [] } }) } },
];

test("no mix of hungry requests gets the process killed in 512 MiB", async (t) => {
  const cgroup = makeCgroup();
  const port = await freePort();
  const server = { port, url: `http://127.0.0.1:${port}` };
  const script = 'echo $$ >"$0/cgroup.procs" && exec "$@"';
  const child = spawn("sh", ["-c", script, cgroup.folder, BINARY, "--port", port, "--log", "off"], { env: cleanEnvironment(), stdio: "ignore" });
  const ended = once(child, "exit");
  t.after(async () => {
    child.kill("SIGKILL");
    await ended;
    rmdirSync(cgroup.folder);
  });
  await until("it is ready", () => fetch(`${server.url}/readyz`).then((reply) => reply.ok, () => false));

  // All of this starts while the tables are still being built.
  const stalled = [];
  while (stalled.length < 4000) stalled.push(await connect(server, `GET /v1?${"x".repeat(10_000)}`));
  stalled.push(await connect(server, head("/v1/maze/solve", 30 * MIB) + "0".repeat(20 * MIB)));
  stalled.push(await connect(server, rawPost("maze/distances", { rows: 2000, cols: 2000, walls: [] }), { reads: false }));
  const statuses = {};
  const end = Date.now() + SECONDS * 1000;
  async function client() {
    while (Date.now() < end) {
      const { status } = await send(port, false, pick(HUNGRY));
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
  }
  await Promise.all(Array.from({ length: 6 }, client));
  stalled.forEach(({ socket }) => socket.destroy());

  await untilMetric(server, "puzzled_memory_used_bytes", 0);
  const total = (await metric(server, "puzzled_memory_limit_bytes")) / MIB;
  t.diagnostic(`statuses ${JSON.stringify(statuses)}; total ${total} MiB; peak ${cgroup.peakMib().toFixed(0)} MiB`);
  assert.ok(statuses[200] > 0 && !statuses[500]);
  child.kill("SIGTERM");
  assert.deepEqual(await ended, [0, null]);
});
