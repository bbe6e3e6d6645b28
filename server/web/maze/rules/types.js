// The two kinds of maze, as the API has them, and what the page needs of either to play it.

/** @import {Fields} from "../../api/client.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Table} from "../../game/table.js" */
/** @import {Cell, Grid} from "../../grid/cells.js" */
/** @import {Layout} from "../../grid/layouts.js" */

/** @typedef {{cell: Cell, key: Cell}} Door */
/** @typedef {{from: Cell, to: Cell, cost?: number, both_ways?: boolean}} Portal */

/**
 * @typedef {object} GridMaze
 * @property {undefined} [tiling]
 * @property {Grid} grid
 * @property {Cell} start
 * @property {Cell} [goal]
 * @property {Cell[]} [goals] in place of the goal
 * @property {string} [diagonal]
 * @property {number} [diagonal_cost]
 * @property {string} [hex]
 * @property {number} [unit_size]
 * @property {boolean} [wrap]
 * @property {Record<string, number>} [terrain]
 * @property {number[][]} [costs] in place of terrain
 * @property {{cell: Cell, moves: string[]}[]} [one_way]
 * @property {Portal[]} [portals]
 * @property {Door[]} [doors]
 * @property {Cell[]} [via]
 * @property {Cell[]} [visit]
 * @property {number} [turn_cost]
 * @property {boolean} [fewest_turns]
 * @property {string} [facing]
 * @property {number} [max_cost]
 * @property {string} [image] the page's own: the picture whose pixels the cells are, as a data: URL
 * @property {boolean} [isRetouched] the page's own: whether the walls are no longer the picture's
 */

/**
 * @typedef {object} TiledMaze
 * @property {string} tiling
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [rings]
 * @property {string[]} [mask]
 * @property {[number, number][]} passages
 * @property {number[]} [gaps]
 * @property {number} start
 * @property {number} goal
 */

/** @typedef {GridMaze | TiledMaze} Maze */
/** @typedef {string | number} Move a step's name, or the room that is entered */

/** @typedef {Pick<GridMaze, "doors" | "via" | "visit">} Pending shut doors, and waypoints to come */

/**
 * @typedef {object} State
 * @property {Cell} cell
 * @property {number} cost so far
 * @property {Pending} pending the same object until a key or a waypoint is reached
 * @property {string} [facing]
 */

/**
 * @typedef {object} Model
 * @property {Layout} layout
 * @property {State} first
 * @property {Cell[]} goals
 * @property {(cell: Cell) => Move[]} movesAt all that may be legal there
 * @property {(cell: Cell, move: Move) => Cell} targetOf where one of those leads
 * @property {(state: State, move: Move) => State | undefined} after
 * @property {(state: State) => Fields} remainder
 * @property {(cell: Cell) => Cell | number | undefined} endOn as `start` or `goal`, if one may stand there
 */

/** @typedef {Game<Maze, State, Move>} MazeGame */
/** @typedef {Table<Maze, State, Move>} MazeTable */

export {};
