// Draws the pictures in docs/gallery, and the photo in docs/examples. Their seeds are fixed, so they
// change only with the drawing.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { launchChromium } from "./http/chromium.js";
import { BINARY, ROOT } from "./http/server.js";

const GALLERY = `${ROOT}docs/gallery`;
const EXAMPLES = `${ROOT}docs/examples`;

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
  ["pegs-animated.svg", "pegs", null, { board: "english", minimize: "sweeps", animate: true, cell_size: 40 }],
];

/**
 * Runs a command of the program, and gives what it wrote.
 * @param {string[]} args
 * @param {object} [fields] its body
 */
function puzzled(args, fields) {
  return execFileSync(BINARY, args, { input: JSON.stringify(fields), stdio: "pipe" });
}

/**
 * @param {string} family
 * @param {object} fields
 * @returns {object}
 */
const generate = (family, fields) => JSON.parse(puzzled([family, "generate", "-"], fields).toString());

function drawPictures() {
  for (const [file, family, recipe, style] of PICTURES) {
    puzzled([family, "draw", "-o", `${GALLERY}/${file}`], { ...(recipe && generate(family, recipe)), ...style });
  }
  puzzled(["maze", "draw", `${EXAMPLES}/level.tmx`, "--terrain", '{"2":5}', "--solution", "-o", `${GALLERY}/level.svg`]);
}

function drawBookPages() {
  const book = puzzled(["book"], JSON.parse(readFileSync(`${EXAMPLES}/book.json`, "utf8")));
  for (const [file, page] of [["book-puzzle", "2"], ["book-answers", "8"]]) {
    const options = ["-gray", "-png", "-r", "110", "-singlefile", "-f", page];
    execFileSync("pdftoppm", [...options, "-", `${GALLERY}/${file}`], { input: book });
  }
}

/**
 * Stages a photo: a printed maze that lies aslant on a table, in uneven light. Then solves it.
 * @param {import("playwright-core").Page} page
 */
async function solvePhoto(page) {
  const maze = generate("maze", { width: 22, height: 14, ends: "gaps", seed: 3 });
  const print = puzzled(["maze", "draw"], { ...maze, wall_width: 0.16, background_color: "transparent", wall_color: "#2b2724", start_color: "#2b2724", goal_color: "#2b2724" });
  await page.setContent(`
    <style>
      body { margin: 0; height: 100vh; overflow: hidden; display: grid; place-items: center; perspective: 1100px; background: #7a5638 }
      svg { width: 600px; height: auto; padding: 16px 36px; background: #f4eddc; box-shadow: 6px 10px 18px #0007;
            transform: translateY(-18px) rotateX(24deg) rotateZ(-6deg) }
      div { position: fixed; inset: 0; background: radial-gradient(circle at 22% 12%, #0000 25%, #0005) }
    </style>
    ${print}<div></div>`);
  await page.screenshot({ path: `${EXAMPLES}/photo.jpg`, quality: 75 });
  puzzled(["maze", "draw", `${EXAMPLES}/photo.jpg`, "--solution", "-o", `${GALLERY}/photo-solved.png`]);
}

/**
 * Lays out the first lines of the README's data set, each with its solution.
 * @param {import("playwright-core").Page} page
 */
async function drawDataSet(page) {
  const lines = puzzled(["maze", "generate", "--width", "6", "--count", "15", "--unique", "--seed", "1"]).toString().trim().split("\n");
  const pictures = lines.map((line) => puzzled(["maze", "draw", "--solution", "--style", "lines"], JSON.parse(line)));
  await page.setContent(`
    <style>
      body { margin: 0; display: grid; grid-template-columns: repeat(5, 1fr) }
      svg { width: 100%; height: auto }
    </style>
    ${pictures.join("")}`);
  await page.locator("body").screenshot({ path: `${GALLERY}/data-set.png` });
}

drawPictures();
drawBookPages();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 800, height: 540 } });
await solvePhoto(page);
await drawDataSet(page);
await browser.close();
