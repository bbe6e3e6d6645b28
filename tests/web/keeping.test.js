// Puzzles coming in, being kept, and going out: files, links, undo, reloads and books.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { playground } from "./browser.js";

const RELEASED_LINKS = readFileSync(new URL("released-links.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

const SMALL_SNAKE = { grid: ["....", "....", "...."], body: [[0, 0]], goal: [2, 0] };

playground("opening and keeping", (visit) => {
  visit(
    "a file finds its family, whether dropped, pasted or chosen",
    { at: "pegs" },
    async (visitor, page) => {
      const opens = async (family, action) => {
        await visitor.replyTo(`${family}/solve`, action);
        const notice = await visitor.sees("Solved");
        assert.equal(new URL(await visitor.address()).hash, `#${family}`);
        return notice;
      };
      const savedOnWindows = Buffer.from("\ufeffS...\r\n.##.\r\n...G\r\n", "utf16le");
      assert.equal((await opens("maze", () => visitor.drop("maze.txt", savedOnWindows))).steps, "5");
      assert.equal((await opens("sliding", () => visitor.paste("1\t2\t3\n0\t4\t5\n"))).moves, "2");
      assert.equal((await opens("snake", () => visitor.paste(JSON.stringify(SMALL_SNAKE)))).steps, "2");
      const choose = () =>
        page
          .locator("#openers input")
          .setInputFiles({ name: "l.txt", mimeType: "text/plain", buffer: Buffer.from("oo.\n  o\n  .\n") });
      assert.equal((await opens("pegs", choose)).jumps, "2");
      assert.equal(await page.locator(".hole").count(), 5);
    },
  );

  visit("guesses are told, and each suggestion is a button", {}, async (visitor, page) => {
    const notes = page.locator("#reading");
    await visitor.drop("ones.csv", "1,0,1\n1,1,1\n1,0,1\n");
    await notes.getByText("are not clearly marked").waitFor();
    await visitor.replyTo("maze/solve", () => visitor.press("Read “1” as floor, “0” as wall"));
    assert.equal((await visitor.sees("Solved")).steps, "4");

    await visitor.drop("odd.txt", "S?.\n.?.\n..G\n");
    await visitor.press("Read “?” as wall");
    await notes.locator("p").waitFor({ state: "detached" });
    assert.deepEqual((await visitor.solve("maze")).sent.grid, [".#.", ".#.", "..."]);

    await visitor.drop("toy.txt", "   o\n  . o\n o o o\no o o o\n");
    await notes.getByText("taken for a triangle").waitFor();
    assert.equal((await visitor.sees("Solved")).jumps, "8");

    await visitor.drop("tiles.txt", "3\n1 2 3\n8 6 4\n7 0 5\n");
    await notes.getByText("left out of the board (line 1)").waitFor();
    await visitor.sees("No solution exists");
    await visitor.press("Aim for a spiral");
    assert.equal((await visitor.sees("Solved")).moves, "1");
    assert.equal(await visitor.field("Goal").inputValue(), "snail");
  });

  visit(
    "the page and the server agree on a spiral, and on a file's own goal",
    { at: "sliding" },
    async (visitor, page) => {
      await visitor.generate("sliding", { Goal: "A spiral", Columns: 4, Rows: 3, "Moves from the goal": 0 });
      assert.equal(await page.locator(".tile.home").count(), 11);
      assert.equal(await visitor.field("Goal").inputValue(), "snail");
      await visitor.drop("own.json", '{"tiles": "12/3x", "goal": "1x/32"}');
      assert.equal((await visitor.sees("Solved")).moves, "1");
      assert.equal(await visitor.field("Goal").inputValue(), "As in the file");
    },
  );

  visit(
    "a stroke is undone as one, and edits and moves survive a reload",
    { at: "snake" },
    async (visitor, page) => {
      const grid = async () => (await visitor.solve("snake")).sent.grid.join("/");
      await visitor.open("snake", SMALL_SNAKE);
      await visitor.pickTool("Walls");
      await visitor.drag([0, 1], [2, 1]);
      await visitor.drag([0, 3], [1, 3]);
      await visitor.pickTool("Play");
      await visitor.keys("ArrowDown");
      await page.reload();
      await visitor.sees("Your move");
      assert.equal(await grid(), ".#.#/.#.#/.#..");
      await visitor.press("Undo edit");
      assert.equal(await grid(), ".#../.#../.#..");
      await visitor.keys("Control+z");
      assert.equal(await grid(), "..../..../....");
      await visitor.press("Redo edit");
      assert.equal(await grid(), ".#../.#../.#..");
    },
  );

  visit("Back to a copied link keeps the game", { at: "sliding" }, async (visitor, page) => {
    await visitor.copy("Copy link");
    await visitor.keys("ArrowLeft ArrowUp");
    await visitor.openFamily("pegs");
    await page.evaluate(() => history.back());
    await visitor.sees("Your move");
    assert.equal(await visitor.position(), 2);
  });

  visit("the links of release 1.0.0 open", {}, async (visitor, page) => {
    for (const [fragment, steps] of RELEASED_LINKS) {
      await visitor.follow(fragment);
      await page.locator("#route", { hasText: fragment.match(/\w+/)[0] }).waitFor();
      await visitor.waitUntil(async () => (await visitor.button("Undo edit").count()) === 1);
      await visitor.fill({ "Time limit, ms": 60_000 });
      assert.equal((await visitor.solve(fragment.match(/\w+/)[0])).reply.steps, Number(steps));
    }
  });

  visit("every family has a difficulty, and a book that rises to it", {}, async (visitor, page) => {
    await page.getByText("Make a book").click();
    await visitor.fill({ Title: "1984", "Puzzles in it": 2, Order: "Easy to hard" });
    for (const family of ["maze", "sliding", "snake", "pegs"]) {
      await visitor.openFamily(family);
      await visitor.fill({ "Time limit, ms": 60_000 });
      assert.equal((await visitor.generate(family, { Difficulty: 3 })).about.difficulty, 3);
      assert.match(await visitor.textOf("book", () => visitor.press("Save PDF")), /^%PDF/);
      const [{ generate, last, count }] = (await visitor.lastRequest()).sections;
      assert.deepEqual([generate.difficulty, last.difficulty, count], [1, 3, 2]);
    }
  });
});
