import { byId, html } from "../page/dom.js";
import { showRequest } from "../page/exchange.js";
import { clearFault, createForm, createPanel, inputsOf, readForm } from "../page/form.js";
import { showNotice } from "../page/notice.js";
import { attachPlayer, pause, refreshPlayer } from "../page/player.js";
import { dropTask } from "../page/task.js";
import { generate, grade, solve } from "./actions.js";
import { Game } from "./game.js";
import { createToolbar } from "./toolbar.js";

/** @import {Call, Fields} from "../api/client.js" */
/** @import {Timeline} from "../page/player.js" */
/** @import {Family} from "./family.js" */
/** @typedef {Table<any, any, any>} AnyTable */

const TIME_LIMIT = { name: "time_limit_ms", label: "Time limit, ms", placeholder: "5000", range: { min: 1 } };

// A long trail is replayed faster, so that it takes no more than this.
const LONGEST_TRAIL_SECONDS = 6;

/**
 * One family's game, with its board and its panels. One table at a time is on the page.
 * @template {Fields} Puzzle
 * @template State, Move
 */
export class Table {
  #isRenderDue = false;
  #isPresenting = false;
  /** @type {File | undefined} what goes to generate as its body */
  shape;

  /** @param {Family<Puzzle, State, Move>} family */
  constructor(family) {
    this.family = family;
    this.game = new Game(family.rules, family.starter);
    this.board = family.createBoard(this.game);
    this.toolbar = createToolbar(family.tools, this.game);

    this.generator = createForm(family.generatorFields, () => generate(this));
    this.generator.append(html("button", { class: "button strong wide" }, "Generate"));
    this.ruleForm = createForm(family.ruleFields);
    this.solver = createForm([...family.solverFields, TIME_LIMIT], () => solve(this));
    this.panels = html(
      "div",
      { class: "panels" },
      createPanel("New puzzle", this.generator),
      createPanel("Rules and solver", this.ruleForm, this.solver),
    );
    family.extend?.(this);
    this.#listen();
  }

  #listen() {
    const { game } = this;
    this.ruleForm.addEventListener("change", () =>
      game.setPuzzle({ ...game.puzzle, ...readForm(this.ruleForm) }),
    );
    this.solver.addEventListener("change", () => this.#showSolveRequest());
    game.addEventListener("tool", () => this.showBoard());
    game.addEventListener("puzzle", () => this.#reset());
    game.addEventListener("move", () => {
      dropTask();
      pause();
      if (game.isSolved) grade(this);
      else this.showAim("Your move");
    });
    game.addEventListener("change", () => this.#renderSoon());
  }

  /** One drag or one reply may change the game many times, and only the last state needs drawing. */
  #renderSoon() {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => {
      this.#isRenderDue = false;
      this.board.render();
      refreshPlayer();
    });
  }

  #showSolveRequest() {
    const settings = this.solver.checkValidity() ? readForm(this.solver) : {};
    showRequest(this.call("solve", settings));
  }

  /** Forgets all that was said of the last puzzle. */
  #reset() {
    if (!this.#isPresenting) {
      dropTask();
      this.#showSolveRequest();
    }
    clearFault();
    for (const input of inputsOf(this.ruleForm)) {
      if (input.name in this.game.puzzle) input.value = String(this.game.puzzle[input.name]);
      else if (input instanceof HTMLSelectElement) input.selectedIndex = 0;
    }
    this.showBoard();
    this.showAim("Ready");
  }

  /**
   * @param {string} headline
   * @param {Record<string, string>} [facts]
   */
  showAim(headline, facts) {
    showNotice({ tone: "plain", headline, detail: this.family.aim, facts });
  }

  /** Puts the table on the page. */
  open() {
    byId("toolbar").replaceChildren(this.toolbar);
    byId("panels").replaceChildren(this.panels);
    this.#reset();
    this.board.render();
  }

  /**
   * Sets a puzzle that the running task has fetched, whose request stays on show.
   * @param {Puzzle} puzzle
   */
  present(puzzle) {
    this.#isPresenting = true;
    this.game.setPuzzle(puzzle);
    this.#isPresenting = false;
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {HTMLElement} element what to show in the board's place
   * @param {Timeline} timeline what the player then controls
   */
  showScene(element, timeline) {
    if (!element.isConnected) byId("scene").replaceChildren(element);
    attachPlayer(timeline);
  }

  showBoard() {
    const { family, game } = this;
    if (!this.board.element.isConnected) this.showAim("Ready");
    this.showScene(this.board.element, {
      get length() {
        return game.moves.length;
      },
      get position() {
        return game.position;
      },
      get pace() {
        return Math.max(family.pace, family.leavesTrail ? game.moves.length / LONGEST_TRAIL_SECONDS : 0);
      },
      seek: (position) => game.seek(position),
    });
  }

  /** @param {Move[]} moves */
  showLine(moves) {
    this.game.load(moves);
    this.game.setTool("play");
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} operation
   * @param {Fields} fields
   * @returns {Call} a request about the puzzle
   */
  call(operation, fields) {
    return { op: `${this.family.name}/${operation}`, fields: { ...this.game.puzzle, ...fields } };
  }

  /** @returns {Fields} the one setting of the solver that other operations take too */
  timeLimit() {
    const { time_limit_ms } = readForm(this.solver);
    return time_limit_ms ? { time_limit_ms } : {};
  }
}
