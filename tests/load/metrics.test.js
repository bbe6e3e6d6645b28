import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";

import { ROOT } from "../http/server.js";
import { QUICK, serverFor } from "../http/service/support.js";

function promtool(input, ...command) {
  const { status, stdout, stderr } = spawnSync("promtool", command, { input, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
}

test("promtool accepts the metrics", async (t) => {
  const server = await serverFor(t);
  await server.api.post("sliding/solve", QUICK);
  const { body } = await server.api.get("/metrics");
  assert.match(body, /_bucket/);
  promtool(body, "check", "metrics");
});

test("promtool accepts the alerts", () => promtool("", "check", "rules", `${ROOT}server/deploy/alerts.yaml`));
