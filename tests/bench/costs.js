// What usual requests cost a running server, for sizing one: `stats.elapsed_ms` on seeded puzzles.
import { createClient } from "../http/client.js";
import { startServer } from "../http/server.js";
import { untilMetric } from "../http/service/support.js";

const SEEDS = 50;

// A name, the family, the fields of `generate`, and more fields for `solve`.
const PUZZLES = [
  ["maze of 20x20 rooms", "maze", { width: 20 }],
  ["maze of 500x500 rooms", "maze", { width: 500 }],
  ["512x512 map, 20% walls, diagonals", "maze", { algorithm: "noise", rows: 512, density: 0.2 }, { diagonal: "no_corner_cutting" }],
  ["8-puzzle", "sliding", { rows: 3, cols: 3 }],
  ["15-puzzle", "sliding", { rows: 4, cols: 4 }],
  ["10x10 tiles", "sliding", { rows: 10, cols: 10 }],
  ["snake of 64 on 100x100", "snake", { rows: 100, cols: 100, length: 64 }],
  ["24 pegs on the English board", "pegs", { board: "english", peg_count: 24 }],
];

function summary(times) {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return `mean ${mean.toFixed(3)} ms, most ${Math.max(...times).toFixed(3)} ms`;
}

const server = await startServer({ flags: ["--tables", "default"] });
await untilMetric(server, "puzzled_tables_complete", 1);
const api = createClient(server.url);
for (const [name, family, recipe, options] of PUZZLES) {
  const [generating, solving] = [[], []];
  for (let seed = 0; seed < SEEDS; seed++) {
    const puzzle = await api.answer(`${family}/generate`, { ...recipe, seed });
    const { status, stats } = await api.answer(`${family}/solve`, { ...puzzle, ...options });
    if (status !== "solved") throw new Error(`${name}, seed ${seed}: ${status}`);
    generating.push(puzzle.about.stats.elapsed_ms);
    solving.push(stats.elapsed_ms);
  }
  console.log(`       ${name}: solve ${summary(solving)}; generate ${summary(generating)}`);
}
await server.stop();
