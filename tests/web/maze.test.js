// Mazes: playing, painting, rules of movement, the race and all paths.
import assert from "node:assert/strict";
import { playground } from "./browser.js";
import { coloursAt, dragThrough, openSolved, pictureOf, post } from "./maze-helpers.js";

playground("mazes", (visit) => {
  visit("walls are painted and ends dragged, by mouse and by keys", {}, async (visitor, page) => {
    await openSolved(visitor, "S....\n.....\n....G\n");
    await visitor.pickTool("Walls");
    await visitor.drag([0, 2], [2, 2]);
    await visitor.drag([2, 4], [0, 4]);
    const { sent } = await visitor.solve("maze");
    assert.deepEqual(sent, { grid: ["..#..", "..#..", "..#.."], start: [0, 0], goal: [0, 4] });
    await visitor.sees("No solution exists");
    assert.equal(await page.locator(".mark.at-fault").count(), 2);

    await visitor.board.focus();
    await visitor.keys("ArrowDown ArrowDown ArrowRight ArrowRight Space");
    await visitor.press("Solve");
    assert.equal((await visitor.sees("Solved")).steps, "8");

    // On a large grid a mark is wider than its cell, and is taken by its edge.
    const grid = Array(121).fill(".".repeat(121));
    await openSolved(visitor, { grid, start: [20, 20], goal: [100, 100] }, "field.json");
    await visitor.pickTool("Walls");
    await dragThrough(page, [
      [21.9, 20.5],
      [41.9, 30.5],
    ]);
    assert.deepEqual((await visitor.solve("maze")).sent, { grid, start: [30, 40], goal: [100, 100] });
  });

  visit("the line follows the mouse, goes back, and is graded", {}, async (visitor) => {
    await openSolved(visitor, "S.G\n.#.\n...\n");
    await visitor.drag([0, 0], [0, 1], [0, 0], [2, 0]);
    assert.equal(await visitor.position(), 2);
    await visitor.drag([2, 0], [2, 2], [0, 2]);
    const notice = await visitor.sees("You solved it");
    assert.deepEqual([notice["your steps"], notice.best], ["6", "2"]);
  });

  visit("the best line with diagonals can be played by keys and by mouse", {}, async (visitor, page) => {
    await visitor.fill({ "Diagonal steps": "Always" });
    const rooms = "#####\n#S..#\n###.#\n#G..#\n#####\n";
    assert.equal((await openSolved(visitor, rooms)).steps, "4");
    await visitor.board.focus();
    await visitor.keys("ArrowRight KeyC KeyZ ArrowLeft");
    assert.match((await visitor.sees("You solved it")).detail, /Nobody can do better/);

    await openSolved(visitor, "S..\n...\n..G\n");
    // A hand never passes exactly through the corners.
    const nearlyDiagonal = [
      [0.6, 0.4],
      [2.6, 2.4],
    ];
    await dragThrough(page, nearlyDiagonal, 12);
    assert.equal((await visitor.sees("You solved it"))["your steps"], "2");
  });

  visit("terrain, a door and a portal are painted, played and sent", {}, async (visitor, page) => {
    await openSolved(visitor, ".S......\n######.G\n");
    await visitor.press("More tools");
    for (const [tool, ...cells] of [
      ["Water", [0, 2]],
      ["Sand", [0, 4], [0, 5]],
      ["Erase", [0, 5]],
      ["Door", [0, 3], [0, 0]],
      ["Portal", [0, 5], [0, 7]],
    ]) {
      await visitor.pickTool(tool);
      await visitor.drag(...cells);
    }
    const { sent, reply } = await visitor.solve("maze");
    assert.deepEqual(sent, {
      grid: ["..~.:...", "######.."],
      start: [0, 1],
      goal: [1, 7],
      terrain: { "~": 5, ":": 2 },
      doors: [{ cell: [0, 3], key: [0, 0] }],
      portals: [{ from: [0, 5], to: [0, 7], both_ways: true }],
    });
    assert.equal(reply.moves.join(""), "LRRRRRPD");
    await visitor.sees("Solved");

    await visitor.press("Back to the start");
    await visitor.board.focus();
    await visitor.keys("ArrowRight ArrowRight");
    assert.equal(await visitor.position(), 1, "the door is shut");
    await visitor.keys("ArrowLeft ArrowLeft ArrowRight");
    assert.equal(await visitor.position(), 2, "the way back from a key is no undoing");
    assert.equal(await page.locator(".door.done").count(), 1);
    await visitor.press("Hint");
    await visitor.sees("Hint: go right");
    await visitor.board.focus();
    await visitor.keys("ArrowRight ArrowRight ArrowRight ArrowRight Space ArrowDown");
    assert.match((await visitor.sees("You solved it")).detail, /Nobody can do better/);
  });

  visit("a unit has a range, a width, or hexagons to walk on", {}, async (visitor, page) => {
    const setRule = async (label, value) => {
      await visitor.fill({ [label]: value });
      await visitor.field(label).blur();
    };
    await openSolved(visitor, "S.#..\n.....\n..#G.\n..#..\n");
    await setRule("Unit’s range", 2);
    const tintAt = async (...points) =>
      (await coloursAt(page, "ink", points)).map(([, , , alpha]) => alpha > 0);
    await visitor.waitUntil(async () => (await tintAt([1.5, 1.5]))[0]);
    assert.deepEqual(await tintAt([0.5, 2.5], [1.5, 2.5]), [true, false]);
    await visitor.drag([0, 0], [3, 0]);
    assert.equal(await visitor.position(), 2);
    assert.equal((await visitor.solve("maze")).reply.reason, "too_far");

    await setRule("Unit’s range", "");
    await setRule("Unit size", 2);
    assert.equal((await visitor.solve("maze")).reply.reason, "disconnected");

    await setRule("Cells", "Hexagons, odd rows shifted");
    const { sent, reply } = await visitor.solve("maze");
    assert.deepEqual([sent.hex, sent.unit_size, reply.steps], ["odd_r", undefined, 4]);
    await visitor.sees("Solved");
    await visitor.press("Back to the start");
    await visitor.board.focus();
    await visitor.keys("KeyC ArrowRight ArrowRight KeyC");
    await visitor.sees("You solved it");
  });

  visit("the page's rules of movement agree with the server's", {}, async (_visitor, page) => {
    const grid = ["......", ".#.~..", "..:...", "....#.", ".#....", "......"];
    const base = { grid, terrain: { "~": 5, ":": 2 }, start: [2, 2], goal: [0, 5], max_cost: 30 };
    const signs = {
      doors: [{ cell: [2, 4], key: [3, 2] }],
      portals: [{ from: [2, 1], to: [4, 4], cost: 3, both_ways: true }],
      one_way: [{ cell: [1, 2], moves: ["DL", "UR"] }],
    };
    const mazes = [
      ...["odd_r", "even_r", "odd_q", "even_q"].map((hex) => ({ hex, turn_cost: 0.75, ...signs })),
      ...["no_corner_cutting", "no_squeezing", "always"].map((diagonal) => ({
        diagonal,
        wrap: true,
        ...signs,
      })),
      { unit_size: 2, diagonal: "no_squeezing", turn_cost: 1, facing: "U" },
    ].map((rules) => ({ ...base, via: [[5, 5]], ...rules }));

    // Seeded random walks, each with every move that the page refuses at its end.
    const walks = await page.evaluate(async (list) => {
      const { modelOf } = await import("./maze/rules/rules.js");
      let seed = 1;
      return list.flatMap((maze) =>
        [3, 9, 40].map((length) => {
          const { first, movesAt, after } = modelOf(maze);
          const moves = [];
          let state = first;
          for (let legal; moves.length < length; state = after(state, moves.at(-1))) {
            legal = movesAt(state.cell).filter((move) => after(state, move));
            if (legal.length === 0) break;
            moves.push(legal[(seed = (seed * 48271) % 2147483647) % legal.length]);
          }
          return { maze, moves, state, refused: movesAt(state.cell).filter((move) => !after(state, move)) };
        }),
      );
    }, mazes);
    assert.ok(walks.some(({ refused }) => refused.length > 0));
    for (const { maze, moves, state, refused } of walks) {
      const verify = async (line) => (await post(page, "verify", { ...maze, moves: line })).json();
      const reply = await verify(moves);
      const label = JSON.stringify({ maze, moves, reply });
      assert.ok(reply.valid && Math.abs(reply.cost - state.cost) < 1e-6, label);
      assert.deepEqual(reply.state.start, state.cell, label);
      for (const move of refused) {
        assert.equal((await verify([...moves, move])).valid, false, `${move} ${label}`);
      }
    }
  });

  visit("the searches that suit the rules spread side by side", {}, async (visitor, page) => {
    for (const [rule, headline, names] of [
      [{}, "Four", "Depth first,Breadth first,A*,Jump points"],
      [{ "Diagonal steps": "No corner cutting" }, "Four", "Depth first,Dijkstra,A*,Jump points"],
      [{ "Diagonal steps": "No squeezing" }, "Three", "Depth first,Dijkstra,A*"],
      [{ "Diagonal steps": "Always" }, "Three", "Depth first,Dijkstra,A*"],
      [{ Cells: "Hexagons, odd rows shifted" }, "Two", "Dijkstra,A*"],
    ]) {
      await visitor.fill(rule);
      await visitor.press("Compare searches");
      await visitor.sees(`${headline} searches, one maze`);
      assert.equal(String(await page.locator(".race b").allTextContents()), names);
    }
    assert.match(await page.locator(".race span").last().textContent(), /\d+ cells · \d+ steps, optimal/);
    const atEnd = await visitor.inkedPixels();
    await visitor.field("Position").fill("5");
    const early = await visitor.inkedPixels();
    assert.ok(
      early.every((pixels, lane) => pixels > 0 && pixels < atEnd[lane]),
      `${early} against ${atEnd}`,
    );
    await visitor.press("Back to the maze");
    await visitor.sees("Ready");
  });

  visit(
    "all paths are counted and paged, and the one shown is saved",
    { chromiumOnly: true },
    async (visitor, page) => {
      await openSolved(visitor, "S..\n...\n..G\n");
      await visitor.press("All paths");
      const lengths = [];
      for (let path = 1; path <= 12; path++) {
        if (path > 1) await visitor.press("Next");
        lengths.push((await visitor.sees(`Path ${path} of 12`)).steps);
      }
      assert.equal([...lengths].sort().join(""), "444444666688");
      assert.equal(await visitor.button("Next").getAttribute("aria-disabled"), "true");

      const [request] = await Promise.all([
        page.waitForRequest("**/v1/maze/draw"),
        page.waitForEvent("download"),
        visitor.press("Save SVG"),
      ]);
      assert.equal(request.postDataJSON().moves.join(""), "DDRUURDD");
      await visitor.press("Previous");
      await visitor.sees("Path 11 of 12");
    },
  );

  visit("a shape is filled until it is removed", { chromiumOnly: true }, async (visitor, page) => {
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
});
