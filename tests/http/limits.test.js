// A limit is never a verdict, and each size limit lies where GET /v1 says.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startSession } from "./session.js";

const { get, answer, refusal } = await startSession();
const { limits } = (await get("/v1")).body;

const PATIENT = { time_limit_ms: limits.max_time_ms };
const CORRIDOR = { rows: 1, cols: 5000, walls: [], algorithm: "bfs" };
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

test("a search that runs out of nodes gives up", async () => {
  const requests = [
    ["maze/solve", CORRIDOR],
    ["maze/count", { rows: 9, cols: 9, walls: [] }],
    ["pegs/solve", { board: "english" }],
    ["pegs/count", { board: "english" }],
  ];
  for (const [operation, fields] of requests) {
    const { status, reason } = await answer(operation, { ...fields, ...PATIENT, node_limit: 3 });
    assert.deepEqual({ status, reason }, { status: "gave_up", reason: "node_limit" }, operation);
  }
});

test("a search that runs out of time gives up", async () => {
  const { status, reason } = await answer("pegs/count", { board: "wiegleb", hole: 5, time_limit_ms: 20 });
  assert.deepEqual({ status, reason }, { status: "gave_up", reason: "time_limit" });
});

test("a solution without a proof has a floor, and names what stopped the search", async () => {
  const { tiles } = await answer("sliding/generate", { rows: 5, cols: 5, seed: 1, ...PATIENT });
  const reply = await answer("sliding/solve", { tiles, mode: "optimal", node_limit: 500_000, ...PATIENT });
  assert.deepEqual([reply.status, reply.optimal, reply.stopped_by], ["solved", false, "node_limit"]);
  assert.ok(reply.lower_bound > 0 && reply.lower_bound < reply.steps);
});

test("an operation without a verdict names the limit in a 422", async () => {
  const stopped = { status: 422, code: "node_limit" };
  await refusal("maze/distances", { rows: 100, cols: 100, walls: [], node_limit: 3 }, stopped);
  await refusal("pegs/draw", { board: "english", solution: true, node_limit: 3 }, stopped);
});

test("the queries of routes give up one by one", async () => {
  const queries = [1, 4999].map((col) => ({ start: [0, 0], goal: [0, col] }));
  const { results } = await answer("maze/routes", { ...CORRIDOR, queries, node_limit: 100 });
  assert.deepEqual(results.map(({ status }) => status), ["solved", "gave_up"]);
});

test("a reply past the limit says what to leave out", async () => {
  const body = upTo(limits.snake_length).map((index) => [0, 10_000 + index]);
  const request = { rows: 1, cols: 20_000, body, include: ["states"], ...PATIENT };
  await refusal("snake/solve", request, { status: 422, code: "reply_too_large", detail: /include/ });
});

const SIZED = {
  grid_cells: (cols) => ["maze/verify", { rows: 1, cols, walls: [], moves: [] }],
  sliding_cells: (cells) => ["sliding/verify", { tiles: upTo(Math.ceil(cells / 2) * 2), rows: 2, moves: [] }],
  snake_length: (cols) => ["snake/verify", { rows: 1, cols, body: upTo(cols).map((col) => [0, col]), moves: [] }],
  peg_holes: (holes) => ["pegs/verify", { layout: [".".padEnd(holes, "o")], moves: [] }],
  batch_items: (count) => ["batch", { requests: Array(count).fill({ op: "sliding/solve", body: "123x" }) }],
  queries: (count) => ["maze/routes", { grid: [".."], queries: Array(count).fill({ start: [0, 0], goal: [0, 1] }) }],
  listed_paths: (limit) => ["maze/paths", { grid: [".."], limit }],
};

for (const [name, requestOfSize] of Object.entries(SIZED)) {
  test(`${name} may be reached, but not passed`, async () => {
    const [operation, largest] = requestOfSize(limits[name]);
    await answer(operation, { ...largest, ...PATIENT });
    const theLimit = new RegExp(limits[name].toLocaleString("en").replaceAll(",", ",?"));
    await refusal(...requestOfSize(limits[name] + 1), { status: 422, detail: theLimit });
  });
}
