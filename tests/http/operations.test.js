// The operations and parts that only some families have, against answers known from elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PUZZLES, startSession } from "./session.js";

const { answer } = await startSession();

const square = (side) => ({ rows: side, cols: side, walls: [] });

test("maze/solve gives every part that may be included", async () => {
  const include = ["path", "triples", "text", "grid", "visited"];
  const reply = await answer("maze/solve", { grid: [[0, 0], [1, 0]], algorithm: "dfs", include });
  assert.deepEqual(reply.path, [[0, 0], [0, 1], [1, 1]]);
  assert.deepEqual(reply.triples, [[0, 0, 1], [0, 1, 2], [1, 1, 0]]);
  assert.deepEqual(reply.text, ["**", "#*"]);
  assert.deepEqual(reply.grid, ["..", "#."]);
  assert.deepEqual(reply.visited.slice(0, 2), [[0, 0], [0, 1]]);
});

test("maze/solve weighs costs, diagonals and goals, and verify agrees", async () => {
  const costs = [[1, 9, 1], [1, 2, 1]];
  const maze = { grid: ["S..", "..."], goals: [[0, 1], [0, 2]], costs, diagonal: "always", diagonal_cost: 1.25 };
  const { moves, path, cost, goal } = await answer("maze/solve", maze);
  assert.deepEqual({ moves, cost, goal }, { moves: ["DR", "UR"], cost: 3.75, goal: [0, 2] });
  const graded = await answer("maze/verify", { ...maze, path, grade: true });
  assert.deepEqual([graded.cost, graded.best_cost, graded.optimal], [cost, cost, true]);
  const { state } = await answer("maze/verify", { ...maze, moves: ["DR"] });
  assert.equal((await answer("maze/solve", state)).cost, 1.25);
});

test("maze/solve climbs stairs", async () => {
  const maze = { levels: [["S.#"], ["#.G"]], stairs: [[0, 0, 1]] };
  const { moves, goal } = await answer("maze/solve?include=moves,path,triples,text,grid,visited", maze);
  assert.deepEqual({ moves, goal }, { moves: ["R", ">", "R"], goal: [1, 0, 2] });
});

test("maze/paths pages through as many paths as maze/count counts", async () => {
  const seen = new Set();
  for (let after, complete = false; !complete; ) {
    const page = await answer("maze/paths", { ...square(4), limit: 50, after });
    page.paths.forEach(({ moves }) => seen.add(moves.join("")));
    after = page.paths.at(-1)?.moves;
    complete = page.complete;
  }
  assert.equal(seen.size, 184);
  assert.equal((await answer("maze/count", square(4))).count, "184");
});

test("maze/count is exact past 2^53", async () => {
  // OEIS A007764.
  assert.equal((await answer("maze/count", { ...square(10), time_limit_ms: 60_000 })).count, "41044208702632496804");
});

test("without a way, the list is empty and the count is 0", async () => {
  const listed = await answer("maze/paths", { grid: ["S#G"] });
  assert.deepEqual([listed.status, listed.paths], ["unsolvable", []]);
  for (const [operation, fields] of [["maze/count", { grid: ["S#G"] }], ["pegs/count", { layout: ["o.o"] }]]) {
    const { status, count } = await answer(operation, fields);
    assert.deepEqual({ status, count }, { status: "unsolvable", count: "0" });
  }
});

test("maze/routes and maze/distances tell what cannot be reached", async () => {
  const grid = ["..#."];
  const queries = [[0, 1], [0, 2], [0, 3]].map((goal) => ({ start: [0, 0], goal }));
  const { results } = await answer("maze/routes", { grid, queries });
  assert.deepEqual(results.map(({ steps, reason }) => steps ?? reason), [1, "goal_blocked", "disconnected"]);
  assert.deepEqual((await answer("maze/distances", { grid, goal: [0, 1] })).distances, [[1, 0, null, null]]);
});

test("states run from the first to the last", async () => {
  const statesOf = async (family, fields) => (await answer(`${family}/solve?include=states`, fields)).states;
  assert.deepEqual(await statesOf("sliding", { tiles: "12/x3" }), [[1, 2, 0, 3], [1, 2, 3, 0]]);
  const body = [[0, 1], [0, 2]];
  assert.deepEqual(await statesOf("snake", { grid: ["..."], body }), [body, [[0, 0], [0, 1]]]);
  assert.deepEqual(await statesOf("pegs", PUZZLES.pegs.fields), [[1, 2, 4], [3, 4], [5]]);
});

test("pegs count and minimize sweeps", async () => {
  const triangle = { board: "triangle5", hole: 1, time_limit_ms: 60_000 };
  assert.equal((await answer("pegs/count", triangle)).count, "29760");
  const fewest = { ...triangle, finish: "start", minimize: "sweeps" };
  const { moves, sweeps } = await answer("pegs/solve", fewest);
  const graded = await answer("pegs/verify", { ...fewest, moves, grade: true });
  assert.deepEqual([sweeps, graded.sweeps, graded.best_sweeps, graded.optimal], [10, 10, 10, true]);
});

test("the judges print what their online judges expect", async () => {
  assert.equal(await answer("sliding/judge", "1 2 3 x 4 6 7 5 8\n2 1 3 4 5 6 7 8 x\n"), "3\n-1\n");
  const snakes = "2 2 2\n1 2\n1 1\n0\n\n1 3 1\n1 3\n1\n1 2\n\n0 0 0\n";
  assert.equal(await answer("snake/judge", snakes), "Case 1: 3\nCase 2: -1\n");
  assert.equal(await answer("pegs/judge", "1\n5\n"), "10\n12 5 3 8 15 12 6 13 7 9 1 7 10 8 7 9 11 14 14 5\n");
});
