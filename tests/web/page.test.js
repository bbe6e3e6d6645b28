// What the families share: the player, limits, errors, cancelling, copying, links and downloads.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { playground } from "./browser.js";

const AsyncFunction = (async () => {}).constructor;

async function busyWorkers(page) {
  const metrics = await (await fetch(new URL("metrics", page.url()))).text();
  return Number(/^puzzled_workers_busy (\d+)/m.exec(metrics)[1]);
}

playground("the page", (visit) => {
  visit(
    "a solution plays, pauses, steps and speeds up",
    { at: "sliding", reducedMotion: "no-preference" },
    async (visitor, page) => {
      // The page's time then passes only when the test says so.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 3_600_000);
      const { reply } = await visitor.solve("sliding");
      await visitor.sees("Solved");
      await page.clock.runFor(1100);
      await visitor.press("Pause");
      await page.clock.runFor(1000);
      assert.equal(await visitor.position(), 4);

      for (const name of ["Step forward", "Step forward", "Step back"]) await visitor.press(name);
      assert.equal(await visitor.position(), 5);
      await visitor.fill({ Speed: "16×" });
      await visitor.press("Play");
      await page.clock.runFor(1000);
      assert.equal(await visitor.position(), reply.steps);
      assert.equal(await page.locator(".tile.home").count(), 15);
    },
  );

  visit("with reduced motion, nothing plays by itself", { at: "snake" }, async (visitor) => {
    await visitor.press("Solve");
    await visitor.sees("Solved");
    assert.equal(await visitor.button("Pause").count(), 0);
    assert.equal(await visitor.position(), 0);
  });

  visit(
    "a long search shows, and Cancel stops it on the server",
    { at: "sliding" },
    async (visitor, page) => {
      await visitor.generate("sliding", { Columns: 6, Rows: 6, Mode: "Optimal", "Time limit, ms": 60_000 });
      await visitor.press("Solve");
      await visitor.sees("Searching…");
      await visitor.waitUntil(async () => (await busyWorkers(page)) === 1);
      await visitor.press("Cancel");
      await visitor.sees("Cancelled");
      assert.equal(await page.locator(":focus").textContent(), "Solve");
      await visitor.waitUntil(async () => (await busyWorkers(page)) === 0, 40_000);
    },
  );

  visit("a solution without a proof says so", { at: "sliding" }, async (visitor) => {
    await visitor.generate("sliding", { Columns: 6, Rows: 6, Mode: "Fast", "Time limit, ms": 60_000 });
    const { reply } = await visitor.solve("sliding");
    const notice = await visitor.sees("Solved");
    assert.equal(notice.optimal, "Unproven");
    assert.ok(notice.detail.includes(`at least ${reply.lower_bound}`));
  });

  visit("giving up is not called unsolvable, and points at the limit", { at: "pegs" }, async (visitor) => {
    await visitor.fill({ Board: "Diamond, 41 holes", "Time limit, ms": 1 });
    await visitor.press("Solve");
    await visitor.sees("Out of time, with no answer either way");
    assert.equal(await visitor.field("Time limit, ms").getAttribute("aria-invalid"), "true");
  });

  visit("a refused field is marked, with its range", { at: "sliding" }, async (visitor, page) => {
    await visitor.fill({ Columns: 3, Rows: 3, "Moves from the goal": 99 });
    await visitor.press("Generate");
    await visitor.sees("That did not work");
    assert.equal(await visitor.field("Moves from the goal").getAttribute("aria-invalid"), "true");
    assert.match(await page.locator("#fault").textContent(), /31/);
    assert.equal(await page.locator("#reply-status").textContent(), "HTTP 422");
  });

  visit("an algorithm that does not suit is marked in the solver's form", {}, async (visitor) => {
    await visitor.fill({ "Diagonal steps": "Always", Algorithm: "Breadth first" });
    await visitor.press("Solve");
    await visitor.sees("That did not work");
    assert.equal(await visitor.field("Algorithm").getAttribute("aria-invalid"), "true");
  });

  visit(
    "it works behind a proxy's path prefix, and reports the proxy's errors",
    { chromiumOnly: "it rewrites addresses" },
    async (visitor, page) => {
      const strays = [];
      await page.route("**", (route) => {
        const url = route.request().url();
        if (!url.includes("/games/")) strays.push(url);
        if (url.endsWith("/generate")) return route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" });
        return route.continue({ url: url.replace("/games/", "/") });
      });
      await page.goto(new URL("/games/", page.url()).href);
      await visitor.sees("Ready");
      await visitor.press("Solve");
      await visitor.sees("Solved");
      await visitor.press("Generate");
      assert.equal((await visitor.sees("That did not work")).detail, "The server answered with HTTP 502.");
      assert.deepEqual(strays, []);
    },
  );

  visit("the copied curl and fetch make the same puzzle again", { at: "snake" }, async (visitor) => {
    const { about } = await visitor.generate("snake");
    const byCurl = JSON.parse(execFileSync("sh", ["-c", await visitor.copy("Copy as curl")]));
    const byFetch = await new AsyncFunction(`${await visitor.copy("Copy as fetch")} return reply;`)();
    assert.deepEqual([byCurl.about.id, byFetch.about.id], [about.id, about.id]);
  });

  visit("the curl of a maze too large for one argument runs", {}, async (visitor) => {
    await visitor.generate("maze", { Width: 200, Height: 200, "Time limit, ms": 60_000 });
    const { reply } = await visitor.solve("maze");
    const printed = execFileSync("sh", { input: await visitor.copy("Copy as curl"), maxBuffer: 1 << 26 });
    assert.equal(JSON.parse(printed).steps, reply.steps);
  });

  visit("a link restores each family's puzzle, and a damaged one says so", {}, async (visitor) => {
    let link;
    for (const family of ["maze", "sliding", "snake", "pegs"]) {
      await visitor.openFamily(family);
      await visitor.generate(family, family === "sliding" ? { Rows: 2 } : {});
      const { sent } = await visitor.solve(family);
      link = await visitor.copy("Copy link");
      await visitor.generate(family);
      await visitor.follow(link);
      await visitor.sees("Ready");
      assert.equal(await visitor.address(), link);
      assert.deepEqual((await visitor.solve(family)).sent, sent);
    }
    await visitor.follow(link.slice(0, -9));
    await visitor.sees("That link is damaged");
  });

  visit("each family is saved as SVG and as PNG", { chromiumOnly: "it takes downloads" }, async (visitor) => {
    for (const family of ["maze", "sliding", "snake", "pegs"]) {
      await visitor.openFamily(family);
      for (const [format, start] of Object.entries({ svg: /<svg /, png: /^\x89PNG/ })) {
        const { name, contents } = await visitor.save(`Save ${format.toUpperCase()}`);
        assert.equal(name, `${family}.${format}`);
        assert.match(contents, start);
      }
    }
  });
});
