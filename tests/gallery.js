// Draws the pictures in docs/gallery. Their seeds are fixed, so they change only with the drawing.
import { execFileSync } from "node:child_process";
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

const GROUND = ["S...#....~~.", "..#.#.##.~~.", "..#...#..~..", "###.###.....", "....#...####", ".~~.#.#.....", ".~~.#.#.#..G"];
const MAP = {
  grid: GROUND.map((row) => row.replaceAll("~", ".")),
  costs: GROUND.map((row) => [...row].map((cell) => (cell === "~" ? 3 : 1))),
};
const RULES = {
  doors: [{ cell: [3, 3], key: [2, 0] }],
  portals: [{ from: [6, 3], to: [0, 11] }],
  one_way: [{ cell: [2, 4], moves: ["L"] }],
  via: [[4, 0]],
};

const BOOK = {
  paper: "6x9in",
  answers_per_page: 6,
  seed: 1,
  sections: [
    { family: "maze", title: "Round and round", count: 1, generate: { tiling: "circle", rings: 13, ends: "gaps" } },
    { family: "maze", count: 1, generate: { width: 14, height: 14, ends: "gaps" } },
    { family: "maze", count: 1, generate: { tiling: "hex", width: 12, height: 13, ends: "gaps" } },
    { family: "sliding", count: 1, generate: { steps: 5 } },
    { family: "snake", count: 1, generate: { rows: 8, cols: 8, length: 12 } },
    { family: "pegs", count: 1, generate: { board: "triangle5", peg_count: 8 } },
  ],
};

/**
 * Each picture's file, its family, the fields for `generate` (or none), and those for `draw`.
 * @type {[string, string, object | null, object][]}
 */
const PICTURES = [
  ["maze.svg", "maze", { width: 36, height: 15, ends: "gaps", seed: 124 }, { ...SOLVED_LINES, cell_size: 11 }],
  ["maze-mask.svg", "maze", { mask: HEART, width: 26, ends: "gaps", seed: 1 }, { style: "lines", title: "Find the way" }],
  ["maze-blocks.png", "maze", { width: 14, height: 12, seed: 2 }, { format: "png", solution: true, wall_color: "#1d3557" }],
  ["maze-levels.svg", "maze", { width: 8, height: 8, level_count: 3, seed: 2 }, { style: "lines", animate: true, cell_size: 14 }],
  ["maze-hex.svg", "maze", { tiling: "hex", width: 14, height: 14, ends: "gaps", seed: 1 }, { solution: true, cell_size: 24 }],
  ["maze-triangle.svg", "maze", { tiling: "triangle", width: 23, height: 12, ends: "gaps", seed: 1 }, { cell_size: 28 }],
  ["maze-circle.svg", "maze", { tiling: "circle", rings: 8, ends: "gaps", seed: 1 }, { solution: true, cell_size: 19 }],
  ["maze-weave.svg", "maze", { tiling: "weave", width: 12, height: 12, ends: "gaps", seed: 1 }, { cell_size: 27 }],
  ["maze-rules.svg", "maze", null, { ...MAP, ...RULES, solution: true, cell_size: 30 }],
  ["maze-range.svg", "maze", null, { ...MAP, hex: "odd_r", start: [3, 7], max_cost: 4, cell_size: 30 }],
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
const book = Buffer.from(await (await post(`${server.url}/v1/book`, BOOK)).arrayBuffer());
for (const [file, page] of [["book-puzzle", "2"], ["book-answers", "8"]]) {
  const options = ["-gray", "-png", "-r", "110", "-singlefile", "-f", page];
  execFileSync("pdftoppm", [...options, "-", `${ROOT}docs/gallery/${file}`], { input: book });
}
await server.stop();
