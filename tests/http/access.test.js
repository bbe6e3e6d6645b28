// Who may call: the API key, and pages on other origins.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { PUZZLES, startSession } from "./session.js";
import { operationNames } from "./spec.js";

const KEY = "a-key-for-this-test";
const ORIGIN = "http://localhost:5173";

const folder = mkdtempSync(`${tmpdir()}/puzzled-key-`);
writeFileSync(`${folder}/key`, `${KEY}\r\n`);
const guarded = await startSession({ flags: ["--api-key-file", `${folder}/key`, "--cors-origin", ORIGIN] });
rmSync(folder, { recursive: true });
const open = await startSession();

const PREFLIGHT = {
  Origin: ORIGIN,
  "Access-Control-Request-Method": "POST",
  "Access-Control-Request-Headers": "authorization,content-type",
};

test("every operation needs the key", async () => {
  for (const operation of operationNames) await guarded.refusal(operation, {}, { status: 401, code: "unauthorized" });
});

test("only the whole key will do", async () => {
  const statusWith = async (Authorization) =>
    (await guarded.post("sliding/solve", PUZZLES.sliding.fields, { headers: { Authorization } })).status;
  for (const right of [`Bearer ${KEY}`, `bearer ${KEY}`]) assert.equal(await statusWith(right), 200, right);
  for (const wrong of [KEY, "Bearer", `Bearer ${KEY}x`, `Bearer ${KEY.slice(0, -1)}`, `Basic ${KEY}`]) {
    assert.equal(await statusWith(wrong), 401, wrong);
  }
});

test("GET needs no key, and tells whether POST does", async () => {
  assert.equal((await guarded.get("/v1")).body.api_key_required, true);
  assert.equal((await open.get("/v1")).body.api_key_required, false);
  for (const path of ["/healthz", "/readyz", "/metrics", "/openapi.yaml", "/"]) {
    assert.equal((await guarded.get(path)).status, 200, path);
  }
});

test("every operation answers a preflight, which carries no key", async () => {
  for (const operation of operationNames) {
    const { status, headers } = await guarded.request("OPTIONS", `/v1/${operation}`, { headers: PREFLIGHT });
    assert.equal(status, 204);
    assert.equal(headers.get("Access-Control-Allow-Origin"), ORIGIN);
    assert.match(headers.get("Access-Control-Allow-Methods"), /POST/);
    assert.match(headers.get("Access-Control-Allow-Headers"), /authorization/i);
    assert.match(headers.get("Access-Control-Allow-Headers"), /content-type/i);
  }
});

test("a page may read answers and errors alike, with their headers", async () => {
  const options = { headers: { Origin: ORIGIN } };
  const replies = [
    await open.get("/v1", options),
    await open.get("/v1/maze/solve", options),
    await open.post("maze/draw?solution=true", PUZZLES.maze.fields, options),
    await open.post("maze/solve", "{", options),
    await open.post("chess/solve", {}, options),
  ];
  for (const { headers } of replies) {
    assert.equal(headers.get("Access-Control-Allow-Origin"), "*");
    for (const name of [/X-Puzzle-Status/i, /X-Request-Id/i, /Retry-After/i]) {
      assert.match(headers.get("Access-Control-Expose-Headers"), name);
    }
  }
  assert.equal(new Set(replies.map(({ headers }) => headers.get("X-Request-Id"))).size, replies.length);
  assert.equal((await guarded.post("maze/solve", {}, options)).headers.get("Access-Control-Allow-Origin"), ORIGIN);
});
