// What all four families promise alike, and that one operation's reply is the next one's request.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PUZZLES, startSession, withoutMeasurements } from "./session.js";

const { post, answer } = await startSession();

const GENERATORS = [
  ["maze", { width: 6, height: 4, braid: 0.3 }],
  ["maze", { algorithm: "decoys", rows: 9, cols: 14 }],
  ["maze", { width: 3, height: 3, level_count: 3 }],
  ["sliding", { steps: 14 }],
  ["sliding", { rows: 2, cols: 4, goal: "blank_first" }],
  ["snake", { rows: 7, cols: 8, length: 6, density: 0.1 }],
  ["snake", { rows: 5, cols: 5, length: 8, tail: "vacates" }],
  ["pegs", { board: "english", peg_count: 7 }],
  ["pegs", { board: "triangle5", peg_count: 8, jumps: "long" }],
];

const UNSOLVABLE = [
  ["maze", { grid: ["S#G"] }, "disconnected"],
  ["maze", { grid: ["#.."], start: [0, 0], goal: [0, 2] }, "start_blocked"],
  ["maze", { grid: ["..#"], start: [0, 0], goal: [0, 2] }, "goal_blocked"],
  ["sliding", { tiles: "21345678x" }, "parity"],
  ["snake", { grid: ["#.."], body: [[0, 2]] }, "goal_blocked"],
  ["snake", { grid: [".#."], body: [[0, 2]] }, "disconnected"],
  ["snake", { grid: ["...."], body: [[0, 2], [0, 1]] }, "trapped"],
  ["pegs", { board: "european", hole: 19 }, "position_class"],
  ["pegs", { layout: ["o...o"] }, "exhausted"],
];

const MEDIA_TYPES = { svg: "image/svg+xml", png: "image/png", text: "text/plain" };

for (const [family, { fields, moves }] of Object.entries(PUZZLES)) {
  test(`${family}: solve finds the best moves, and verify grades them so`, async () => {
    const solved = await answer(`${family}/solve`, fields);
    assert.deepEqual([solved.optimal, solved.steps, solved.moves], [true, moves.length, moves]);
    const graded = await answer(`${family}/verify`, { ...fields, moves, grade: true });
    assert.deepEqual([graded.solved, graded.optimal, graded.best_steps], [true, true, moves.length]);
  });

  test(`${family}: the state after any number of moves gives the rest as a hint`, async () => {
    for (let made = 0; made <= moves.length; made++) {
      const replay = await answer(`${family}/verify`, { ...fields, moves: moves.slice(0, made), grade: true });
      const isDone = made === moves.length;
      assert.deepEqual([replay.valid, replay.solved, replay.optimal, replay.steps], [true, isDone, isDone, made]);
      assert.deepEqual((await answer(`${family}/solve`, replay.state)).moves, moves.slice(made));
    }
  });

  test(`${family}: an illegal or unreadable move is a fault, not an error`, async () => {
    const { state } = await answer(`${family}/verify`, { ...fields, moves: [moves[0]] });
    const illegal = { maze: "U", sliding: "UL", snake: "U", pegs: [1, 3] }[family];
    for (const bad of [illegal, "sideways", 7, null]) {
      const replay = await answer(`${family}/verify`, { ...fields, moves: [moves[0], bad, moves[1]] });
      assert.deepEqual([replay.valid, replay.solved, replay.steps, replay.fault.index], [false, false, 1, 1]);
      assert.deepEqual(replay.state, state);
    }
  });

  test(`${family}: draw gives each format, and the verdict where a solution is wanted`, async () => {
    for (const [format, mediaType] of Object.entries(MEDIA_TYPES)) {
      const plain = await post(`${family}/draw?format=${format}`, fields);
      const solved = await post(`${family}/draw?format=${format}&solution=true`, fields);
      assert.deepEqual([plain.mediaType, plain.headers.get("X-Puzzle-Status")], [mediaType, null]);
      assert.deepEqual([solved.mediaType, solved.headers.get("X-Puzzle-Status")], [mediaType, "solved"]);
      assert.notDeepEqual(solved.bytes, plain.bytes);
    }
  });
}

for (const [family, fields, reason] of UNSOLVABLE) {
  test(`${family}: ${reason} is an answer, and is drawn plain`, async () => {
    const reply = await answer(`${family}/solve`, fields);
    assert.deepEqual([reply.status, reply.reason], ["unsolvable", reason]);
    const picture = await post(`${family}/draw`, { ...fields, solution: true });
    assert.equal(picture.headers.get("X-Puzzle-Status"), "unsolvable");
    assert.equal(picture.body, await answer(`${family}/draw`, fields));
  });
}

async function assertOtherOperationsTake(family, made) {
  if (family === "maze" || family === "pegs") assert.equal((await answer(`${family}/count`, made)).status, "solved");
  if (family !== "maze") return;
  assert.equal((await answer("maze/paths?limit=1", made)).paths.length, 1);
  const { distances } = await answer("maze/distances", made);
  assert.equal(made.start.reduce((part, index) => part[index], distances), made.about.steps);
  const { results } = await answer("maze/routes", { ...made, queries: [{ start: made.goal, goal: made.start }] });
  assert.equal(results[0].steps, made.about.steps);
}

for (const [family, fields] of GENERATORS) {
  test(`${family}: what ${JSON.stringify(fields)} generates goes into every other operation`, async () => {
    const made = await answer(`${family}/generate`, { ...fields, seed: 7 });
    const { steps, moves } = await answer(`${family}/solve`, made);
    assert.deepEqual([made.about.steps, made.about.optimal], [steps, true]);
    assert.equal((await answer(`${family}/verify`, { ...made, moves })).solved, true);
    const { state } = await answer(`${family}/verify`, { ...made, moves: moves.slice(0, 1) });
    assert.equal((await answer(`${family}/solve`, state)).steps, steps - 1);
    assert.match(await answer(`${family}/draw?solution=true`, made), /<svg/);
    await assertOtherOperationsTake(family, made);
  });

  test(`${family}: the seed alone decides what ${JSON.stringify(fields)} generates`, async () => {
    const generate = async (seed) => withoutMeasurements(await answer(`${family}/generate`, { ...fields, seed }));
    const unseeded = await generate(undefined);
    assert.deepEqual(await generate(unseeded.about.seed), unseeded);
    assert.notEqual((await generate(0)).about.id, (await generate(2 ** 32 - 1)).about.id);
  });
}
