// A hard board is searched on several threads, so this is also ThreadSanitizer's view of that.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startSession } from "./session.js";

const { get, answer } = await startSession({ flags: ["--workers", "3"] });

// Instance 3 of Korf (1985).
const HARD = { tiles: "14 7 8 2 13 11 10 4 9 12 5 0 3 6 1 15", goal: "blank_first", time_limit_ms: 60_000 };

test("a hard board has one optimum, with threads or without, and a node limit repeats", async () => {
  while (!/^puzzled_tables_complete 1$/m.test((await get("/metrics")).body)) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  for (const fields of [HARD, { ...HARD, node_limit: 1e9 }]) {
    const reply = await answer("sliding/solve", fields);
    assert.deepEqual([reply.steps, reply.optimal], [59, true]);
  }
  const limited = async () => {
    const { moves, lower_bound, stopped_by, stats } = await answer("sliding/solve", { ...HARD, node_limit: 300_000 });
    return { moves, lower_bound, stopped_by, nodes: stats.nodes };
  };
  const first = await limited();
  assert.equal(first.stopped_by, "node_limit");
  assert.deepEqual(await limited(), first);
});
