/** @import {Solved} from "../api/client.js" */
/** @import {Notice} from "../page/notice.js" */
/** @import {Rules} from "./family.js" */

/**
 * All that it takes to go on with a game, as plain JSON.
 * @template Puzzle, Move
 * @typedef {{puzzle: Puzzle, moves: Move[], position: number, solverMoves: number}} Snapshot
 */

/** @typedef {Notice | (() => Notice | undefined)} Remark a function where it varies along the line */

const UNDO_DEPTH = 50;

/**
 * A puzzle, a line of moves from its start, and a position on that line. The line is the user's or
 * the solver's alike, so that the same controls undo the one and replay the other. What was said of
 * a position or a line is kept here too, so that it goes when they do.
 *
 * Events: "puzzle" (replaced or edited), "move" (by hand), "seek" (any new position), "tool", and
 * "change" for all that shows.
 * @template Puzzle, State, Move
 */
export class Game extends EventTarget {
  tool = "play";
  position = 0;
  /** @type {Move[]} */
  moves = [];
  /** How many moves at the start of the line are not the user's. */
  solverMoves = 0;
  /** @type {(Solved<Move> & Record<string, any>) | undefined} the reply that the whole line came in */
  solution;
  /** @type {Move[]} the way on from the position, where a hint was asked for */
  hint = [];
  /** Why the puzzle is unsolvable, where that is proven. */
  fault = "";
  /** @type {Snapshot<Puzzle, Move>[]} the game before each edit, the latest last */
  past = [];
  /** @type {Snapshot<Puzzle, Move>[]} what has been undone */
  future = [];
  /** @type {{position?: Remark, line?: Remark}} */
  #remarks = {};
  /** @type {{hasEdited: boolean} | undefined} */
  #stroke;

  /**
   * @param {Rules<Puzzle, State, Move>} rules
   * @param {Puzzle} puzzle
   */
  constructor(rules, puzzle) {
    super();
    this.rules = rules;
    this.puzzle = puzzle;
    /** The state before each move, and after the last. */
    this.states = [rules.begin(puzzle)];
  }

  get state() {
    return this.states[this.position];
  }

  get isSolved() {
    return this.rules.isSolved(this.puzzle, this.state);
  }

  /** The moves that lead to the position. */
  get played() {
    return this.moves.slice(0, this.position);
  }

  /** What was last said that still holds. */
  get remark() {
    const remarks = [this.#remarks.position, this.#remarks.line];
    return remarks.map((remark) => (typeof remark === "function" ? remark() : remark)).find(Boolean);
  }

  /** @returns {Snapshot<Puzzle, Move>} */
  get snapshot() {
    const { puzzle, moves, position, solverMoves } = this;
    return { puzzle, moves: [...moves], position, solverMoves };
  }

  /** @param {...string} events */
  #emit(...events) {
    for (const name of [...events, "change"]) this.dispatchEvent(new Event(name));
  }

  /** @param {Snapshot<Puzzle, Move>} snapshot */
  restore({ puzzle, moves, position, solverMoves }) {
    this.puzzle = puzzle;
    this.fault = "";
    this.load(moves, solverMoves);
    this.seek(this.tool === "play" ? position : 0);
    this.#emit("puzzle");
  }

  /** @param {Puzzle} puzzle */
  setPuzzle(puzzle) {
    if (!this.#stroke?.hasEdited) this.past = [...this.past, this.snapshot].slice(-UNDO_DEPTH);
    if (this.#stroke) this.#stroke.hasEdited = true;
    this.future = [];
    this.restore({ puzzle, moves: [], position: 0, solverMoves: 0 });
  }

  /** @param {Partial<Puzzle>} fields */
  edit(fields) {
    this.setPuzzle({ ...this.puzzle, ...fields });
  }

  /** The edits from here to the end of the stroke are undone as one. */
  beginStroke() {
    this.#stroke = { hasEdited: false };
  }

  endStroke() {
    this.#stroke = undefined;
  }

  /**
   * @param {Snapshot<Puzzle, Move>[]} from
   * @param {Snapshot<Puzzle, Move>[]} to
   */
  #travel(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.snapshot);
    this.restore(snapshot);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {string} tool */
  setTool(tool) {
    this.tool = tool;
    if (tool !== "play") this.seek(0);
    this.#emit("tool");
  }

  /**
   * @param {Move[]} moves a legal line from the start
   * @param {number} [solverMoves]
   */
  load(moves, solverMoves = moves.length) {
    let state = this.rules.begin(this.puzzle);
    const states = [state];
    for (const move of moves) {
      const next = this.rules.after(this.puzzle, state, move);
      if (!next) throw new Error(`The page takes move ${states.length} for illegal.`);
      states.push((state = next));
    }
    this.moves = [...moves];
    this.states = states;
    this.solverMoves = solverMoves;
    this.solution = undefined;
    this.#remarks = {};
    this.seek(0);
  }

  /** @param {number} position */
  seek(position) {
    this.position = position;
    this.hint = [];
    this.#remarks.position = undefined;
    this.#emit("seek");
  }

  /** @param {number} length where the line ends from now on */
  #cut(length) {
    this.moves.length = length;
    this.states.length = length + 1;
    this.solverMoves = Math.min(this.solverMoves, length);
    this.solution = undefined;
    this.#remarks = {};
  }

  /**
   * Makes the move in place of whatever followed the position.
   * @param {Move} move
   * @returns {boolean} whether it was legal
   */
  play(move) {
    const next = !this.isSolved && this.rules.after(this.puzzle, this.state, move);
    if (!next) return false;
    this.#cut(this.position);
    this.moves.push(move);
    this.states.push(next);
    this.seek(this.position + 1);
    this.#emit("move");
    return true;
  }

  /** Takes the last move back for good. */
  retract() {
    this.#cut(this.position - 1);
    this.seek(this.position - 1);
    this.#emit("move");
  }

  /** @param {{hint?: Move[], fault?: string, solution?: Solved<Move>}} marks */
  mark(marks) {
    Object.assign(this, marks);
    this.#emit();
  }

  /**
   * @param {Remark} remark
   * @param {"position" | "line"} [scope] what it is true of, and so how long it shows
   */
  say(remark, scope = "position") {
    this.#remarks = { line: this.#remarks.line, [scope]: remark };
    this.#emit();
  }
}
