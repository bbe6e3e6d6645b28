import { STEPS, holds } from "../../grid/cells.js";
import { memoize } from "../../grid/memo.js";
import { isTiledMaze, tiledModel } from "../tiling/model.js";
import { PORTAL, gridModel, isGridMaze } from "./movement.js";

/** @import {Rules} from "../../game/family.js" */
/** @import {Maze, Model, Move, State} from "./types.js" */

/** Clockwise from the right. */
const COMPASS = ["R", "DR", "D", "DL", "L", "UL", "U", "UR"];

/** @type {(maze: Maze) => Model} */
export const modelOf = memoize((maze) => (maze.tiling === undefined ? gridModel(maze) : tiledModel(maze)));

/** @type {Rules<Maze, State, Move>} */
export const rules = {
  isPuzzle(maze) {
    try {
      return maze.tiling === undefined ? isGridMaze(maze) : isTiledMaze(maze);
    } catch {
      return false; // a member is of the wrong type
    }
  },
  begin: (maze) => modelOf(maze).first,
  after: (maze, state, move) => modelOf(maze).after(state, move),
  isSolved: (maze, { cell, pending }) =>
    holds(modelOf(maze).goals, cell) && !pending.via?.length && !pending.visit?.length,
  isStuck(maze, state) {
    const { movesAt, after } = modelOf(maze);
    return !movesAt(state.cell).some((move) => after(state, move));
  },
  remainder: (maze, state) => modelOf(maze).remainder(state),
  describe(maze, { cell }, move) {
    if (move === PORTAL) return "take the portal";
    if (typeof move === "string") return `go ${STEPS[move].word}`;
    const { layout, targetOf } = modelOf(maze);
    const [from, to] = [cell, targetOf(cell, move)].map(layout.centerOf);
    const eighths = Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 4));
    return `go ${STEPS[COMPASS[eighths & 7]].word}`;
  },
};
