// What is refused, with which code, and how the problem names the place.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PUZZLES, startSession } from "./session.js";
import { operationNames } from "./spec.js";

const { get, request, answer, refusal } = await startSession({ flags: ["--max-body-mb", "1"] });

const OPEN = ["...", "...", "..."];
const nested = (depth) => `{"tiles":"123x46758","about":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;

test("a body that cannot be read is a 400", async () => {
  const bodies = [
    ['{\n\n"tiles" 1}', "malformed_json", /line 3, column 9/],
    ['{"tiles": "123x46758"} x', "malformed_json", /column 24/],
    ["[1, 2,", "malformed_json", /line 1/],
    [Buffer.from('{"tiles": "\xff"}', "latin1"), "malformed_json", /0xff/],
    ['{"tiles": "123x46758", "tiles": "12345678x"}', "duplicate_key", /tiles/],
    [nested(33), "nesting_too_deep", /32/],
    [" \n", "empty_body", /empty/],
  ];
  for (const [body, code, detail] of bodies) await refusal("sliding/solve", body, { status: 400, code, detail });
  await refusal("pegs/solve?hole=1&hole=2", "", { status: 400, code: "duplicate_key" });
  assert.equal((await answer("sliding/solve", nested(32))).steps, 3);
});

test("a body past the limit is a 413", async () => {
  const padded = (size) => JSON.stringify(PUZZLES.sliding.fields).padEnd(size);
  assert.equal((await answer("sliding/solve", padded(1 << 20))).steps, 3);
  await refusal("sliding/solve", padded((1 << 20) + 1), { status: 413, code: "body_too_large" });
});

test("every operation refuses an unknown field, and suggests the nearest name", async () => {
  for (const operation of operationNames) {
    const expected = { status: 422, code: "unknown_field", pointer: "/time_limit", detail: /'time_limit_ms'/ };
    await refusal(operation, { time_limit: 5 }, expected);
    await refusal(`${operation}?time_limit=5`, "", expected);
  }
});

test("a user's text comes back as text", async () => {
  await refusal("maze/solve", { 'a/b~"迷\n': 1 }, { pointer: '/a~1b~0"迷\n' });
});

test("a 422 points at the field at fault", async () => {
  const cases = [
    ["sliding/solve", {}, "missing_field", "/tiles"],
    ["maze/solve", { grid: OPEN, start: [3, 0] }, "invalid_field", "/start"],
    ["maze/solve", { grid: OPEN, include: ["path", "pth"] }, "invalid_field", "/include/1"],
    ["maze/solve", { grid: OPEN, time_limit_ms: 60001 }, "invalid_field", "/time_limit_ms"],
    ["maze/solve", { rows: 3, cols: 3, walls: [[1, 1], [5, 5]] }, "invalid_field", "/walls/1"],
    ["maze/solve", { grid: OPEN, goal: [1, 1], goals: [[1, 1]] }, "conflicting_fields", /^\/goals?$/],
    ["maze/solve", { grid: [[0, 0], [0], [0, 0]] }, /^invalid_/, "/grid/1"],
    ["maze/solve", { grid: OPEN, diagonal: "always", algorithm: "bfs" }, "unsuitable_option", "/algorithm"],
    ["maze/routes", { grid: OPEN, queries: [{ start: [0, 0], goal: [0, 3] }] }, "invalid_field", "/queries/0/goal"],
    ["maze/generate", { width: 3, height: 3, seed: 2 ** 32 }, "invalid_field", "/seed"],
    ["sliding/solve", { tiles: "1 2 3 x 4 6 7 5 5" }, "invalid_puzzle", "/tiles"],
    ["snake/solve", { grid: OPEN, body: [[1, 1], [2, 2]] }, "invalid_puzzle", "/body/1"],
    ["pegs/solve", { hole: 16 }, "invalid_field", "/hole"],
  ];
  for (const [operation, body, code, pointer] of cases) await refusal(operation, body, { status: 422, code, pointer });
});

test("bytes that are no text are a 422", async () => {
  const latin1 = Buffer.from("..\n.\xe9\n", "latin1");
  await refusal("maze/solve", latin1, { code: "invalid_text", detail: /line 2, column 2/ });
});

test("a grid that curl -d has joined into one line gets advice", async () => {
  await refusal("maze/solve", "S.##.##.G", { status: 422, detail: /--data-binary/ });
});

test("a judge names the case that it cannot read", async () => {
  await refusal("sliding/judge", "123x46758\n1 2 3\n", { status: 422, detail: /(case|line) 2/i });
  await refusal("snake/judge", "2 2 1\n1 2\n0\n4 4 2\n2 2\n", { status: 422, detail: /case 2/i });
  await refusal("pegs/judge", "2\n5\n16\n", { status: 422, detail: /case 2/i });
});

test("an unknown route is a 404", async () => {
  for (const operation of ["chess/solve", "maze", "maze/judge", "maze/solve/more"]) {
    await refusal(operation, {}, { status: 404, code: "not_found" });
  }
  assert.equal((await get("/v2")).status, 404);
});

test("a wrong method is a 405 that names the right one", async () => {
  const cases = [["GET", "/v1/maze/solve", /POST/], ["PUT", "/v1/batch", /POST/], ["POST", "/healthz", /GET/]];
  for (const [method, path, allowed] of cases) {
    const reply = await request(method, path);
    assert.equal(reply.body.code, "method_not_allowed");
    assert.match(reply.headers.get("Allow"), allowed);
  }
});
