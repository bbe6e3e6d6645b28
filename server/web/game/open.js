// Opens any file as a puzzle. The server reads it, so every form that it knows will do.

import { Problem } from "../api/client.js";
import { button, html, iconButton } from "../page/dom.js";
import { ask, showRefusal } from "../page/exchange.js";
import { readForm } from "../page/form.js";
import { runTask } from "../page/task.js";
import { actionsFor, describeGuess } from "../wording/guesses.js";
import { showVerdict } from "./actions.js";

/** @import {Fields} from "../api/client.js" */
/** @import {Upload} from "./family.js" */
/** @import {AnyTable} from "./table.js" */

const UNPROCESSABLE = 422;

/** @param {File} file */
const isPictureOrMap = ({ type, name }) => type.startsWith("image/") || /\.(tm[xj]|ldtkl?)$/i.test(name);

/** @type {(error: unknown) => error is Problem} */
const isRefusal = (error) => error instanceof Problem && error.body.status === UNPROCESSABLE;

/**
 * @param {AnyTable[]} tables
 * @param {File} file
 * @param {Fields} given
 * @param {AbortSignal} signal
 * @returns the first table whose family can read the file. If none can, the first one's refusal stands.
 */
async function findReader(tables, file, given, signal) {
  const refusals = [];
  for (const table of tables) {
    const { name, readFields, mendReading } = table.family;
    const tries = [given];
    for (const fields of tries) {
      const call = { op: `${name}/read`, fields: { ...readFields, ...table.timeLimit(), ...fields }, file };
      try {
        return { table, fields, reply: await ask(call, signal) };
      } catch (error) {
        if (!isRefusal(error)) throw error;
        refusals.push({ call, error });
        const mend = fields === given && mendReading?.(error);
        if (mend) tries.push({ ...given, ...mend });
      }
    }
  }
  const [{ call, error }] = refusals;
  showRefusal(call, error);
  throw error;
}

/**
 * @param {AnyTable} table
 * @param {Upload<unknown>} upload
 */
function showReading(table, { file, remarks, controls }) {
  if (remarks.length + controls.length === 0) return;
  const text = remarks.join(" ") || "It can be read in other ways too.";
  const element = html(
    "section",
    { class: "reading", "aria-label": "How the file was read" },
    html("p", {}, html("b", {}, file.name), ` ${text}`),
    iconButton("Dismiss", "m6 6 8 8m0-8-8 8", () => table.setReading(undefined)),
    html("div", { class: "row" }, ...controls),
  );
  table.setReading(element);
}

/**
 * @param {AnyTable[]} tables that may take it, the likeliest first
 * @param {File} file
 * @param {Fields} fields
 * @returns {Promise<void>}
 */
function read(tables, file, fields) {
  let [reader] = tables;
  const reread = (/** @type {Fields} */ more) => read([reader], file, { ...fields, ...more });

  const work = async (/** @type {AbortSignal} */ signal) => {
    if (file.size === 0) throw new Problem(`${file.name} is empty.`);
    const { table, reply, fields: used } = await findReader(tables, file, fields, signal);
    [reader, fields] = [table, used];
    const { family, game } = table;
    const { assumed = [], suggestions } = reply.about;
    const choices = Object.entries(actionsFor(suggestions, reread));
    const controls = choices.map(([label, action]) => button(label, action));
    const upload = {
      file,
      fields,
      previous: game.puzzle,
      remarks: assumed.map(describeGuess),
      controls,
      reread,
    };

    const puzzle = await (family.adoptFile?.(reply, upload, signal) ?? family.adopt(reply, game.puzzle));
    signal.throwIfAborted();
    if (!game.rules.isPuzzle(puzzle)) throw new Problem("The playground cannot show a puzzle of that kind.");
    table.present(puzzle);
    showReading(table, upload);
    const verdict = await ask(table.call("solve", readForm(table.solver)), signal);
    showVerdict(table, { ...verdict, suggestions: [] });
  };
  return runTask(`Reading ${file.name}…`, work, undefined, reread);
}

/**
 * @param {AnyTable[]} tables the maze's first
 * @param {File} file
 */
export function openFile(tables, file) {
  const openFirst = [...tables].sort((a, b) => Number(b.isOpen) - Number(a.isOpen));
  return read(isPictureOrMap(file) ? tables.slice(0, 1) : openFirst, file, {});
}
