// Generates a TypeScript client from openapi.yaml, type-checks app.ts against it, and runs that in
// Chromium on a page whose origin is not the server's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { launchChromium } from "../chromium.js";
import { ROOT, startServer } from "../server.js";

const KEY = "a-key-for-this-test";
const MODULES = `${ROOT}tests/node_modules`;
const PAGE = '<!doctype html><script type="importmap">{"imports": {"openapi-fetch": "/openapi-fetch.js"}}</script>';

function runTool(folder, name, flags) {
  const { status, stdout, stderr } = spawnSync(`${MODULES}/.bin/${name}`, flags, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, `${name} failed:\n${stdout}${stderr}`);
}

function compileApp(folder) {
  symlinkSync(MODULES, `${folder}/node_modules`);
  copyFileSync(new URL("app.ts", import.meta.url), `${folder}/app.ts`);
  runTool(folder, "openapi-typescript", [`${ROOT}openapi.yaml`, "--output", "api.ts"]);
  const options = ["--strict", "--skipLibCheck", "--target", "es2022", "--moduleResolution", "bundler"];
  runTool(folder, "tsc", [...options, "app.ts"]);
  return readFileSync(`${folder}/app.js`);
}

async function serveSite(context, app) {
  const scripts = { "/app.js": app, "/openapi-fetch.js": readFileSync(`${MODULES}/openapi-fetch/dist/index.mjs`) };
  const site = createServer(({ url }, response) => {
    response.setHeader("Content-Type", scripts[url] ? "text/javascript" : "text/html");
    response.end(scripts[url] ?? PAGE);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  context.after(() => site.close());
  return `http://127.0.0.1:${site.address().port}`;
}

test("a generated client calls the server from another origin", async (context) => {
  const folder = mkdtempSync(`${tmpdir()}/puzzled-origin-`);
  context.after(() => rmSync(folder, { recursive: true }));
  const origin = await serveSite(context, compileApp(folder));

  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(origin, { timeout: 0 });

  writeFileSync(`${folder}/key`, KEY);
  async function playAgainst(allowedOrigin) {
    const server = await startServer({ flags: ["--api-key-file", `${folder}/key`, "--cors-origin", allowedOrigin] });
    const play = async ([url, key]) => (await import("/app.js")).play(url, key);
    return page.evaluate(play, [server.url, KEY]).finally(server.stop);
  }

  for (const allowedOrigin of ["*", origin]) {
    assert.deepEqual(await playAgainst(allowedOrigin), {
      solvable: "3 steps: RDR",
      unsolvable: "parity",
      invalid: "invalid_puzzle at /tiles",
      mazeIsSolved: true,
      picture: ["image/png", "solved"],
      wrongBoard: 422,
    });
  }
  await assert.rejects(playAgainst("http://localhost:5173"), /Failed to fetch/);
});
