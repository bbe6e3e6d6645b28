import { STEPS, holds, isCellOf, isGrid, isOpen, isSame, neighbour } from "../grid/cells.js";

/** @import {Rules} from "../game/family.js" */
/** @import {Game} from "../game/game.js" */
/** @import {Cell, Grid} from "../grid/cells.js" */

/** @typedef {{grid: Grid, body: Cell[], goal: Cell, tail?: string}} Snake */
/** @typedef {Game<Snake, Cell[], string>} SnakeGame */

/** @type {Rules<Snake, Cell[], string>} */
export const rules = {
  isPuzzle: (snake) =>
    isGrid(snake?.grid) &&
    Array.isArray(snake.body) &&
    snake.body.length > 0 &&
    [snake.goal, ...snake.body].every((cell) => isCellOf(snake.grid, cell)),
  begin: ({ body }) => body,
  after({ grid, tail }, body, step) {
    const head = neighbour(body[0], step);
    const rest = body.slice(0, -1);
    const obstacles = tail === "vacates" && body.length > 2 ? rest : body;
    return step.length === 1 && isOpen(grid, head) && !holds(obstacles, head) ? [head, ...rest] : undefined;
  },
  isSolved: ({ goal }, body) => isSame(body[0], goal),
  isStuck: (snake, body) => ["U", "D", "L", "R"].every((step) => !rules.after(snake, body, step)),
  remainder: (_snake, body) => ({ body }),
  describe: (_snake, _body, step) => `go ${STEPS[step].word}`,
};
