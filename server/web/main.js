// Starts the playground, and keeps the table on the page in step with the address.

import { describeServer } from "./api/client.js";
import { download, solve } from "./game/actions.js";
import { createBookForm } from "./game/book.js";
import { hint } from "./game/coach.js";
import { listenToKeys } from "./game/keys.js";
import { openFile } from "./game/open.js";
import { keepAcrossReloads } from "./game/storage.js";
import { Table } from "./game/table.js";
import { maze } from "./maze/family.js";
import { askForKey } from "./page/api-key.js";
import { copyOnClick } from "./page/clipboard.js";
import { byId } from "./page/dom.js";
import { acceptFiles } from "./page/files.js";
import { pack, unpack } from "./page/link.js";
import { reportFailure, runTask } from "./page/task.js";
import { pegs } from "./pegs/family.js";
import { sliding } from "./sliding/family.js";
import { snake } from "./snake/family.js";

/** @import {AnyTable} from "./game/table.js" */

/** @type {AnyTable[]} */
const tables = [new Table(maze), new Table(sliding), new Table(snake), new Table(pegs)];
const current = () => tables.find((table) => table.isOpen) ?? tables[0];

/** @param {AnyTable} table */
const linked = ({ family, game }) => family.toLink?.(game.puzzle) ?? game.puzzle;

/** @param {string} fragment */
function setAddress(fragment) {
  if (location.hash !== fragment) history.replaceState(null, "", fragment);
}

/** The address is #FAMILY, or #FAMILY/PUZZLE in a copied link. */
async function followAddress() {
  const fragment = location.hash;
  const [name, packed] = fragment.slice(1).split("/");
  const puzzle = packed && (await unpack(packed));
  if (fragment !== location.hash) return;

  const table = tables.find(({ family }) => family.name === name) ?? tables[0];
  const { game } = table;
  const isSound = packed && game.rules.isPuzzle(puzzle);
  // Back and Reload lead to a link again, and must not wipe the game that is being played on its puzzle.
  if (isSound && JSON.stringify(puzzle) !== JSON.stringify(linked(table))) {
    game.setPuzzle(puzzle);
    setAddress(fragment);
  }
  table.open();
  if (packed && !isSound) {
    const detail = "It may have been cut short on its way.";
    reportFailure({ tone: "bad", headline: "That link is damaged", detail });
  }
}

/** @returns {Promise<string | undefined>} unless what is being typed is no puzzle */
async function makeLink() {
  const table = current();
  let link;
  await runTask("Making the link…", async (signal) => {
    await table.takeDraft(signal);
    setAddress(`#${table.family.name}/${await pack(linked(table))}`);
    link = location.href;
  });
  return link;
}

async function greetServer() {
  const server = await describeServer();
  byId("version").textContent = `puzzled ${server.version}`;
  if (server.api_key_required) askForKey({ wasRefused: false });
}

keepAcrossReloads(tables);
for (const { family, game } of tables) game.addEventListener("puzzle", () => setAddress(`#${family.name}`));
byId("solve").addEventListener("click", () => solve(current()));
byId("hint").addEventListener("click", () => hint(current()));
byId("download-svg").addEventListener("click", () => download(current(), "svg"));
byId("download-png").addEventListener("click", () => download(current(), "png"));
byId("openers").append(...acceptFiles((file) => openFile(tables, file)));
byId("takeaway").append(createBookForm(current));
copyOnClick(byId("copy-link"), makeLink);
listenToKeys(current);
addEventListener("hashchange", followAddress);

await followAddress();
greetServer().catch((error) => reportFailure({ tone: "bad", headline: "No server", detail: error.message }));
