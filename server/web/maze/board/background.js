// What a maze is played on: its cells, the rooms of its tiling, or the user's own picture.

import { groundBackground, isMadeOfRooms } from "../../grid/draw/ground.js";
import { Mipmap } from "../../grid/draw/mipmap.js";
import { Cache, memoize } from "../../grid/memo.js";
import { costAt, hasCosts, hasDiagonals, hasMovementRules, layoutOf } from "../rules/movement.js";
import { tiledBackground } from "../tiling/walls.js";

/** @import {Grid} from "../../grid/cells.js" */
/** @import {Background} from "../../grid/view/viewport.js" */
/** @import {GridMaze, Maze} from "../rules/types.js" */

const WALL = "#".charCodeAt(0);
const SAMPLED_ROWS = 64;

const hasRooms = memoize(isMadeOfRooms);

/**
 * Whether it is played from room to room, with thin walls. Any rule is about single cells, which
 * must then show.
 * @param {Maze} maze
 */
export function isPlayedByRooms(maze) {
  if (maze.tiling !== undefined || maze.image || (maze.unit_size ?? 1) > 1) return false;
  return !hasDiagonals(maze) && !hasCosts(maze) && !hasMovementRules(maze) && hasRooms(maze.grid);
}

/** @param {number} cost */
function colourOfCost(cost) {
  if (cost === 1) return undefined;
  return cost < 1 ? "--road" : cost < 4 ? "--sand" : "--water";
}

/**
 * Solid rock is left out among thin walls, so that a shaped maze shows its outline.
 * @type {(grid: Grid, row: number, col: number) => boolean}
 */
function isBuried(grid, row, col) {
  // Only the rooms need a look: a passage leads to one.
  for (let near = (row - 1) | 1; near <= row + 1; near += 2) {
    for (let beside = (col - 1) | 1; beside <= col + 1; beside += 2) {
      if (grid[near]?.[beside] === ".") return false;
    }
  }
  return ![grid[row - 1]?.[col], grid[row + 1]?.[col], grid[row][col - 1], grid[row][col + 1]].includes(".");
}

/**
 * @param {GridMaze} maze
 * @param {boolean} isThin
 * @param {string} [wall] its colour
 */
function cellBackground(maze, isThin, wall = "--wall") {
  const { grid } = maze;
  const isCostly = hasCosts(maze);
  return groundBackground({
    layout: layoutOf(maze),
    isThin,
    colourAt(row, col) {
      if (grid[row].charCodeAt(col) === WALL) return isThin && isBuried(grid, row, col) ? undefined : wall;
      return isCostly ? colourOfCost(costAt(maze, row, col)) : undefined;
    },
  });
}

/**
 * In pixels. A row crosses a corridor at its width or more, so the short runs are nearest to it.
 * @param {Grid} grid
 */
function corridorWidth(grid) {
  const rows = grid.filter((_, row) => row % Math.ceil(grid.length / SAMPLED_ROWS) === 0);
  const runs = rows.flatMap((row) => row.match(/[^#]{3,}/g) ?? []).map((run) => run.length);
  const width = runs.sort((a, b) => a - b)[runs.length >> 2] ?? 1;
  return Math.min(width, grid[0].length / 12);
}

/**
 * @param {GridMaze} maze
 * @param {HTMLImageElement} picture
 * @param {boolean} showsWalls whether the walls, as they were traced, lie over it
 * @returns {Background}
 */
function pictureBackground(maze, picture, showsWalls) {
  const walls = cellBackground(maze, false, "--traced");
  const { layout } = walls;
  const mipmap = new Mipmap(picture, layout);
  const pitch = corridorWidth(maze.grid);
  return {
    layout,
    pitch,
    lineWidth: Math.min(pitch / 3, layout.width / 100),
    leastLinePixels: 2,
    draw(context, view) {
      context.fillStyle = "#fff"; // as the server sees what is transparent
      context.fillRect(view.x, view.y, layout.width * view.scale, layout.height * view.scale);
      if (picture.naturalWidth > 0) mipmap.draw(context, view, 0.5);
      if (showsWalls || picture.naturalWidth === 0) walls.draw(context, view);
    },
  };
}

/**
 * @param {() => void} onLoad is called when a picture is ready to be drawn
 * @returns {(maze: Maze, tool: string) => Background} the same one while it would look the same
 */
export function createBackgrounds(onLoad) {
  const pictureOf = memoize((/** @type {string} */ url) => {
    const picture = Object.assign(new Image(), { src: url });
    picture.addEventListener("load", onLoad);
    return picture;
  });
  /** @type {Cache<Background>} */
  const cache = new Cache();

  return (maze, tool) => {
    if (maze.tiling !== undefined) return cache.get([maze.passages], () => tiledBackground(maze));
    const cells = [maze.grid, maze.hex, maze.terrain, maze.costs];
    if (!maze.image) {
      const isThin = tool === "play" && isPlayedByRooms(maze);
      return cache.get([...cells, isThin], () => cellBackground(maze, isThin));
    }
    const picture = pictureOf(maze.image);
    const showsWalls = tool === "walls" || Boolean(maze.isRetouched);
    const inputs = [...cells, showsWalls, picture.naturalWidth];
    return cache.get(inputs, () => pictureBackground(maze, picture, showsWalls));
  };
}
