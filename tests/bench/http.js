// The service's own speed: small requests against nginx, beside long searches, and in batches.
// Arguments may name parts: small, beside, batch.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { promisify } from "node:util";

import { startServer } from "../http/server.js";
import { QUICK, connect, endless, metric, rawPost, until, untilMetric } from "../http/service/support.js";
import { freePort } from "../load/ports.js";
import { processorSeconds } from "./processes.js";

const ROUNDS = 5;
const SECONDS = 1;
const SOLVE = "/v1/sliding/solve";
const folder = mkdtempSync(`${tmpdir()}/puzzled-bench-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const post = (server, path, body) => fetch(server.url + path, { method: "POST", body: JSON.stringify(body) });

/** Measures both in turns, so that a drift of the machine's speed meets both alike. */
async function inTurns(one, other) {
  const pairs = [];
  while (pairs.length < ROUNDS) pairs.push([await one(), await other()]);
  return pairs;
}

/** Each pair holds two runs, as `{rate, microseconds}`. The ratio is the median of the pairs' own. */
function report(work, pairs, baseline, target) {
  const ratios = pairs.map(([ours, theirs]) => ours.rate / theirs.rate);
  function figures(side) {
    const of = (name) => median(pairs.map((pair) => pair[side][name]));
    return `${of("rate").toFixed(0)}/s${of("microseconds") ? ` at ${of("microseconds").toFixed(1)} us each` : ""}`;
  }
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  const mark = median(ratios) >= target ? "met   " : "MISSED";
  console.log(`${mark} ${work}: ${figures(0)}; ${baseline} ${figures(1)}; ${median(ratios).toFixed(2)}x (${spread}; target ${target}x)`);
}

/** Requests a second, and the server's processor time for each. */
async function load(server, connections) {
  writeFileSync(`${folder}/post.lua`, `wrk.method = "POST"\nwrk.body = '${JSON.stringify(QUICK)}'\n`);
  const flags = ["-t1", `-c${connections}`, `-d${SECONDS}s`, "-s", `${folder}/post.lua`, server.url + SOLVE];
  const before = processorSeconds(server.process.pid);
  const { stdout } = await promisify(execFile)("wrk", flags);
  const used = processorSeconds(server.process.pid) - before;
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`requests failed:\n${stdout}`);
  const count = Number(/(\d+) requests in/.exec(stdout)[1]);
  return { rate: Number(/Requests\/sec:\s+(\S+)/.exec(stdout)[1]), microseconds: (1e6 * used) / count };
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
  return { url, process: nginx, stop: () => (nginx.kill(), once(nginx, "exit")) };
}

async function besideLongSearches(server) {
  const workers = await metric(server, "puzzled_workers");
  const holders = [];
  while (holders.length < workers) holders.push(await connect(server, rawPost("sliding/solve", endless(60_000))));
  await untilMetric(server, "puzzled_workers_busy", workers);
  const { rate } = await load(server, 32);
  holders.forEach(({ socket }) => socket.destroy());
  await untilMetric(server, "puzzled_workers_busy", 0);
  return { rate };
}

async function startWithTables(...flags) {
  const server = await startServer({ flags: ["--tables", "default", "--table-dir", folder, ...flags] });
  await untilMetric(server, "puzzled_tables_complete", 1);
  return server;
}

async function benchSmallRequests() {
  const server = await startWithTables();
  const nginx = await startNginx(await (await post(server, SOLVE, QUICK)).text());
  for (const connections of [32, 128, 1000]) {
    const rates = await inTurns(() => load(server, connections), () => load(nginx, connections));
    report(`8-puzzle requests, ${connections} connections`, rates, "nginx", 0.9);
  }
  await Promise.all([nginx.stop(), server.stop()]);
}

async function benchBesideLongSearches() {
  const server = await startWithTables();
  const rates = await inTurns(() => besideLongSearches(server), () => load(server, 32));
  report("8-puzzle requests, 32 connections, while long searches hold every worker", rates, "idle", 0.5);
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
    return { rate: (1000 * requests.length) / (performance.now() - began) };
  }
  const rates = await inTurns(() => boardsASecond(two), () => boardsASecond(one));
  report(`a batch of ${requests.length} random 15-puzzles on two workers`, rates, "one worker", 1.8);
  await Promise.all([two.stop(), one.stop()]);
}

const PARTS = { small: benchSmallRequests, beside: benchBesideLongSearches, batch: benchBatch };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
