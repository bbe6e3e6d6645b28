// One server for a whole test file, and the small puzzles that several files use.
import { after } from "node:test";

import { createClient } from "./client.js";
import { startServer } from "./server.js";

/** Starts a server that stops after the file's last test, and gives its client and its `url`. */
export async function startSession(options) {
  const server = await startServer(options);
  after(server.stop);
  return { url: server.url, ...createClient(server.url) };
}

/** A puzzle of each family, with its only best solution. */
export const PUZZLES = {
  maze: { fields: { grid: ["S.#", "#.#", "#.G"] }, moves: ["R", "D", "D", "R"] },
  sliding: { fields: { tiles: "1 2 3 x 4 6 7 5 8" }, moves: ["R", "D", "R"] },
  snake: { fields: { rows: 2, cols: 2, body: [[0, 1], [0, 0]] }, moves: ["D", "L", "U"] },
  pegs: { fields: { layout: ["oo.o."], finish: 5 }, moves: [[1, 3], [3, 5]] },
};

/** A reply without what may differ from one run to the next. */
export function withoutMeasurements(reply) {
  return JSON.parse(JSON.stringify(reply), (key, value) => (key === "elapsed_ms" || key === "nodes" ? 0 : value));
}
