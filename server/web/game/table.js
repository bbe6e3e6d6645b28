import { byId, html } from "../page/dom.js";
import { showRequest } from "../page/exchange.js";
import { clearFault, createForm, createPanel, readForm } from "../page/form.js";
import { refreshNotice, setNoticeSource } from "../page/notice.js";
import { attachPlayer, pause, refreshPlayer } from "../page/player.js";
import { dropTask, forgetFailure, taskNotice } from "../page/task.js";
import { generate, solve } from "./actions.js";
import { grade } from "./coach.js";
import { Game } from "./game.js";
import { createRuleForm } from "./rule-form.js";
import { statusOf } from "./status.js";
import { createToolbar } from "./toolbar.js";

/** @import {Call, Fields} from "../api/client.js" */
/** @import {Notice} from "../page/notice.js" */
/** @import {Timeline} from "../page/player.js" */
/** @import {Family} from "./family.js" */
/** @typedef {Table<any, any, any>} AnyTable */

const TIME_LIMIT = { name: "time_limit_ms", label: "Time limit, ms", placeholder: "5000", range: { min: 1 } };
const DIFFICULTY = { name: "difficulty", label: "Difficulty", highestGrade: 10, isWide: true };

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
  /** @type {{puzzle: Puzzle, element: HTMLElement} | undefined} how a file was read, shown with its puzzle */
  #reading;
  /** @type {Notice | undefined} of what stands in the board's place */
  #sceneNotice;
  /**
   * Makes an edit that is still being typed, before anything is asked about the puzzle.
   * @type {(signal: AbortSignal) => Promise<void>}
   */
  takeDraft = async () => {};

  /** @param {Family<Puzzle, State, Move>} family */
  constructor(family) {
    this.family = family;
    this.game = new Game(family.rules, family.starter);
    this.board = family.createBoard(this.game);
    this.toolbar = createToolbar(family.tools, this.game);

    this.generator = createForm([...family.generatorFields, DIFFICULTY], () => generate(this));
    this.generator.append(html("button", { class: "button strong wide" }, "Generate"));
    this.ruleForm = createRuleForm(family.ruleFields, this.game);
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

  get isOpen() {
    return this.panels.isConnected;
  }

  /** @returns {Notice} the first of these that has something to say */
  get notice() {
    return taskNotice() ?? this.#sceneNotice ?? this.game.remark ?? statusOf(this);
  }

  #listen() {
    const { game } = this;
    /** @type {(name: string, listener: () => void) => void} */
    const whileOpen = (name, listener) => game.addEventListener(name, () => this.isOpen && listener());
    whileOpen("tool", () => this.showBoard());
    whileOpen("puzzle", () => this.#reset());
    whileOpen("move", () => {
      dropTask();
      pause();
      if (game.isSolved && game.solverMoves === 0) grade(this);
    });
    whileOpen("change", () => {
      forgetFailure();
      this.#renderSoon();
    });
    this.solver.addEventListener("change", () => this.#showSolveRequest());
    this.board.element.addEventListener("pointerdown", () => game.beginStroke(), { capture: true });
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => game.endStroke());
  }

  #render() {
    const notes = this.#reading?.puzzle === this.game.puzzle ? [this.#reading.element] : [];
    if (notes[0] !== byId("reading").children[0]) byId("reading").replaceChildren(...notes);
    this.board.render();
    refreshPlayer();
    refreshNotice();
  }

  /** One drag or one reply may change the game many times, and only the last state needs drawing. */
  #renderSoon() {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => {
      this.#isRenderDue = false;
      if (this.isOpen) this.#render();
    });
  }

  #showSolveRequest() {
    const settings = this.solver.checkValidity() ? readForm(this.solver) : {};
    showRequest(this.call("solve", settings));
  }

  /** Forgets all that was asked of the last puzzle. */
  #reset() {
    if (!this.#isPresenting) {
      dropTask();
      this.#showSolveRequest();
    }
    clearFault();
    forgetFailure();
    this.showBoard();
  }

  /** Puts the table on the page. */
  open() {
    for (const link of byId("families").querySelectorAll("a")) {
      link.ariaCurrent = link.hash === `#${this.family.name}` ? "page" : null;
    }
    byId("toolbar").replaceChildren(this.toolbar);
    byId("panels").replaceChildren(this.panels);
    this.#reset();
    setNoticeSource(() => this.notice);
    this.#render();
  }

  /**
   * Sets a puzzle that the running task has fetched, whose request stays on show.
   * @param {Puzzle} puzzle
   */
  present(puzzle) {
    this.#isPresenting = true;
    this.game.setPuzzle(puzzle);
    if (!this.isOpen) this.open();
    this.#isPresenting = false;
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement | undefined} element says how the puzzle was read from its file */
  setReading(element) {
    this.#reading = element && { puzzle: this.game.puzzle, element };
    this.#renderSoon();
  }

  /**
   * @param {HTMLElement} element what to show in the board's place
   * @param {Timeline} timeline what the player then controls
   * @param {Notice} [notice] what is said for as long as it shows
   */
  showScene(element, timeline, notice) {
    this.#sceneNotice = notice;
    if (!element.isConnected) byId("scene").replaceChildren(element);
    attachPlayer(timeline);
    this.#renderSoon();
  }

  showBoard() {
    const { family, game } = this;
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

  /**
   * @param {Move[]} moves
   * @param {number} [solverMoves]
   */
  showLine(moves, solverMoves) {
    this.game.load(moves, solverMoves);
    this.game.setTool("play");
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} operation
   * @param {Fields} fields
   * @returns {Call} a request about the puzzle
   */
  call(operation, fields) {
    const { family, game } = this;
    const puzzle = family.fieldsOf?.(game.puzzle, operation) ?? game.puzzle;
    return { op: `${family.name}/${operation}`, fields: { ...puzzle, ...fields } };
  }

  /**
   * @param {Fields} [changes] to what the form says
   * @returns {Fields} what makes a new puzzle under the rules of this one
   */
  generatorFields(changes) {
    const form = { ...readForm(this.generator), ...changes };
    return this.family.toGenerate?.(form, this.game.puzzle) ?? form;
  }

  /** @returns {Fields} the one setting of the solver that other operations take too */
  timeLimit() {
    const { time_limit_ms } = readForm(this.solver);
    return time_limit_ms ? { time_limit_ms } : {};
  }
}
