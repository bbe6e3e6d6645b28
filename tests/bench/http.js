// The service's own speed: small requests against nginx, beside long searches, and in batches.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { promisify } from "node:util";

import { startServer } from "../http/server.js";
import { QUICK, connect, endless, metric, rawPost, until, untilMetric } from "../http/service/support.js";
import { freePort } from "../load/ports.js";

const ROUNDS = 5;
const SECONDS = 2;
const ROUTE = "/v1/sliding/solve";
const folder = mkdtempSync(`${tmpdir()}/puzzled-bench-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const post = (server, route, body) => fetch(server.url + route, { method: "POST", body: JSON.stringify(body) });

/** Measures both in turns, so that a drift of the machine's speed meets both alike. */
async function inTurns(one, other) {
  const pairs = [];
  while (pairs.length < ROUNDS) pairs.push([await one(), await other()]);
  return [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
}

function report(work, [ours, theirs], baseline, target) {
  const mark = ours / theirs >= target ? "met   " : "MISSED";
  const figures = `${ours.toFixed(0)}/s; ${baseline} ${theirs.toFixed(0)}/s; ${(ours / theirs).toFixed(2)}x`;
  console.log(`${mark} ${work}: ${figures} (target ${target}x)`);
}

async function requestsASecond(server, connections) {
  writeFileSync(`${folder}/post.lua`, `wrk.method = "POST"\nwrk.body = '${JSON.stringify(QUICK)}'\n`);
  const flags = ["-t1", `-c${connections}`, `-d${SECONDS}s`, "-s", `${folder}/post.lua`, server.url + ROUTE];
  const { stdout } = await promisify(execFile)("wrk", flags);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s+(\S+)/.exec(stdout)[1]);
}

async function startNginx(reply) {
  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; pid ${folder}/nginx.pid; worker_processes ${availableParallelism()}; worker_rlimit_nofile 8192;
     events { worker_connections 4096; }
     http {
       access_log off; keepalive_requests 1000000000; default_type application/json; ${temporary.join(" ")}
       server { listen 127.0.0.1:${port} reuseport backlog=4096; location / { return 200 '${reply}'; } }
     }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`], { env, stdio: "inherit" });
  process.on("exit", () => nginx.kill());
  const url = `http://127.0.0.1:${port}`;
  await until("nginx answers", () => fetch(url).then((answer) => answer.ok, () => false));
  return { url, stop: () => (nginx.kill(), once(nginx, "exit")) };
}

async function besideLongSearches(server) {
  const workers = await metric(server, "puzzled_workers");
  const holders = [];
  while (holders.length < workers) holders.push(await connect(server, rawPost("sliding/solve", endless(60_000))));
  await untilMetric(server, "puzzled_workers_busy", workers);
  const rate = await requestsASecond(server, 32);
  holders.forEach(({ socket }) => socket.destroy());
  await untilMetric(server, "puzzled_workers_busy", 0);
  return rate;
}

async function startWithTables(...flags) {
  const server = await startServer({ flags: ["--tables", "default", "--table-dir", folder, ...flags] });
  await untilMetric(server, "puzzled_tables_complete", 1);
  return server;
}

async function benchSmallRequests() {
  const server = await startWithTables();
  const nginx = await startNginx(await (await post(server, ROUTE, QUICK)).text());
  for (const connections of [32, 128, 1000]) {
    const rates = await inTurns(() => requestsASecond(server, connections), () => requestsASecond(nginx, connections));
    report(`8-puzzle requests, ${connections} connections`, rates, "nginx", 0.8);
  }
  await nginx.stop();
  const rates = await inTurns(() => besideLongSearches(server), () => requestsASecond(server, 32));
  report("the same, while long searches hold every worker", rates, "idle", 0.5);
  await server.stop();
}

async function benchBatch() {
  const [two, one] = [await startWithTables("--workers", "2"), await startWithTables("--workers", "1")];
  const requests = [];
  for (let seed = 0; seed < 300; seed++) {
    const { tiles } = await (await post(two, "/v1/sliding/generate", { rows: 4, cols: 4, seed })).json();
    requests.push({ op: "sliding/solve", body: { tiles, time_limit_ms: 60_000 } });
  }
  async function boardsASecond(server) {
    const began = performance.now();
    const { results } = await (await post(server, "/v1/batch", { requests, time_limit_ms: 60_000 })).json();
    if (!results.every(({ body }) => body.optimal)) throw new Error("a board was not proven");
    return (1000 * requests.length) / (performance.now() - began);
  }
  const rates = await inTurns(() => boardsASecond(two), () => boardsASecond(one));
  report(`a batch of ${requests.length} random 15-puzzles on two workers`, rates, "one worker", 1.8);
  await Promise.all([two.stop(), one.stop()]);
}

await benchSmallRequests();
await benchBatch();
