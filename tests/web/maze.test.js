// What only mazes have: files, painting, the race, all paths, shapes and great size.
import assert from "node:assert/strict";
import { playground } from "./browser.js";

const RING = "S...\n.##.\n...G\n";

async function dropAndWait(visitor, contents, name = "maze.txt") {
  await visitor.drop(name, contents);
  return visitor.sees("Solved");
}

/** A PNG that is dark wherever the rows have a "#". */
async function pictureOf(page, rows) {
  const url = await page.evaluate((lines) => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: lines[0].length,
      height: lines.length,
    });
    const context = canvas.getContext("2d");
    lines.forEach((line, y) => [...line].forEach((cell, x) => cell === "#" && context.fillRect(x, y, 1, 1)));
    return canvas.toDataURL();
  }, rows);
  return Buffer.from(url.split(",")[1], "base64");
}

playground("mazes", (visit) => {
  visit("a dropped text opens, from any family's page", { at: "pegs" }, async (visitor, page) => {
    const savedOnWindows = Buffer.from(`\ufeff${RING.replaceAll("\n", "\r\n")}`, "utf16le");
    assert.equal((await dropAndWait(visitor, savedOnWindows)).steps, "5");
    assert.equal(new URL(page.url()).hash, "#maze");
    assert.deepEqual((await visitor.solve("maze")).sent.grid, ["....", ".##.", "...."]);
  });

  visit("a dropped PNG opens", {}, async (visitor, page) => {
    const picture = await pictureOf(page, ["#.###", "#...#", "###.#"]);
    assert.equal((await dropAndWait(visitor, picture, "maze.png")).steps, "4");
  });

  visit("a file that does not show its ends is given some", {}, async (visitor) => {
    assert.equal((await dropAndWait(visitor, "##.##\n.....\n##.##\n")).steps, "2");
  });

  visit("a file that is no maze is explained beside the button", {}, async (visitor, page) => {
    await visitor.choose("Open a maze…", "<b>notes</b>.txt", "S..\n.?.\n..G\n");
    await visitor.sees("That did not work");
    assert.match(await page.locator(".fields:has(.file) .fault").textContent(), /line 2, column 2: '\?'/);
    assert.match(await page.locator("#request").textContent(), /@<b>notes<\/b>\.txt/);
  });

  visit("walls are painted and ends dragged, by mouse and by keys", {}, async (visitor, page) => {
    await dropAndWait(visitor, "S....\n.....\n....G\n");
    await visitor.pickTool("Walls");
    await visitor.drag([0, 2], [2, 2]);
    await visitor.drag([2, 4], [0, 4]);
    const { sent } = await visitor.solve("maze");
    assert.deepEqual(
      [sent.grid, sent.goal],
      [
        ["..#..", "..#..", "..#.."],
        [0, 4],
      ],
    );
    await visitor.sees("No solution exists");
    assert.equal(await page.locator(".mark.at-fault").count(), 2);

    await visitor.board.focus();
    await visitor.keys("ArrowDown ArrowDown ArrowRight ArrowRight Space");
    await visitor.press("Solve");
    assert.equal((await visitor.sees("Solved")).steps, "8");
  });

  visit("the thread follows the mouse, winds back, and is graded", {}, async (visitor) => {
    await dropAndWait(visitor, "S.G\n.#.\n...\n");
    await visitor.press("Back to the start");
    await visitor.drag([0, 0], [0, 1], [0, 0], [2, 0]);
    assert.equal(await visitor.position(), 2);
    await visitor.drag([2, 0], [2, 2], [0, 2]);
    const notice = await visitor.sees("You solved it");
    assert.deepEqual([notice["your steps"], notice.best], ["6", "2"]);
  });

  visit("the searches spread side by side", {}, async (visitor, page) => {
    for (const [diagonal, second] of [
      ["Never", "Breadth first"],
      ["No corner cutting", "Dijkstra"],
    ]) {
      await visitor.fill({ "Diagonal steps": diagonal });
      await visitor.press("Compare searches");
      await visitor.sees("Four searches, one maze");
      assert.deepEqual(await page.locator(".race b").allTextContents(), [
        "Depth first",
        second,
        "A*",
        "Jump points",
      ]);
      assert.match(await page.locator(".race span").nth(2).textContent(), /\d+ cells · \d+ steps, optimal/);

      const atEnd = await visitor.inkedPixels();
      await visitor.field("Position").fill("5");
      const early = await visitor.inkedPixels();
      assert.ok(
        early.every((pixels, lane) => pixels > 0 && pixels < atEnd[lane]),
        `${early} against ${atEnd}`,
      );
      await visitor.press("Back to the maze");
      await visitor.sees("Ready");
    }
  });

  visit("all paths are counted, and paged past the first page", {}, async (visitor) => {
    await dropAndWait(visitor, "S..\n...\n..G\n");
    await visitor.press("All paths");
    const lengths = [];
    for (let path = 1; path <= 12; path++) {
      if (path > 1) await visitor.press("Next");
      lengths.push((await visitor.sees(`Path ${path} of 12`)).steps);
    }
    assert.equal(lengths.sort().join(""), "444444666688");
    assert.equal(await visitor.button("Next").getAttribute("aria-disabled"), "true");
    await visitor.press("Previous");
    await visitor.sees("Path 11 of 12");
  });

  visit("a shape is filled until it is removed", {}, async (visitor, page) => {
    const shape = await pictureOf(page, ["##..", "####"]);
    const shaped = await visitor.replyTo("maze/generate", () =>
      visitor.choose("Fill a shape…", "step.png", shape),
    );
    assert.deepEqual([shaped.grid.length, shaped.grid[0].length], [41, 81]);
    assert.match(shaped.grid[1], /^#\..{38}#{41}$/);
    await visitor.sees("A new puzzle");
    const plain = await visitor.replyTo("maze/generate", () => visitor.press("Remove"));
    assert.equal(plain.grid.length, 27);
  });

  visit(
    "a frame of a 500 by 500 maze draws only what is new",
    { reducedMotion: "no-preference" },
    async (visitor, page) => {
      await visitor.generate("maze", { Width: 500, Height: 500, "Time limit, ms": 60_000 });
      await page.evaluate(() => {
        window.calls = { lineTo: 0, drawImage: 0 };
        for (const name of Object.keys(window.calls)) {
          const original = CanvasRenderingContext2D.prototype[name];
          CanvasRenderingContext2D.prototype[name] = function (...values) {
            window.calls[name]++;
            return original.apply(this, values);
          };
        }
      });
      await visitor.fill({ Speed: "4×" });
      const { reply } = await visitor.solve("maze");
      await visitor.waitUntil(async () => (await visitor.position()) === reply.steps);
      const calls = await page.evaluate(() => window.calls);
      assert.ok(
        calls.lineTo >= reply.steps && calls.lineTo < 2 * reply.steps,
        `${calls.lineTo} for ${reply.steps} steps`,
      );
      assert.ok(calls.drawImage <= 1, "the walls were drawn again");
    },
  );
});
