// Starts the playground, and keeps the table on the page in step with the address.

import { describeServer } from "./api/client.js";
import { download, hint, solve } from "./game/actions.js";
import { Table } from "./game/table.js";
import { maze } from "./maze/family.js";
import { openFile } from "./maze/files.js";
import { askForKey } from "./page/api-key.js";
import { copyOnClick } from "./page/clipboard.js";
import { byId } from "./page/dom.js";
import { acceptDrops } from "./page/files.js";
import { pack, unpack } from "./page/link.js";
import { showNotice } from "./page/notice.js";
import { cancelTask } from "./page/task.js";
import { pegs } from "./pegs/family.js";
import { sliding } from "./sliding/family.js";
import { snake } from "./snake/family.js";

/** @import {AnyTable} from "./game/table.js" */

const mazeTable = new Table(maze);
/** @type {AnyTable[]} */
const tables = [mazeTable, new Table(sliding), new Table(snake), new Table(pegs)];
let table = tables[0];

/** @param {string} fragment */
function setAddress(fragment) {
  if (location.hash !== fragment) history.replaceState(null, "", fragment);
}

/** @param {AnyTable} next */
function openTable(next) {
  table = next;
  for (const link of byId("families").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${table.family.name}` ? "page" : null;
  }
  table.open();
}

/** The address is #FAMILY, or #FAMILY/PUZZLE in a copied link. */
async function followAddress() {
  const fragment = location.hash;
  const [name, packed] = fragment.slice(1).split("/");
  const puzzle = packed && (await unpack(packed));
  if (fragment !== location.hash) return;

  openTable(tables.find(({ family }) => family.name === name) ?? mazeTable);
  if (!packed) return;
  if (table.game.rules.isPuzzle(puzzle)) {
    table.game.setPuzzle(puzzle);
    setAddress(fragment);
  } else {
    showNotice({
      tone: "bad",
      headline: "That link is damaged",
      detail: "It may have been cut short on its way.",
    });
  }
}

async function greetServer() {
  const server = await describeServer();
  byId("version").textContent = `puzzled ${server.version}`;
  if (server.api_key_required) askForKey({ wasRefused: false });
}

for (const { family, game } of tables) game.addEventListener("puzzle", () => setAddress(`#${family.name}`));
byId("solve").addEventListener("click", () => solve(table));
byId("hint").addEventListener("click", () => hint(table));
byId("download-svg").addEventListener("click", () => download(table, "svg"));
byId("download-png").addEventListener("click", () => download(table, "png"));
copyOnClick(byId("copy-link"), async () => {
  setAddress(`#${table.family.name}/${await pack(table.game.puzzle)}`);
  return location.href;
});
acceptDrops((file) => {
  setAddress("#maze");
  openTable(mazeTable);
  openFile(mazeTable, file);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") cancelTask();
});
addEventListener("hashchange", followAddress);

await followAddress();
greetServer().catch((error) => showNotice({ tone: "bad", headline: "No server", detail: error.message }));
