import { STEPS, stepOfKey } from "../grid/cells.js";
import { html, reducedMotion, setVariables, svg } from "../page/dom.js";
import { isTriangular, placesOf } from "./boards.js";
import { fullBoard, jumpsFrom } from "./rules.js";

/** @import {Ground, Place} from "./boards.js" */
/** @import {Jump, PegsGame} from "./rules.js" */

const MARGIN = 0.75;
const JUMP_MS = 260;

/**
 * Where the holes go, in units of the distance between them.
 * @param {Ground} ground
 */
function layOut(ground) {
  const places = placesOf(ground);
  const rowPitch = isTriangular(ground) ? Math.sqrt(3) / 2 : 1;
  const left = Math.min(...places.map(({ x }) => x));
  const centres = places.map(({ x, y }) => ({ x: MARGIN + (x - left) / 2, y: MARGIN + y * rowPitch }));
  const width = Math.max(...centres.map(({ x }) => x)) + MARGIN;
  const height = Math.max(...centres.map(({ y }) => y)) + MARGIN;
  return { width, height, centres };
}

/**
 * Thick lines between near holes merge into a plate, whatever the board's shape.
 * @param {Place[]} centres
 */
function createPlate(centres) {
  const lines = centres.flatMap((from, index) =>
    centres
      .slice(index)
      .filter(({ x, y }) => Math.hypot(x - from.x, y - from.y) < 1.5)
      .map(({ x, y }) => `M${from.x} ${from.y}L${x} ${y}`),
  );
  return svg("path", { d: lines.join("") });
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
  #ground = "";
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
    const { pegs, finish } = game.puzzle;
    if (game.tool === "hole") game.edit(fullBoard(game.puzzle, hole));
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

  /** @param {Ground} ground */
  #build(ground) {
    const { width, height, centres } = layOut(ground);
    this.#centres = centres;
    this.#holes = centres.map((_, index) => this.#createHole(index));
    setVariables(this.element, { cols: width, rows: height });
    this.element.replaceChildren(
      svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, createPlate(centres)),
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
    const ground = String([puzzle.board, puzzle.layout, puzzle.lattice]);
    if (ground !== this.#ground) this.#build(puzzle);
    this.#ground = ground;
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
