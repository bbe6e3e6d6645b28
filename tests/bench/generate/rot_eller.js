// Prints the least processor time, in seconds, in which rot-js fills a grid with an Eller maze,
// and the number of open cells in it. Usage: node rot_eller.js ROOMS_A_SIDE
import rot from "rot-js";

const { Map: Maps, RNG } = rot;

const RUNS = 7;

/**
 * @param {Uint8Array} walls
 * @param {number} side
 * @returns {number} seconds
 */
function timeOneMaze(walls, side) {
  const cpuBefore = process.cpuUsage();
  const clockBefore = performance.now();
  new Maps.EllerMaze(side, side).create((x, y, wall) => {
    walls[x * side + y] = wall;
  });
  const { user, system } = process.cpuUsage(cpuBefore);
  // Processor time counts the collector's threads too, so take the clock where that is kinder.
  return Math.min((user + system) / 1e6, (performance.now() - clockBefore) / 1e3);
}

const side = 2 * Number(process.argv[2]) + 1;
const walls = new Uint8Array(side * side);
RNG.setSeed(1);
const seconds = Math.min(...Array.from({ length: RUNS }, () => timeOneMaze(walls, side)));
console.log(seconds, walls.filter((wall) => !wall).length);
