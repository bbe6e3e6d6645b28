// What a family of puzzles gives the playground. A puzzle is always the API's own fields.

/** @import {Fields} from "../api/client.js" */
/** @import {Field} from "../page/form.js" */
/** @import {Game} from "./game.js" */
/** @import {Table} from "./table.js" */

/**
 * Enough of the rules to play without a round trip for each move.
 * @template Puzzle, State, Move
 * @typedef {object} Rules
 * @property {(value: any) => boolean} isPuzzle whether something from a link is safe to show
 * @property {(puzzle: Puzzle) => State} begin
 * @property {(puzzle: Puzzle, state: State, move: Move) => State | undefined} after if the move is legal
 * @property {(puzzle: Puzzle, state: State) => boolean} isSolved
 * @property {(puzzle: Puzzle, state: State) => Fields} remainder the puzzle that is left to solve
 * @property {(puzzle: Puzzle, state: State, move: Move) => string} describe the move as advice
 */

/** @typedef {{element: HTMLElement, render: () => void}} Board */

/**
 * @template {Fields} Puzzle
 * @template State, Move
 * @typedef {object} Family
 * @property {string} name as in the routes
 * @property {string} aim
 * @property {string} unit what a move is called
 * @property {Puzzle} starter
 * @property {Rules<Puzzle, State, Move>} rules
 * @property {number} pace moves a second in a replay
 * @property {boolean} [leavesTrail] whether the last position shows the whole solution
 * @property {Record<string, {label: string, help: string}>} tools "play" and the ways to edit
 * @property {(game: Game<Puzzle, State, Move>) => Board} createBoard
 * @property {Field[]} generatorFields
 * @property {Field[]} ruleFields choices that belong to the puzzle
 * @property {Field[]} solverFields
 * @property {(reply: any, previous: Puzzle) => Puzzle} adopt makes a puzzle of the reply of generate
 * @property {(table: Table<Puzzle, State, Move>) => void} [extend] adds controls of its own
 */

export {};
