import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import test from "node:test";

import { BINARY, cleanEnvironment, startServer } from "../server.js";
import { QUICK, connect, metric, serverFor, until, untilMetric } from "./support.js";

const run = (...flags) => spawnSync(BINARY, flags, { encoding: "utf8", env: cleanEnvironment() });

function fileWith(t, content) {
  const folder = mkdtempSync(`${tmpdir()}/puzzled-`);
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/key`, content);
  return `${folder}/key`;
}

async function logLines(server, count) {
  const lines = () => server.output().split("\n").slice(2, -1);
  await until(`${count} log lines`, () => lines().length >= count);
  return lines();
}

test("the API key guards the operations alone, and is never logged", async (t) => {
  const server = await serverFor(t, "--api-key-file", fileWith(t, "\ufeffopen-sesame\r\n"), "--log", "json");
  const statusWith = async (Authorization) =>
    (await server.api.post("sliding/solve", QUICK, { headers: { Authorization } })).status;
  for (const wrong of ["", "Bearer", "Bearer open", "Bearer open-sesame2", "Basic open-sesame", "open-sesame"]) {
    assert.equal(await statusWith(wrong), 401, wrong);
  }
  assert.equal(await statusWith("bearer open-sesame"), 200);
  assert.equal((await server.api.get("/v1")).body.api_key_required, true);
  assert.equal((await server.api.request("OPTIONS", "/v1/maze/solve")).status, 204);
  await server.stop();
  assert.doesNotMatch(server.output(), /sesame/);
});

test("a key file that is missing or empty stops the start", (t) => {
  assert.match(run("--api-key-file", "/no/such/file").stderr, /cannot read the key file/);
  const empty = run("--api-key-file", fileWith(t, "\n"));
  assert.deepEqual([empty.status, /one line/.test(empty.stderr)], [1, true]);
});

test("each request is one JSON line, under the id that its reply carries", async (t) => {
  const server = await serverFor(t, "--log", "json");
  const own = await server.api.post("sliding/solve", QUICK, { headers: { "X-Request-Id": "trace-1" } });
  const odd = await server.api.get('/a%0A%22%FF%1B[2J', { headers: { "X-Request-Id": 'a "b' } });
  assert.equal(own.headers.get("X-Request-Id"), "trace-1");
  assert.match(odd.headers.get("X-Request-Id"), /^[0-9a-f]{16}$/);
  const entries = (await logLines(server, 3)).map((line) => JSON.parse(line));
  const entryOf = (reply) => entries.find((entry) => entry.request_id === reply.headers.get("X-Request-Id"));
  assert.deepEqual([entryOf(own).status, entryOf(own).outcome, entryOf(own).client], [200, "solved", "127.0.0.1"]);
  assert.deepEqual([entryOf(odd).path, entryOf(odd).code], ['/a\n"\ufffd\x1b[2J', "not_found"]);
});

test("a path cannot forge a line of the text log", async (t) => {
  const server = await serverFor(t, "--log", "text");
  await server.api.get("/a%0D%0Aforged%20200%1B");
  assert.ok((await logLines(server, 2)).some((line) => line.includes(" GET /a%0D%0Aforged%20200%1B 404 not_found ")));
});

test("a log that nobody reads costs lines, not answers", async (t) => {
  const server = await serverFor(t, "--log", "json");
  server.process.stdout.pause();
  const requests = `GET /${"x".repeat(120)} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(10_000);
  const client = await connect(server, requests);
  await untilMetric(server, 'puzzled_requests_total{operation="other",outcome="invalid"}', 10_000);
  assert.ok((await metric(server, "puzzled_dropped_log_lines_total")) > 0);
  client.socket.destroy();
  server.process.stdout.resume();
});

test("a log past the limit on a file's size costs lines, which are counted", async (t) => {
  const file = fileWith(t, "");
  const script = 'ulimit -f 1; exec "$0" --port 0 --tables small --log json >"$1"';
  const child = spawn("sh", ["-c", script, BINARY, file], { env: cleanEnvironment() });
  t.after(() => child.kill());
  const server = {};
  await until("the greeting", () => (server.url = /listening on (\S+)\n/.exec(readFileSync(file, "utf8"))?.[1]));
  await until("lost lines", async () => (await metric(server, "puzzled_dropped_log_lines_total")) > 10);
});

test("metrics count by operation and outcome, with no label from a request", async (t) => {
  const server = await serverFor(t);
  for (const tiles of ["123x46758", "123x46758", "213x46758", "nonsense"]) await server.api.post("sliding/solve", { tiles });
  await server.api.get("/no-such-page");
  assert.match((await server.api.get("/metrics")).body, /^puzzled_requests_total{operation="pegs\/solve",outcome="failed"} 0$/m);
  for (const [outcome, count] of Object.entries({ solved: 2, unsolvable: 1, invalid: 1 })) {
    const labels = `operation="sliding/solve",outcome="${outcome}"`;
    await untilMetric(server, `puzzled_requests_total{${labels}}`, count);
    await untilMetric(server, `puzzled_request_duration_seconds_bucket{${labels},le="+Inf"}`, count);
  }
  assert.doesNotMatch((await server.api.get("/metrics")).body, /no-such-page/);
});

test("a list of origins admits those alone", async (t) => {
  const server = await serverFor(t, "--cors-origin", "https://a.example, https://b.example/");
  const allowedFor = async (Origin) =>
    (await server.api.post("sliding/solve", QUICK, { headers: { Origin } })).headers.get("Access-Control-Allow-Origin");
  assert.equal(await allowedFor("https://b.example"), "https://b.example");
  assert.equal(await allowedFor("https://c.example"), null);
});

test("--healthcheck follows the server, and a taken port is named", async () => {
  const server = await startServer();
  const port = String(server.port);
  assert.equal(run("--healthcheck", "--port", port).status, 0);
  const second = run("--port", port);
  assert.deepEqual([second.status, second.stderr.includes(`port ${port}`)], [1, true]);
  await server.stop();
  assert.equal(run("--healthcheck", "--port", port).status, 1);
});

test("--version and --help print and end; a bad flag is status 2", () => {
  assert.match(run("--version").stdout, /^puzzled \d+\.\d+\.\d+\n$/);
  assert.match(run("--help").stdout, /--total-memory-mb/);
  assert.equal(run("--prot", "1").status, 2);
});
