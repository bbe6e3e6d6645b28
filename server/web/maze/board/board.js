import { dotsAt } from "../../grid/draw/marks.js";
import { describeCell, makeInteractive } from "../../grid/input.js";
import { Cache } from "../../grid/memo.js";
import { Viewport } from "../../grid/view/viewport.js";
import { svg } from "../../page/dom.js";
import { PORTAL, hasDiagonals } from "../rules/movement.js";
import { modelOf } from "../rules/rules.js";
import { geometryOf } from "../tiling/model.js";
import { createBackgrounds } from "./background.js";
import { createEnd, createEnds, unitCenters } from "./ends.js";
import { exitsOf, stride, take } from "./play.js";
import { createSigns } from "./signs.js";
import { beginStroke, handlesOf } from "./tools.js";
import { createInk } from "./trail.js";

/** @import {Controls} from "../../grid/input.js" */
/** @import {Point} from "../../grid/layouts.js" */
/** @import {MazeGame} from "../rules/types.js" */

const HINTED_DOTS = 10;

/** Corridors of fewer pixels than this are a grey blur, and of this many are easy to follow. */
const BLURRED_PIXELS = 3;
const LEGIBLE_PIXELS = 16;

/**
 * @param {MazeGame} game
 * @param {number} pitch cells from one corridor to the next
 * @returns {Point[]}
 */
function hintedPoints({ puzzle, state, hint }, pitch) {
  const spacing = Math.ceil(pitch / 2);
  let { cell } = state;
  const ahead = hint
    .slice(0, HINTED_DOTS * spacing)
    .map((move) => (cell = modelOf(puzzle).targetOf(cell, move)));
  return ahead.filter((_, index) => (index + 1) % spacing === 0).map(unitCenters(puzzle));
}

/**
 * @param {MazeGame} game
 * @param {Viewport} viewport
 */
function controlsOf(game, viewport) {
  const gridMaze = () => (game.puzzle.tiling === undefined ? game.puzzle : undefined);
  /** @type {Controls} */
  const controls = {
    label: "Maze",
    place: () => game.state.cell,
    exits: () => exitsOf(game),
    stride: (step) => stride(game, viewport, controls, step),
    act: () => take(game, PORTAL),
    edit: (cell) => beginStroke(game, cell, viewport.camera.scale),
    // In a picture the goal is one pixel, which nobody could hit.
    handles: () =>
      game.tool !== "play" ? handlesOf(game) : gridMaze()?.image ? modelOf(game.puzzle).goals : [],
    pointOf: (cell) => unitCenters(game.puzzle)(cell),
    hasDiagonals: () => game.puzzle.tiling === undefined && hasDiagonals(game.puzzle),
    describe(cell) {
      const { puzzle } = game;
      return puzzle.tiling === undefined
        ? describeCell(puzzle.grid, cell)
        : `Room ${geometryOf(puzzle).roomAt(...cell)}`;
    },
  };
  return controls;
}

/**
 * A new maze that would be a blur opens close to its start, and a solution is shown whole.
 * @param {MazeGame} game
 * @param {Viewport} viewport
 * @returns {() => void} to call at each change
 */
function createFraming(game, viewport) {
  const { camera } = viewport;
  /** @type {Partial<MazeGame>} */
  let seen = {};
  /** The zoom that was chosen here, and not by the user. */
  let ownZoom = 0;
  return () => {
    const { puzzle, solution } = game;
    const pixels = camera.scale * viewport.background.pitch;
    const isNew = puzzle !== seen.puzzle && game.tool === "play" && game.moves.length === 0;
    if (solution && solution !== seen.solution && camera.zoom === ownZoom) camera.moveTo(1, camera.center);
    else if (isNew && camera.zoom === 1 && pixels < BLURRED_PIXELS) {
      camera.moveTo(LEGIBLE_PIXELS / pixels, unitCenters(puzzle)(game.state.cell));
      ownZoom = camera.zoom;
    }
    seen = { puzzle, solution };
  };
}

/** @param {MazeGame} game */
export function createBoard(game) {
  const viewport = new Viewport(render);
  const backgroundOf = createBackgrounds(render);
  const drawInk = createInk(game, viewport, render);
  const [standing, walker, hint] = [svg("g"), svg("g"), svg("path", { class: "hint" })];
  viewport.marks.append(standing, hint, walker);
  makeInteractive(viewport, game, controlsOf(game, viewport));
  const frame = createFraming(game, viewport);
  const drawnStanding = new Cache();

  function render() {
    if (!viewport.element.isConnected) return;
    const { puzzle, state, fault } = game;
    const end = drawInk(viewport.show(backgroundOf(puzzle, game.tool)));
    drawnStanding.get([puzzle, state.pending, fault], () => {
      const signs =
        puzzle.tiling === undefined ? createSigns(puzzle, state.pending, unitCenters(puzzle)) : [];
      standing.replaceChildren();
      for (const mark of [...signs, ...createEnds(puzzle, fault)]) standing.append(mark);
    });
    walker.replaceChildren(...createEnd(puzzle, "walker", end));
    hint.setAttribute("d", dotsAt(hintedPoints(game, viewport.background.pitch)));
    frame();
  }

  return { element: viewport.element, render };
}
