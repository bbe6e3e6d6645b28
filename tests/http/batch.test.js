// A batch gives each item what it would have got alone.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PUZZLES, startSession, withoutMeasurements } from "./session.js";
import { operationNames, spec } from "./spec.js";

const { post, answer, refusal } = await startSession();

// The promised half second, and as much again for a busy machine or a sanitizer.
const SLACK_MS = 1000;
const GOOD = { op: "sliding/solve", body: PUZZLES.sliding.fields };

test("every JSON operation answers in a batch as it does alone, in order", async () => {
  const requests = operationNames
    .filter((op) => !/batch|book|draw|judge/.test(op))
    .flatMap((op) => {
      const { examples } = spec.paths[`/v1/${op}`].post.requestBody.content["application/json"];
      return [...Object.values(examples).map(({ value }) => value), { unknown: 1 }].map((body) => ({ op, body }));
    });
  const alone = [];
  for (const request of requests) {
    const { status, body } = await post(request.op, request.body);
    alone.push({ http_status: status, body });
  }
  const { results } = await answer("batch", { requests, time_limit_ms: 60_000 });
  assert.deepEqual(withoutMeasurements(results), withoutMeasurements(alone));
});

test("a bad item fails alone", async () => {
  const items = [
    [{ op: "chess/solve", body: {} }, 404],
    [{ op: "batch", body: { requests: [GOOD] } }, 422],
    [{ op: "maze/draw", body: PUZZLES.maze.fields }, 422],
    [{ body: {} }, 422],
    [{ ...GOOD, boddy: {} }, 422],
    [7, 422],
    [null, 422],
  ];
  const { results } = await answer("batch", { requests: items.flatMap(([item]) => [item, GOOD]) });
  assert.deepEqual(results.map((result) => result.http_status), items.flatMap(([, status]) => [status, 200]));
});

test("an item gives up alone", async () => {
  const hard = { op: "pegs/solve", body: { board: "english", node_limit: 3 } };
  const { results } = await answer("batch", { requests: [hard, GOOD] });
  assert.deepEqual(results.map(({ body }) => body.status), ["gave_up", "solved"]);
});

test("the batch's time bounds its items'", async () => {
  const endless = { op: "pegs/count", body: { board: "wiegleb", hole: 5, time_limit_ms: 60_000 } };
  const { results, stats } = await answer("batch", { requests: [endless, endless, endless], time_limit_ms: 50 });
  assert.deepEqual(results.map(({ body }) => body.reason), ["time_limit", "time_limit", "time_limit"]);
  assert.ok(stats.elapsed_ms < 50 + SLACK_MS, `${stats.elapsed_ms} ms`);
});

test("an item whose turn comes too late does no work", async () => {
  const large = { op: "maze/solve", body: { rows: 5000, cols: 5000, algorithm: "bfs" } };
  const { results, stats } = await answer("batch", { requests: Array(2000).fill(large), time_limit_ms: 300 });
  assert.equal(results.length, 2000);
  assert.deepEqual([results.at(-1).body.reason, results.at(-1).body.stats.nodes], ["time_limit", 0]);
  assert.ok(stats.elapsed_ms < 300 + SLACK_MS, `${stats.elapsed_ms} ms`);
});

test("the node limit counts anew for each item", async () => {
  const requests = Array(5).fill({ op: "maze/solve", body: { rows: 1, cols: 50, algorithm: "bfs" } });
  const { results, stats } = await answer("batch", { requests, node_limit: 60 });
  assert.deepEqual(results.map(({ body }) => body.status), Array(5).fill("solved"));
  assert.ok(stats.nodes > 60);
});

test("the list may be empty, but not missing", async () => {
  assert.deepEqual((await answer("batch", { requests: [] })).results, []);
  await refusal("batch", {}, { code: "missing_field", pointer: "/requests" });
});
