// A small form that has the server print a book of puzzles like those of Generate.

import { describeServer } from "../api/client.js";
import { confirmOn, html } from "../page/dom.js";
import { askForPicture } from "../page/exchange.js";
import { asField, saveFile } from "../page/files.js";
import { createFold, createForm, inputsOf, readForm } from "../page/form.js";
import { runTask } from "../page/task.js";
import { newSeed } from "./actions.js";

/** @import {Field} from "../page/form.js" */
/** @import {AnyTable} from "./table.js" */

const HARDEST = 10;

/** @type {Field[]} */
const FIELDS = [
  { name: "title", label: "Title", placeholder: "Puzzles", isWide: true },
  { name: "count", label: "Puzzles in it", value: 12, range: { min: 1, max: 1000 } },
  { name: "order", label: "Order", options: { "": "All alike", rising: "Easy to hard" } },
  { name: "paper", label: "Paper", options: { a4: "A4", a5: "A5", letter: "Letter", "6x9in": "6 × 9 in" } },
  { name: "per_page", label: "On a page", options: { 1: "One", 2: "Two", 4: "Four", 6: "Six" } },
];

/**
 * @param {AnyTable} table
 * @param {HTMLFormElement} form
 */
async function fieldsOfBook(table, form) {
  const { count = 1, order, paper, per_page } = readForm(form);
  const generate = table.generatorFields(order ? { difficulty: 1 } : {});
  if (table.shape) generate.mask = await asField(table.shape);
  const last = order && { difficulty: readForm(table.generator).difficulty ?? HARDEST };
  return {
    title: inputsOf(form)[0].value || undefined,
    paper,
    per_page,
    seed: newSeed(),
    sections: [{ family: table.family.name, count, generate, last }],
    time_limit_ms: (await describeServer()).limits.max_time_ms,
  };
}

/** @param {() => AnyTable} current */
export function createBookForm(current) {
  const submit = html("button", { class: "button strong wide" }, "Save PDF");
  const work = async (/** @type {AbortSignal} */ signal) => {
    const fields = await fieldsOfBook(current(), form);
    saveFile(await askForPicture({ op: "book", fields }, signal), "book.pdf");
    confirmOn(submit, "Saved");
  };
  const form = createForm(FIELDS, () => runTask("Making the book…", work, form));
  form.prepend(html("p", { class: "aside wide" }, "Puzzles as set under “New puzzle”, and their answers."));
  form.append(submit);
  return createFold("Make a book", form);
}
