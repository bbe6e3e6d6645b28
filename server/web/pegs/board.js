import { STEPS, stepOfKey } from "../grid/cells.js";
import { html, reducedMotion, setVariables, svg } from "../page/dom.js";
import { BOARDS, placesOf } from "./boards.js";
import { fullBoard, jumpsFrom } from "./rules.js";

/** @import {Place} from "./boards.js" */
/** @import {Jump, PegsGame} from "./rules.js" */

const MARGIN = 0.75;
const JUMP_MS = 260;

/**
 * Where the holes and the plate under them go, in units of the distance between holes.
 * @param {string} board
 */
function layOut(board) {
  const { rows, isTriangle } = BOARDS[board];
  const rowPitch = isTriangle ? Math.sqrt(3) / 2 : 1;
  const width = Math.max(...rows) - 1 + 2 * MARGIN;
  const height = (rows.length - 1) * rowPitch + 2 * MARGIN;
  const pointOf = (/** @type {Place} */ { x, y }) => ({ x: width / 2 + x / 2, y: MARGIN + y * rowPitch });

  // Down the right side and up the left. Where a row is much longer than the last, the edge turns square.
  const right = rows.flatMap((count, y) => {
    const corner = (/** @type {number} */ other) => (count - other > 2 ? [{ x: other - 1, y }] : []);
    return [...corner(rows[y - 1]), { x: count - 1, y }, ...corner(rows[y + 1])];
  });
  const outline = [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()].map(pointOf);
  return { width, height, outline, centres: placesOf(board).map(pointOf) };
}

/**
 * @param {Place[]} centres
 * @param {number} index
 * @param {string} step
 * @returns {number} the index of the nearest hole that way, or the same where there is none
 */
function indexTowards(centres, index, step) {
  const [down, right] = STEPS[step].offset;
  const distances = centres.map(({ x, y }) => {
    const [across, along] = [x - centres[index].x, y - centres[index].y];
    const ahead = across * right + along * down;
    return ahead > 0 ? ahead + 1.5 * Math.abs(across * down - along * right) : Infinity;
  });
  const nearest = Math.min(...distances);
  return nearest === Infinity ? index : distances.indexOf(nearest);
}

/** The holes are buttons, of which one at a time takes the Tab key. */
export class PegBoard {
  element = html("div", {
    class: "board plate",
    role: "group",
    "aria-label": "Peg board",
    "aria-describedby": "help",
  });
  #game;
  #board = "";
  /** @type {Place[]} */
  #centres = [];
  /** @type {HTMLButtonElement[]} */
  #holes = [];
  #lifted = 0;
  /** @type {number[] | undefined} */
  #drawn;

  /** @param {PegsGame} game */
  constructor(game) {
    this.#game = game;
    game.addEventListener("change", () => (this.#lifted = 0));
  }

  /** @param {number} hole */
  #press(hole) {
    const game = this.#game;
    const { board, pegs, finish, jumps } = game.puzzle;
    if (game.tool === "hole") game.edit({ ...fullBoard(board, hole), jumps });
    else if (game.tool === "finish") game.edit({ finish: finish === hole ? "anywhere" : hole });
    else if (game.tool === "pegs") {
      game.edit({ pegs: pegs.includes(hole) ? pegs.filter((peg) => peg !== hole) : [...pegs, hole] });
    } else if (!this.#lifted || !game.play([this.#lifted, hole])) {
      this.#lifted = game.state.includes(hole) && hole !== this.#lifted ? hole : 0;
      this.render();
    }
  }

  /** @param {number} index */
  #createHole(index) {
    const hole = html("button", { type: "button", class: "hole", tabindex: index === 0 ? 0 : -1 });
    hole.append(html("span", { class: "peg" }, String(index + 1)));
    setVariables(hole, this.#centres[index]);
    hole.addEventListener("click", () => this.#press(index + 1));
    hole.addEventListener("focus", () => {
      for (const other of this.#holes) other.tabIndex = other === hole ? 0 : -1;
    });
    hole.addEventListener("keydown", (event) => {
      const step = stepOfKey(event);
      if (!step) return;
      event.preventDefault();
      this.#holes[indexTowards(this.#centres, index, step)].focus();
    });
    return hole;
  }

  /** @param {string} board */
  #build(board) {
    const { width, height, outline, centres } = layOut(board);
    [this.#board, this.#centres] = [board, centres];
    this.#holes = centres.map((_, index) => this.#createHole(index));
    const plate = svg("polygon", { points: outline.map(({ x, y }) => `${x},${y}`).join(" ") });
    setVariables(this.element, { cols: width, rows: height });
    this.element.replaceChildren(
      svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, plate),
      ...this.#holes,
    );
  }

  /** @param {Jump} jump */
  #animate([from, to]) {
    const [start, end] = [from, to].map((hole) => this.#holes[hole - 1]);
    const offset = `${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`;
    const frames = { translate: [offset, "0 0"], scale: [1, 1.25, 1], zIndex: [1, 1] };
    end.firstElementChild?.animate(frames, { duration: JUMP_MS, easing: "ease-in-out" });
  }

  render() {
    const { puzzle, state, states, moves, position, hint, fault } = this.#game;
    if (puzzle.board !== this.#board) this.#build(puzzle.board);
    const targets = this.#lifted ? jumpsFrom(puzzle, state, this.#lifted).map(({ to }) => to) : [];
    this.element.classList.toggle("at-fault", fault !== "");

    this.#holes.forEach((element, index) => {
      const hole = index + 1;
      const traits = {
        full: state.includes(hole),
        finish: hole === puzzle.finish,
        lifted: hole === this.#lifted,
        landed: hole === moves[position - 1]?.[1],
        target: targets.includes(hole),
        hinted: Boolean(hint[0]?.includes(hole)),
      };
      const names = Object.entries(traits).flatMap(([name, applies]) => (applies ? [name] : []));
      element.className = ["hole", ...names].join(" ");
      element.ariaLabel = [`Hole ${hole}`, ...(traits.full ? [] : ["empty"]), ...names].join(", ");
    });

    const isOneJumpOn = position > 0 && this.#drawn === states[position - 1];
    if (isOneJumpOn && !reducedMotion.matches) this.#animate(moves[position - 1]);
    this.#drawn = state;
  }
}
