// Every simple path in turn, fetched a page at a time, and how many there are.

import { Problem } from "../../api/client.js";
import { showFailure } from "../../game/actions.js";
import { button, html } from "../../page/dom.js";
import { ask } from "../../page/exchange.js";
import { runTask } from "../../page/task.js";
import { counted, numeral } from "../../page/words.js";
import { hasMovementRules } from "../rules/movement.js";

/** @import {Notice} from "../../page/notice.js" */
/** @import {MazeTable, Move} from "../rules/types.js" */

const PAGE_SIZE = 10;
const LONGEST_HEADLINE_COUNT = 15;

class Pager {
  /** @type {Move[][]} */
  #paths = [];
  #isComplete = false;
  #index = 0;
  /** @type {string | undefined} in decimal, since it may pass any number that JavaScript has */
  #count;
  #previous = button("Previous", () => this.#turnTo(this.#index - 1));
  #next = button("Next", () => this.#turnTo(this.#index + 1));
  #controls = html("div", { class: "row" }, this.#previous, this.#next);

  /** @param {MazeTable} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} whether there was an answer to show
   */
  async #fetchPage(signal) {
    const { table } = this;
    const fields = { limit: PAGE_SIZE, include: ["moves"], after: this.#paths.at(-1), ...table.timeLimit() };
    const page = await ask(table.call("paths", fields), signal);
    if (page.status !== "solved") {
      showFailure(table, page);
      return false;
    }
    for (const path of page.paths) this.#paths.push(path.moves);
    this.#isComplete = page.complete;
    if (page.complete) this.#count = String(this.#paths.length);
    return true;
  }

  /** @param {number} index */
  #drawPath(index) {
    this.#index = Math.min(index, this.#paths.length - 1);
    const moves = this.#paths[this.#index];
    this.table.showLine(moves);
    this.table.game.seek(moves.length);
  }

  #showCount() {
    const count = this.#count;
    const total = count && count.length <= LONGEST_HEADLINE_COUNT ? ` of ${numeral(BigInt(count))}` : "";
    this.#previous.ariaDisabled = String(this.#index === 0);
    this.#next.ariaDisabled = String(String(this.#index + 1) === count);
    /** @type {Notice} */
    const notice = {
      tone: "plain",
      headline: `Path ${numeral(this.#index + 1)}${total}`,
      detail: count
        ? `This maze has exactly ${counted(BigInt(count), "path")}.`
        : "The paths could not be counted within the limits.",
      facts: { steps: numeral(this.#paths[this.#index].length) },
      controls: this.#controls,
    };
    this.table.game.say(notice, "line");
  }

  /** @param {number} index */
  #turnTo(index) {
    if (index < 0) return;
    runTask("Looking for more paths…", async (signal) => {
      if (index >= this.#paths.length && !this.#isComplete && !(await this.#fetchPage(signal))) return;
      this.#drawPath(index);
      this.#showCount();
    });
  }

  /** @param {AbortSignal} signal */
  async open(signal) {
    if (!(await this.#fetchPage(signal))) return;
    this.#drawPath(0);
    this.#count ??= (await ask(this.table.call("count", this.table.timeLimit()), signal)).count;
    this.#showCount();
  }
}

/** @param {MazeTable} table */
export function browsePaths(table) {
  return runTask("Counting the paths…", async (signal) => {
    const maze = table.game.puzzle;
    if (maze.tiling === undefined && maze.image) {
      throw new Problem("In a picture every wobble of the line is another path, so they are not listed.");
    }
    if (maze.tiling === undefined && hasMovementRules(maze)) {
      throw new Problem("Paths are not listed under rules such as hexagons, doors, portals or a range.");
    }
    await new Pager(table).open(signal);
  });
}
