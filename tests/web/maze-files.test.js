// Mazes from the user's files: texts, pictures and level editors' maps.
import assert from "node:assert/strict";
import { playground } from "./browser.js";
import { coloursAt, dragThrough, openSolved, pictureOf, post } from "./maze-helpers.js";

const PAPER = [240, 224, 176];

/** A JPEG of a maze on tinted paper, stored on its side as a phone does. Upright it is 300 by 400. */
async function photoOf(page, grid) {
  const url = await page.evaluate(
    ([rows, paper]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
      const context = canvas.getContext("2d");
      context.fillStyle = `rgb(${paper})`;
      context.fillRect(0, 0, 400, 300);
      context.setTransform(0, -20, 20, 0, 60, 250);
      context.fillStyle = "#222";
      const isWall = (row, col) => rows[row]?.[col] === "#";
      for (let row = 0; row < rows.length; row++) {
        for (let col = 0; col < rows[0].length; col++) {
          const [right, down] = [isWall(row, col + 1), isWall(row + 1, col)];
          if (isWall(row, col) && right) context.fillRect(col - 0.1, row - 0.1, 1.2, 0.2);
          if (isWall(row, col) && down) context.fillRect(col - 0.1, row - 0.1, 0.2, 1.2);
        }
      }
      return canvas.toDataURL("image/jpeg");
    },
    [grid, PAPER],
  );
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const turnRight =
    "ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(turnRight, "hex"), jpeg.subarray(2)]);
}

const layer = (name, tiles) => `<layer name="${name}"><data encoding="csv">${tiles}</data></layer>`;
const YARD = `<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
  ${layer("Ground", "1,1,1,1,1,1,1,1,1")}${layer("Trees, tall", "0,7,0,0,0,0,0,0,0")}
  ${layer("Rocks", "0,0,0,0,8,0,0,0,0")}
  <objectgroup><object name="Spawn" x="8" y="8"/><object name="Exit" x="40" y="8"/></objectgroup></map>`;

playground("mazes from files", (visit) => {
  visit("the ends that a file shows are kept, and any other is owned up to", {}, async (visitor, page) => {
    const reading = page.locator("#reading");
    await openSolved(visitor, "#######\n#.#S...\n#.#.#.#\n#...#.#\n#######\n");
    const { start, goal } = (await visitor.solve("maze")).sent;
    assert.deepEqual({ start, goal }, { start: [1, 3], goal: [1, 6] });
    assert.match(await reading.textContent(), /The goal is not clearly marked/);

    assert.equal((await openSolved(visitor, "##.##\n.....\n##.##\n")).steps, "2");
    assert.match(await reading.textContent(), /no start or goal, so the page placed them/);

    // The first edit takes that note away, and the drag goes on where it was.
    await openSolved(visitor, `${".".repeat(9)}\n`.repeat(30));
    await visitor.pickTool("Walls");
    await dragThrough(
      page,
      [
        [4.5, 1.5],
        [4.5, 28.5],
      ],
      5,
    );
    const column = (await visitor.solve("maze")).sent.grid.map((row) => row[4]);
    assert.equal(column.join(""), `.${"#".repeat(28)}.`);

    const pixels = await pictureOf(page, ["#.###", "#...#", "###.#"]);
    assert.equal((await openSolved(visitor, pixels, "maze.png")).steps, "4");
  });

  visit(
    "a photo shows its answer on itself, and can be played as a grid",
    { chromiumOnly: true },
    async (visitor, page) => {
      const maze = await (
        await post(page, "generate", { width: 5, height: 7, ends: "gaps", seed: 2 })
      ).json();
      const { path } = await (await post(page, "solve", maze)).json();
      await visitor.drop("photo.jpg", await photoOf(page, maze.grid));
      await visitor.sees("Solved");

      const pointOf = ([row, col]) => [50 + 20 * col, 60 + 20 * row];
      const isPaper = (colour) => PAPER.every((value, channel) => Math.abs(colour[channel] - value) < 12);
      await visitor.waitUntil(async () => isPaper((await coloursAt(page, "walls", [[10, 390]]))[0]));
      const rooms = maze.grid
        .flatMap((row, r) => [...row].map((_, c) => [r, c]))
        .filter(([r, c]) => r & c & 1);
      const around = (cell) =>
        [-8, -4, 0, 4, 8].flatMap((right, _, all) =>
          all.map((down) => [pointOf(cell)[0] + right, pointOf(cell)[1] + down]),
        );
      const ink = await coloursAt(page, "ink", rooms.flatMap(around));
      const inked = rooms.filter((_, index) =>
        ink.slice(25 * index, 25 * index + 25).some(([, , , alpha]) => alpha),
      );
      assert.deepEqual(
        inked.map(String).sort(),
        path
          .filter(([r, c]) => r & c & 1)
          .map(String)
          .sort(),
      );

      const [response] = await Promise.all([
        page.waitForResponse("**/v1/maze/draw"),
        visitor.press("Save PNG"),
      ]);
      const sent = response.request().postDataJSON();
      assert.deepEqual(
        [response.status(), sent.grid.slice(0, 15), sent.solution],
        [200, "data:image/jpeg", true],
      );

      await visitor.replyTo("maze/solve", () => visitor.press("Play it as a grid"));
      await visitor.button("Show the picture").waitFor();
      assert.deepEqual((await visitor.solve("maze")).sent.grid, maze.grid);
    },
  );

  visit("a Tiled map opens with a choice of wall layers", {}, async (visitor, page) => {
    assert.equal((await openSolved(visitor, YARD, "yard.tmx")).steps, "4");
    const box = (name) => page.getByRole("checkbox", { name });
    assert.ok(await box("Trees, tall").isChecked());
    for (const [name, steps] of [
      ["Rocks", 6],
      ["Trees, tall", 2],
      ["Rocks", 2],
    ]) {
      assert.equal((await visitor.replyTo("maze/solve", () => box(name).click())).steps, steps);
    }
    assert.deepEqual((await visitor.solve("maze")).sent.grid, ["...", "...", "..."]);
  });
});
