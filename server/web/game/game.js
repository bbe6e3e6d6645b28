/** @import {Rules} from "./family.js" */

/**
 * A puzzle, a line of moves from its start, and a position on that line. The line is the user's or
 * the solver's alike, so that the same controls undo the one and replay the other.
 *
 * Events: "puzzle" (replaced or edited), "move" (by hand), "tool", and "change" for all that shows.
 * @template Puzzle, State, Move
 */
export class Game extends EventTarget {
  tool = "play";
  position = 0;
  /** @type {Move[]} */
  moves = [];
  /** @type {Move[]} the way on from the position, where a hint was asked for */
  hint = [];
  /** Why the puzzle is unsolvable, where that is proven. */
  fault = "";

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

  /** @param {...string} events */
  #emit(...events) {
    for (const name of [...events, "change"]) this.dispatchEvent(new Event(name));
  }

  /** @param {Puzzle} puzzle */
  setPuzzle(puzzle) {
    this.puzzle = puzzle;
    this.fault = "";
    this.load([]);
    this.#emit("puzzle");
  }

  /** @param {Partial<Puzzle>} fields */
  edit(fields) {
    this.setPuzzle({ ...this.puzzle, ...fields });
  }

  /** @param {string} tool */
  setTool(tool) {
    this.tool = tool;
    if (tool !== "play") this.seek(0);
    this.#emit("tool");
  }

  /** @param {Move[]} moves a legal line from the start */
  load(moves) {
    let state = this.rules.begin(this.puzzle);
    const states = [state];
    for (const move of moves) {
      const next = this.rules.after(this.puzzle, state, move);
      if (!next) throw new Error(`The page takes move ${states.length} for illegal.`);
      states.push((state = next));
    }
    this.moves = [...moves];
    this.states = states;
    this.seek(0);
  }

  /** @param {number} position */
  seek(position) {
    this.position = position;
    this.hint = [];
    this.#emit();
  }

  /**
   * Makes the move in place of whatever followed the position.
   * @param {Move} move
   * @returns {boolean} whether it was legal
   */
  play(move) {
    const next = !this.isSolved && this.rules.after(this.puzzle, this.state, move);
    if (!next) return false;
    this.moves.splice(this.position, Infinity, move);
    this.states.splice(this.position + 1, Infinity, next);
    this.seek(this.position + 1);
    this.#emit("move");
    return true;
  }

  /** Takes the last move back for good. */
  retract() {
    this.moves.length = this.position - 1;
    this.states.length = this.position;
    this.seek(this.position - 1);
    this.#emit("move");
  }

  /** @param {{hint?: Move[], fault?: string}} marks */
  mark(marks) {
    Object.assign(this, marks);
    this.#emit();
  }
}
