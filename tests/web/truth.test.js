// What the page says is true of what it shows, under the puzzle's own rules and in its own words.
import assert from "node:assert/strict";
import { playground } from "./browser.js";

const holes = (count, empty) =>
  Array.from({ length: count }, (_, index) => index + 1).filter((hole) => hole !== empty);
const rowsOf = (text) => text.split("/").map((row) => row.split(" ").map(Number));

const TRIANGLE = { board: "triangle5", pegs: holes(15, 1), finish: "anywhere", jumps: "single" };
const DEAD_END = "4-1 13-4 10-8 7-9 6-13 1-6";
const TWO_MOVES = { tiles: rowsOf("1 2 3/0 4 5") };

playground("what is shown follows the game", (visit) => {
  visit("a game with no move left says so, until a step back", { at: "pegs" }, async (visitor) => {
    await visitor.open("pegs", TRIANGLE);
    await visitor.jump(DEAD_END);
    await visitor.sees("No moves are left");
    await visitor.press("Step back");
    await visitor.sees("Your move");

    const body = [
      [0, 1],
      [0, 2],
    ];
    await visitor.open("snake", { grid: ["...", "##."], body, goal: [1, 2] });
    await visitor.keys("ArrowLeft");
    await visitor.sees("No moves are left");
  });

  visit("a hint and a win hold for their position only", { at: "sliding" }, async (visitor, page) => {
    await visitor.open("sliding", TWO_MOVES);
    await visitor.keys("ArrowLeft");
    await visitor.press("Hint");
    await visitor.sees("Hint: slide 5 left");
    await visitor.press("Step back");
    await visitor.sees("Ready");
    assert.equal(await page.locator(".hinted").count(), 0);

    await visitor.keys("ArrowLeft ArrowLeft");
    await visitor.sees("You solved it");
    await visitor.press("Step back");
    await visitor.sees("Your move");
    await visitor.press("Step forward");
    await visitor.sees("You solved it");
  });

  visit("rewinding drops a hint that is on its way", { at: "sliding" }, async (visitor, page) => {
    await visitor.generate("sliding", { Columns: 6, Rows: 6, Mode: "Optimal", "Time limit, ms": 60_000 });
    await visitor.board.focus();
    await visitor.keys("ArrowLeft ArrowRight");
    await visitor.press("Hint");
    await visitor.sees("Looking for a hint…");
    await visitor.press("Back to the start");
    await visitor.sees("Ready");
    assert.equal(await page.locator(".clock").count(), 0);
  });

  visit("the solver's moves are not the player's", { at: "sliding" }, async (visitor) => {
    await visitor.open("sliding", TWO_MOVES);
    await visitor.press("Solve");
    await visitor.sees("Solved");
    await visitor.press("Step forward");
    await visitor.board.getByText("5").click();
    assert.equal((await visitor.sees("Finished with help")).detail, "The solver made 1 of the 2 moves.");
  });

  visit("tiles count as soon as they are typed, and keep their rows", { at: "sliding" }, async (visitor) => {
    await visitor.pickTool("Type");
    await visitor.field("Tiles").fill("1 2 3 / 4 x 5");
    assert.deepEqual((await visitor.solve("sliding")).sent.tiles, rowsOf("1 2 3/4 0 5"));
    await visitor.sees("Solved");

    await visitor.pickTool("Type");
    await visitor.field("Tiles").selectText();
    await visitor.paste("1 2 3 4 5 6 7 8\n9 10 11 12 13 14 x 15");
    await visitor.pickTool("Play");
    await visitor.field("Tiles: 1 2 3 4 5 6 7 8, 9 10 11 12 13 14 blank 15").waitFor();
  });

  visit("a saved picture has the moves that are shown", { at: "sliding" }, async (visitor) => {
    await visitor.open("sliding", TWO_MOVES);
    await visitor.press("Solve");
    await visitor.sees("Solved");
    await visitor.press("Step forward");
    await visitor.textOf("sliding/draw", () => visitor.press("Save SVG"));
    assert.deepEqual((await visitor.lastRequest()).moves, ["R"]);

    await visitor.open("maze", { grid: ["..", ".."], start: [0, 0], goal: [1, 1] });
    await visitor.press("All paths");
    await visitor.sees("Path 1 of 2");
    await visitor.textOf("maze/draw", () => visitor.press("Save SVG"));
    await visitor.press("Next");
    await visitor.sees("Path 2 of 2");
  });

  visit(
    "arrows move the piece on a fresh page, after a button and after a tool",
    { at: "sliding" },
    async (visitor) => {
      await visitor.keys("ArrowLeft");
      assert.equal(await visitor.position(), 1);
      await visitor.press("Hint");
      await visitor.keys("ArrowUp");
      assert.equal(await visitor.position(), 2);
      await visitor.pickTool("Type");
      await visitor.pickTool("Play");
      await visitor.keys("ArrowLeft");
      assert.equal(await visitor.position(), 1);
    },
  );

  // Every request carries the rules.

  visit("a win is graded by sweeps where they count", { at: "pegs" }, async (visitor) => {
    await visitor.open("pegs", TRIANGLE);
    const { moves, sweeps } = (await visitor.solve("pegs")).reply;
    await visitor.sees("Solved");
    await visitor.fill({ Fewest: "Sweeps" });
    await visitor.jump(String(moves));
    const grade = await visitor.sees("You solved it");
    assert.deepEqual([grade["your sweeps"], grade.best], [String(sweeps), "10"]);
    assert.ok(sweeps > 10);
    assert.equal(grade.detail, "There is a better way.");
  });

  visit("Generate and links keep every rule", {}, async (visitor) => {
    const choices = {
      sliding: [{ Goal: "Gap first" }, { goal: "blank_first" }],
      snake: [{ "The tail’s cell": "Is free to enter" }, { tail: "vacates" }],
      pegs: [
        { "A jump takes": "A line of pegs", Fewest: "Sweeps" },
        { jumps: "long", minimize: "sweeps" },
      ],
    };
    for (const [family, [choice, rules]] of Object.entries(choices)) {
      const assertKept = (sent) => assert.deepEqual(sent, { ...sent, ...rules });
      await visitor.openFamily(family);
      await visitor.fill(choice);
      await visitor.generate(family, { Difficulty: 2 });
      assertKept(await visitor.lastRequest());
      const link = await visitor.copy("Copy link");
      await visitor.keys("Control+z Control+z Control+z");
      await visitor.sees("Ready");
      await visitor.follow(link);
      await visitor.waitUntil(
        async () => (await visitor.button("Redo edit").getAttribute("aria-disabled")) === "true",
      );
      await visitor.replyTo(`${family}/solve`, () => visitor.press("Hint"));
      assertKept(await visitor.lastRequest());
    }
  });

  visit("the hints lead to the goal where none is optimal", { at: "sliding" }, async (visitor, page) => {
    await visitor.open("sliding", {
      tiles: rowsOf("21 13 2 5 7/8 0 6 10 19/16 18 14 12 24/4 3 23 22 15/17 1 11 20 9"),
    });
    const { steps } = await visitor.replyTo("sliding/solve", () => visitor.press("Hint"));
    await visitor.sees(/^Hint: /);
    // In the page, since a round trip for each of some 150 moves would take long.
    await page.evaluate(async (count) => {
      for (let move = 0; move < count; move++) {
        document.querySelector(".hinted").click();
        if (move < count - 1) document.querySelector("#hint").click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, steps);
    assert.equal(await page.locator(".tile.home").count(), 24);
  });

  // The page speaks for itself.

  visit("refusals are in the page's own words", { at: "sliding" }, async (visitor, page) => {
    const refusalOf = async (op, action) => {
      await visitor.replyTo(op, action);
      return (await visitor.sees("That did not work")).detail;
    };
    await visitor.fill({ "Moves from the goal": 9, Difficulty: 3 });
    assert.equal(
      await refusalOf("sliding/generate", () => visitor.press("Generate")),
      "“Moves from the goal” and “Difficulty” cannot be set together.",
    );
    await visitor.fill({ "Time limit, ms": 99_000_000 });
    assert.equal(
      await refusalOf("sliding/solve", () => visitor.press("Solve")),
      "“Time limit, ms” must be from 1 to 60,000 here.",
    );
    await visitor.openFamily("maze");
    for (const [contents, words] of Object.entries({
      "S..G": "A board needs a line for each row, and that is a single line.",
      "S..\n.?.\n..G": "It is not clear what “?” stands for. See line 2, column 2.",
      "S..\n.\n..G": "The rows are not all equally long. See line 2.",
      "%PDF-1.4 ": "PDF files cannot be opened here. Save the puzzle as a picture or as text.",
    })) {
      assert.equal(await refusalOf("maze/read", () => visitor.drop("<b>.txt", contents)), words);
      assert.match(await page.locator("#request").textContent(), /maze\/read.*@<b>\.txt/s);
    }
  });

  // The coach.

  visit("the first mistake is found, and the fewest pegs", { at: "pegs" }, async (visitor, page) => {
    await visitor.open("pegs", TRIANGLE);
    await visitor.jump("4-1");
    await visitor.press("Check my moves");
    await visitor.sees("No mistake");
    await visitor.jump(DEAD_END.slice(4));
    const { first_mistake: index } = await visitor.replyTo("pegs/verify", () =>
      visitor.press("Check my moves"),
    );
    await visitor.sees(`The first mistake was jump ${index + 1}`);
    assert.equal(await visitor.position(), index);

    await visitor.press("Step forward");
    await visitor.press("Hint");
    await visitor.sees("No way on from here");
    await page.locator("#notice").getByText("Leave the fewest pegs").click();
    const { jumps } = await visitor.sees(/^[2-9] pegs left$/);
    await visitor.field("Position").fill(jumps);
    await visitor.sees(`${await page.locator(".hole.full").count()} pegs left`);
  });

  visit("the row-by-row method names its stages", { at: "sliding" }, async (visitor) => {
    await visitor.open("sliding", { tiles: rowsOf("4 1 3/7 2 6/5 8 0") });
    await visitor.press("Learn it row by row");
    assert.equal((await visitor.sees("Solved")).detail, "Stage 1 of 3: row 1.");
    await visitor.field("Position").fill("6");
    assert.equal((await visitor.sees("Solved")).detail, "Stage 3 of 3: the last three tiles.");
    await visitor.press("Back to the start");
    await visitor.press("Hint");
    assert.match((await visitor.sees("Hint: slide 8 right")).detail, /Stage 1 of 3/);
  });
});
