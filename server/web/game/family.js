// What a family of puzzles gives the playground. A puzzle is plain JSON that is never changed in
// place. It holds all of its rules, under the API's own names.

/** @import {Fields, Problem} from "../api/client.js" */
/** @import {Field} from "../page/form.js" */
/** @import {Game} from "./game.js" */
/** @import {Table} from "./table.js" */

/**
 * Enough of the rules to play without a round trip for each move.
 * @template Puzzle, State, Move
 * @typedef {object} Rules
 * @property {(value: any) => boolean} isPuzzle whether something from a link or from storage is safe to show
 * @property {(puzzle: Puzzle) => State} begin
 * @property {(puzzle: Puzzle, state: State, move: Move) => State | undefined} after if the move is legal
 * @property {(puzzle: Puzzle, state: State) => boolean} isSolved
 * @property {(puzzle: Puzzle, state: State) => boolean} [isStuck] whether no move is legal
 * @property {(puzzle: Puzzle, state: State) => Fields} remainder the puzzle that is left to solve
 * @property {(puzzle: Puzzle, state: State, move: Move) => string} describe the move as advice
 */

/**
 * A file that is being opened.
 * @template Puzzle
 * @typedef {object} Upload
 * @property {File} file
 * @property {Fields} fields that it was read with
 * @property {Puzzle} previous
 * @property {string[]} remarks what was assumed, a sentence each; a family may add to them
 * @property {HTMLElement[]} controls ways to read it otherwise; a family may add to them
 * @property {(fields: Fields) => void} reread opens it again, with these fields too
 */

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} help
 * @property {boolean} [isFolded] whether it is kept behind "More"
 * @property {(puzzle: any) => boolean} [appliesTo] it is hidden for other puzzles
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
 * @property {Record<string, Tool>} tools "play" and the ways to edit
 * @property {(game: Game<Puzzle, State, Move>) => Board} createBoard
 * @property {Field[]} generatorFields
 * @property {Field[]} ruleFields choices that belong to the puzzle; "" leaves the field out
 * @property {Field[]} solverFields
 * @property {(reply: any, previous: Puzzle) => Puzzle} adopt makes a puzzle of the reply of generate
 * @property {(reply: any, upload: Upload<Puzzle>, signal: AbortSignal) => Puzzle | Promise<Puzzle>} [adoptFile]
 *   makes one of the reply of read, where adopt will not do
 * @property {Fields} [readFields] for every read
 * @property {(problem: Problem) => Fields | undefined} [mendReading] what to add to a refused read, for one more try
 * @property {(game: Game<Puzzle, State, Move>) => Fields | undefined} [toDraw] in place of the moves played
 * @property {(puzzle: Puzzle) => Puzzle} [toLink] where a link holds less than the puzzle
 * @property {(puzzle: Puzzle, operation: string) => Fields} [fieldsOf] where a request takes less than the puzzle
 * @property {(form: Fields, puzzle: Puzzle) => Fields} [toGenerate] the fields of generate, rules included
 * @property {Record<string, string>} [reasons] a sentence for each proof that there is no solution
 * @property {(table: Table<Puzzle, State, Move>) => Record<string, () => void>} [whenLost] what else to offer then
 * @property {(table: Table<Puzzle, State, Move>) => void} [extend] adds controls of its own
 */

export {};
