import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { metric, serverFor, untilMetric } from "../http/service/support.js";
import { runClients } from "./traffic.js";

const SECONDS = Number(process.env.SOAK_SECONDS ?? 600);
const CLIENTS = ["quick", "quick", "quick", "quick", "slow", "slow", "slow", "bad", "abandoned"];
const ROUNDS = 10;
const ALLOWED_GROWTH_MIB = 8;

test(`${SECONDS} s of mixed requests: no wrong or lost answer, and flat memory`, async (t) => {
  const server = await serverFor(t, "--tables", "default");
  await untilMetric(server, "puzzled_tables_complete", 1);
  const right = {};
  const atRest = [];
  for (let round = 0; round < ROUNDS; round++) {
    const outcome = await runClients(server.port, CLIENTS, sleep((SECONDS * 1000) / ROUNDS));
    assert.deepEqual(outcome.failures, []);
    for (const kind of new Set(CLIENTS)) right[kind] = (right[kind] ?? 0) + outcome.right[kind];
    await untilMetric(server, "puzzled_memory_used_bytes", 0);
    await sleep(1500); // freed memory goes back to the system once a second
    const mib = (await metric(server, "process_resident_memory_bytes")) / (1 << 20);
    atRest.push({ mib, files: readdirSync(`/proc/${server.process.pid}/fd`).length });
  }
  t.diagnostic(`right: ${JSON.stringify(right)}`);
  t.diagnostic(`MiB at rest after each round: ${atRest.map(({ mib }) => mib.toFixed(1)).join(" ")}`);
  assert.ok(Object.values(right).every((count) => count > 0));
  assert.ok(atRest.at(-1).mib < atRest[0].mib + ALLOWED_GROWTH_MIB, "memory grows");
  assert.ok(atRest.at(-1).files <= atRest[0].files + 2, "descriptors leak");
});
