// Times PathFinding.js on a file of {grid, queries}, with the faster of its A* and its JPS.
// Prints the sum of the costs, the seconds of searching, and the seconds of copying the grid.
import { readFileSync } from "node:fs";
import PF from "pathfinding";

/** @type {{grid: string, queries: {start: number[], goal: number[]}[]}} */
const { grid: text, queries } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const rows = text.trimEnd().split("\n");
const grid = new PF.Grid(rows.map((row) => [...row].map((cell) => Number(cell !== "."))));
const options = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

/** @returns {number} processor time, or the clock's where helper threads make that less */
function seconds(/** @type {() => void} */ work) {
  const [usage, started] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(usage);
  return Math.min((user + system) / 1e6, (performance.now() - started) / 1e3);
}

/** @param {{findPath: (...ends: unknown[]) => number[][]}} finder */
function run(finder) {
  const total = { cost: 0, searching: 0, copying: 0 };
  for (const { start, goal } of queries) {
    let copy = grid;
    total.copying += seconds(() => (copy = grid.clone()));
    total.searching += seconds(() => {
      total.cost += PF.Util.pathLength(finder.findPath(start[1], start[0], goal[1], goal[0], copy));
    });
  }
  return total;
}

const runs = [new PF.AStarFinder(options), PF.JumpPointFinder(options)].map(run);
const fastest = runs[0].searching < runs[1].searching ? runs[0] : runs[1];
console.log(fastest.cost, fastest.searching, Math.min(...runs.map(({ copying }) => copying)));
