// Each family, from generating to solved: by the server, and by hand.
import assert from "node:assert/strict";
import { playground } from "./browser.js";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };

const hole = (page, number) => page.getByRole("button", { name: new RegExp(`^Hole ${number},`) });

const FAMILIES = {
  maze: {
    unit: "steps",
    size: { Width: 4, Height: 3 },
    // A key goes a whole room, which is two steps.
    play: (visitor, moves) =>
      visitor.keys(moves.flatMap((move, index) => (index % 2 ? [] : ARROWS[move])).join(" ")),
  },
  sliding: {
    unit: "moves",
    size: { Columns: 3, Rows: 3, "Moves from the goal": 8 },
    play: (visitor, moves) => visitor.keys(moves.map((move) => ARROWS[OPPOSITE[move]]).join(" ")),
  },
  snake: {
    unit: "steps",
    size: { Columns: 7, Rows: 6, Length: 4 },
    play: (visitor, moves) => visitor.keys(moves.map((move) => ARROWS[move]).join(" ")),
  },
  pegs: {
    unit: "jumps",
    size: { Board: "Triangle, 15 holes", "Pegs to generate": 4 },
    async play({ page }, moves) {
      for (const number of moves.flat()) await hole(page, number).press("Space");
    },
  },
};

playground("the families", (visit) => {
  for (const [family, { unit, size, play }] of Object.entries(FAMILIES)) {
    visit(`${family}: the first puzzle is solved, and a new one by hand`, { at: family }, async (visitor) => {
      await visitor.fill({ "Time limit, ms": 60_000 });
      const first = await visitor.solve(family);
      const notice = await visitor.sees("Solved");
      assert.equal(notice[unit], String(first.reply.steps));
      assert.equal(notice.optimal, "Proven");
      assert.match(notice.time, /^[\d.]+ [µm]?s$/);

      await visitor.generate(family, size);
      const { moves } = await visitor.replyTo(`${family}/solve`, () => visitor.press("Hint"));
      assert.match((await visitor.sees(/^Hint: /)).detail, new RegExp(` ${moves.length} more `));
      await visitor.board.focus();
      await play(visitor, moves);
      const grade = await visitor.sees("You solved it");
      assert.equal(grade[`your ${unit}`], String(moves.length));
      assert.match(grade.detail, /proven optimal/);
    });
  }

  visit(
    "sliding: typed tiles, a fault in them, and a wrong parity",
    { at: "sliding" },
    async (visitor, page) => {
      const type = async (tiles) => {
        await visitor.field("Tiles").fill(tiles);
        return visitor.replyTo("sliding/read", () => visitor.keys("Enter"));
      };
      await visitor.pickTool("Type");
      await type("1 2 2 x");
      await visitor.sees("That did not work");
      assert.equal(await page.locator(".typing .fault").textContent(), "Tile 2 is there twice.");
      assert.equal(await visitor.field("Tiles").getAttribute("aria-invalid"), "true");

      await type("2 1 3 x");
      await visitor.field("Tiles: 2 1, 3 blank").waitFor();
      assert.equal(await page.locator(".typing .fault").count(), 0);
      await visitor.press("Solve");
      await visitor.sees("No solution exists");

      await type("1 2 3 / x 4 5");
      await visitor.field("Tiles: 1 2 3, blank 4 5").waitFor();
      await visitor.pickTool("Play");
      await visitor.board.getByText("5").click();
      assert.equal((await visitor.sees("You solved it"))["your moves"], "2");
    },
  );

  visit("snake: laying the body, walls, the goal and the tail's rule", { at: "snake" }, async (visitor) => {
    await visitor.generate("snake", { Columns: 4, Rows: 3, Length: 1, "Wall density": "None" });
    await visitor.pickTool("Snake");
    await visitor.drag([0, 3], [2, 3]);
    await visitor.drag([0, 0], [0, 1], [1, 1], [1, 0]);
    await visitor.pickTool("Goal");
    await visitor.drag([2, 0]);
    await visitor.pickTool("Walls");
    await visitor.drag([0, 2], [2, 2]);

    const { sent } = await visitor.solve("snake");
    assert.deepEqual(sent, {
      grid: ["..#.", "..#.", "..#."],
      body: [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ],
      goal: [2, 0],
    });
    await visitor.sees("No solution exists");

    await visitor.fill({ "The tail’s cell": "Is free to enter" });
    await visitor.pickTool("Play");
    await visitor.drag([0, 0], [2, 0]);
    assert.equal((await visitor.sees("You solved it"))["your steps"], "2");
  });

  visit("pegs: picking a board and a hole, and long jumps", { at: "pegs" }, async (visitor, page) => {
    await visitor.fill({ Board: "Moving Pegs, 15 holes" });
    await visitor.pickTool("Hole");
    await hole(page, 1).click();
    const { sent } = await visitor.solve("pegs");
    assert.deepEqual([sent.board, sent.pegs.length, sent.pegs[0], sent.finish], ["moving_pegs", 14, 2, 1]);
    await visitor.sees("Solved");

    await hole(page, 11).click();
    await hole(page, 1).click();
    assert.equal(await page.locator(".hole.full").count(), 11);
    await visitor.keys("ArrowDown");
    assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Hole 2, empty/);
  });

  visit("pegs: the page and the server agree on every board", { at: "pegs" }, async (visitor, page) => {
    for (const board of await visitor.field("Board").locator("option").allTextContents()) {
      const puzzle = await visitor.generate("pegs", { Board: board, "Pegs to generate": 6 });
      assert.equal(await page.locator(".hole").count(), Number(/(\d+) holes/.exec(board)[1]));
      const { reply } = await visitor.solve("pegs");
      assert.equal((await visitor.sees("Solved")).jumps, String(puzzle.about.steps));
      await visitor.field("Position").fill(String(reply.steps));
      assert.equal(await page.locator(".hole.full").count(), 1, board);
    }
  });
});
