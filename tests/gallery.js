// Draws the pictures in docs/gallery. Their seeds are fixed, so they change only with the drawing.
import { mkdir, writeFile } from "node:fs/promises";
import { ROOT, startServer } from "./http/server.js";

const HEART = [
  "..###...###..",
  ".#####.#####.",
  "#############",
  "#############",
  "#############",
  ".###########.",
  "..#########..",
  "...#######...",
  "....#####....",
  ".....###.....",
  "......#......",
];

const SOLVED_LINES = { style: "lines", solution: true };
const SNAKE = { rows: 8, cols: 11, length: 22, seed: 5 };
const TILES = { tiles: "1 5 2 / 4 8 3 / 7 x 6" };

/**
 * Each picture's file, its family, the fields for `generate` (or none), and those for `draw`.
 * @type {[string, string, object | null, object][]}
 */
const PICTURES = [
  ["maze.svg", "maze", { width: 36, height: 15, ends: "gaps", seed: 124 }, { ...SOLVED_LINES, cell_size: 11 }],
  ["maze-mask.svg", "maze", { mask: HEART, width: 26, ends: "gaps", seed: 1 }, { style: "lines", title: "Find the way" }],
  ["maze-blocks.png", "maze", { width: 14, height: 12, seed: 2 }, { format: "png", solution: true, wall_color: "#1d3557" }],
  ["maze-levels.svg", "maze", { width: 8, height: 8, level_count: 3, seed: 2 }, { style: "lines", animate: true, cell_size: 14 }],
  ["sliding.svg", "sliding", null, { ...TILES, solution: true }],
  ["sliding-animated.svg", "sliding", null, { tiles: "8 6 7 / 2 5 4 / 3 x 1", animate: true, piece_color: "wheat" }],
  ["snake.svg", "snake", SNAKE, { solution: true }],
  ["snake-animated.svg", "snake", SNAKE, { animate: true }],
  ["pegs.svg", "pegs", null, { hole: 5, solution: true }],
  ["pegs-animated.svg", "pegs", null, { board: "english", animate: true, cell_size: 40 }],
];

/**
 * @param {string} url
 * @param {object} fields
 */
async function post(url, fields) {
  const reply = await fetch(url, { method: "POST", body: JSON.stringify(fields) });
  if (!reply.ok) throw new Error(`${url}: ${await reply.text()}`);
  return reply;
}

const server = await startServer();
await mkdir(`${ROOT}docs/gallery`, { recursive: true });
for (const [file, family, recipe, style] of PICTURES) {
  const url = `${server.url}/v1/${family}`;
  const puzzle = recipe && (await (await post(`${url}/generate`, recipe)).json());
  const picture = await post(`${url}/draw`, { ...puzzle, ...style });
  await writeFile(`${ROOT}docs/gallery/${file}`, Buffer.from(await picture.arrayBuffer()));
}
await server.stop();
