// Follows the TypeScript recipe of docs/clients.md, type-checks its uses, and runs them in Chromium
// on a page whose origin is not the server's.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { launchChromium } from "../chromium.js";
import { createProject, recipeBlocks } from "../recipes.js";
import { startServer } from "../server.js";
import { startSession } from "../session.js";
import { mistakes } from "./mistakes.js";

const KEY = "a-key-for-this-test";
const TSC = "npx tsc --strict --skipLibCheck --target es2022 --module es2022 --moduleResolution bundler";

const { url } = await startSession();
const { folder, sh } = createProject("tests/node_modules");
const [client, example] = recipeBlocks("ts", url);
sh(recipeBlocks("sh", url)[0]);
writeFileSync(`${folder}/puzzled.ts`, client);
writeFileSync(`${folder}/example.ts`, example);
copyFileSync(new URL("app.ts", import.meta.url), `${folder}/app.ts`);
sh(`${TSC} app.ts example.ts`);

const site = createServer((request, response) => {
  const name = /^\/(app|example|puzzled)(\.js)?$/.exec(request.url)?.[1];
  response.setHeader("Content-Type", name ? "text/javascript" : "text/html");
  response.end(name ? readFileSync(`${folder}/${name}.js`) : "<!doctype html>");
});
await once(site.listen(0, "127.0.0.1"), "listening");
after(() => site.close());
const origin = `http://127.0.0.1:${site.address().port}`;

const browser = await launchChromium();
after(() => browser.close());
const page = await browser.newPage();
await page.goto(origin, { timeout: 0 });

test("a wrong field or value fails to compile, for every operation", () => {
  writeFileSync(`${folder}/mistakes.ts`, mistakes);
  sh(`${TSC} --noEmit mistakes.ts`);
});

test("the manual's example runs", async () => {
  const logged = await page.evaluate(async () => {
    const lines = [];
    console.log = (...values) => lines.push(values.join(" "));
    await import("/example.js");
    return lines;
  });
  assert.deepEqual(logged, ["3 R,D,R", "image/png"]);
});

test("the client calls the server from the origins that it allows", async () => {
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
      grid: { solved: true, firstRow: 1, lastColumn: 9 },
      tiling: { lastRoom: 3, reached: 3 },
      files: { steps: [4, 4, 4], picture: ["image/png", "solved"], read: "png", snake: ["L", "L"] },
      many: { items: ["3 steps: RDR", "invalid_field"], lines: 3, book: "%PDF" },
    });
  }
  await assert.rejects(playAgainst("http://localhost:5173"), /Failed to fetch/);
});
