// Requests whose right answers are known, and clients that send them to a server on loopback.
import assert from "node:assert/strict";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import { endless } from "../http/service/support.js";

/** One request. `leaveAfterMs` abandons it, and then there is no reply. */
export function send(port, agent, { operation, body, leaveAfterMs }) {
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port, agent, method: "POST", path: `/v1/${operation}` };
    const request = http.request(options, (response) => {
      const pieces = [];
      response.on("data", (piece) => pieces.push(piece)).on("error", reject);
      response.on("end", () => {
        const text = Buffer.concat(pieces).toString();
        const isJson = response.headers["content-type"]?.endsWith("json");
        resolve({ status: response.statusCode, body: isJson ? JSON.parse(text) : text });
      });
    });
    request.on("error", reject).end(typeof body === "string" ? body : JSON.stringify(body));
    if (leaveAfterMs) sleep(leaveAfterMs).then(() => (resolve(null), request.destroy()));
  });
}

const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));
export const pick = (items) => items[between(0, items.length - 1)];

/** A request, with the status and the members that its reply must have. */
const expecting = (operation, body, members, status = 200) => ({
  operation,
  body,
  check(reply) {
    assert.equal(reply.status, status, JSON.stringify(reply.body));
    for (const [name, value] of Object.entries(members)) {
      assert.deepEqual(reply.body[name], value, `${operation}: ${JSON.stringify(reply.body).slice(0, 300)}`);
    }
  },
});

function openRoom(side, more = {}) {
  const [rows, cols] = [between(2, side), between(2, side)];
  return expecting("maze/solve", { rows, cols, walls: [], time_limit_ms: 60_000, ...more }, { steps: rows + cols - 2 });
}

const patient = { time_limit_ms: 60_000 };

export const KINDS = {
  quick: [
    () => expecting("sliding/solve", "1 2 3 x 4 6 7 5 8", { steps: 3 }),
    () => expecting("sliding/solve", "2 1 3 x 4 6 7 5 8", { reason: "parity" }),
    () => expecting("snake/solve", { rows: 2, cols: 2, body: [[0, 1], [0, 0]] }, { steps: 3 }),
    () => expecting("pegs/solve", { board: "european", hole: 19, finish: "start" }, { reason: "position_class" }),
    () => openRoom(20),
  ],
  slow: [
    () => openRoom(1500, { algorithm: "bfs" }),
    () => expecting("pegs/solve", { hole: 5, ...patient }, { steps: 10 }),
    () => expecting("pegs/solve", { board: "english", ...patient }, { steps: 31 }),
    () => expecting("maze/count", { rows: 10, cols: 10, walls: [], ...patient }, { count: "41044208702632496804" }),
    () => expecting("maze/generate", { width: between(50, 400), height: 300, ...patient }, { start: [1, 1] }),
    () => expecting("maze/draw", { rows: between(50, 300), cols: 200, walls: [], format: "png", ...patient }, {}),
    () => expecting("sliding/solve", endless(between(20, 200)), {}),
    () => {
      const items = Array.from({ length: 50 }, () => openRoom(100));
      const requests = items.map(({ operation, body }) => ({ op: operation, body }));
      const check = ({ body }) => items.forEach((item, at) => item.check({ ...body.results[at], status: body.results[at].http_status }));
      return { operation: "batch", body: { requests, ...patient }, check };
    },
  ],
  bad: [
    () => expecting("maze/solve", '{"grid": [', { code: "malformed_json" }, 400),
    () => expecting("maze/solve", { grid: ["..", "."] }, { pointer: "/grid/1" }, 422),
    () => expecting("pegs/solve", { hoel: 5 }, { code: "unknown_field" }, 422),
    () => expecting("chess/solve", {}, { code: "not_found" }, 404),
  ],
  abandoned: [
    () => ({ operation: "sliding/solve", body: endless(60_000), leaveAfterMs: between(1, 100), check: () => {} }),
    () => ({ operation: "maze/count", body: { rows: 25, cols: 25, walls: [] }, leaveAfterMs: between(1, 200), check: () => {} }),
  ],
};

/**
 * Runs a client for each name in `kinds` until `finished` settles. Gives how many requests of each
 * kind were right, and what went wrong with the others.
 */
export async function runClients(port, kinds, finished) {
  const agent = new http.Agent({ keepAlive: true });
  const outcome = { right: {}, failures: [] };
  let running = true;
  async function client(kind) {
    while (running && outcome.failures.length < 100) {
      const request = pick(KINDS[kind])();
      try {
        request.check(await send(port, agent, request));
        outcome.right[kind] = (outcome.right[kind] ?? 0) + 1;
      } catch (error) {
        outcome.failures.push(`${kind} ${request.operation}: ${error.message}`);
      }
    }
  }
  await Promise.all([finished.finally(() => (running = false)), ...kinds.map(client)]);
  agent.destroy();
  return outcome;
}
