// Mazes on the screen: zooming and panning, and the tilings.
import assert from "node:assert/strict";
import { playground } from "./browser.js";
import { coloursAt, dragThrough, openSolved, pixelsOf, post, viewOf } from "./maze-helpers.js";

const assertNear = (actual, wanted, slack) =>
  assert.ok(Math.abs(actual - wanted) <= slack, `${actual} is not within ${slack} of ${wanted}`);

/** The view after an action that changes it. */
async function viewAfter(visitor, page, action) {
  const before = JSON.stringify(await viewOf(page));
  await action();
  await visitor.waitUntil(async () => JSON.stringify(await viewOf(page)) !== before);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return viewOf(page);
}

/** Counts what is drawn from now on. */
function countDrawing(page) {
  return page.evaluate(() => {
    window.calls = { lineTo: 0, fillRect: 0, drawImage: 0 };
    for (const name of Object.keys(window.calls)) {
      const original = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...values) {
        window.calls[name]++;
        return original.apply(this, values);
      };
    }
  });
}

playground("the view of a maze", (visit) => {
  visit("a million rooms zoom and pan by wheel, drag and keys", {}, async (visitor, page) => {
    const { grid } = await visitor.generate("maze", { Width: 1000, Height: 1000, "Time limit, ms": 60_000 });
    await visitor.waitUntil(async () => (await viewOf(page)).scale > 7);
    assert.ok((await viewOf(page)).x < 1, "it opens close to its start");
    const whole = await viewAfter(visitor, page, () => visitor.press("Fit the board"));
    assert.ok(whole.height >= 2001);

    await countDrawing(page);
    const [anchor] = (await pixelsOf(page, [[700, 1200]])).map((pixel) => pixel.map(Math.round));
    await page.mouse.move(...anchor);
    await viewAfter(visitor, page, () => page.mouse.wheel(0, -250));
    assert.equal(await page.evaluate(() => window.calls.fillRect), 0, "a distant view is drawn cell by cell");
    const close = await viewAfter(visitor, page, () => page.mouse.wheel(0, -1250));
    assertNear(close.scale / whole.scale, 64, 0.1);
    const [after] = await pixelsOf(page, [[700, 1200]]);
    after.forEach((value, axis) => assertNear(value, anchor[axis], 64));

    const cells = Array.from({ length: 12 }, (_, index) => [1201, 694 + index]);
    const colours = await coloursAt(
      page,
      "walls",
      cells.map(([row, col]) => [col + 0.5, row + 0.5]),
    );
    assert.equal(colours.map(([, , , alpha]) => (alpha ? "#" : ".")).join(""), grid[1201].slice(694, 706));

    const drag = [
      [700, 1200],
      [705, 1200],
    ];
    const dragged = await viewAfter(visitor, page, () => dragThrough(page, drag));
    assertNear(dragged.x, close.x - 5, 0.2);
    assert.ok((await viewAfter(visitor, page, () => visitor.keys("Shift+ArrowDown"))).y > dragged.y);
    assertNear((await viewAfter(visitor, page, () => visitor.keys("-"))).scale, close.scale / 2, 0.01);
    assert.deepEqual(await viewAfter(visitor, page, () => visitor.keys("0")), whole);
  });

  visit("a replay draws only what is new", { reducedMotion: "no-preference" }, async (visitor, page) => {
    await visitor.generate("maze", { Width: 60, Height: 60 });
    await visitor.fill({ Speed: "16×" });
    await countDrawing(page);
    const { reply } = await visitor.solve("maze");
    await visitor.waitUntil(async () => (await visitor.position()) === reply.steps);
    const { lineTo, fillRect, drawImage } = await page.evaluate(() => window.calls);
    assert.ok(lineTo >= reply.steps && lineTo < 2 * reply.steps, `${lineTo} for ${reply.steps} steps`);
    assert.equal(fillRect + drawImage, 0, "the walls were drawn again");
  });

  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };
  visit("two fingers pinch, and paint nothing", phone, async (visitor, page) => {
    await openSolved(visitor, "S....\n.....\n.....\n.....\n....G\n");
    await visitor.pickTool("Walls");
    const [[x, y]] = await pixelsOf(page, [[2.5, 2.5]]);
    const whole = await viewOf(page);
    const pinch = () =>
      visitor.board.evaluate(
        (board, [clientX, clientY]) => {
          board.setPointerCapture = () => {}; // a made-up finger cannot be captured
          const touch = (type, pointerId, right) =>
            board.dispatchEvent(
              new PointerEvent(type, { pointerId, pointerType: "touch", clientX: clientX + right, clientY }),
            );
          for (const [type, reach] of Object.entries({ pointerdown: 40, pointermove: 60, pointerup: 60 })) {
            for (const side of [-1, 1]) touch(type, 10 + side, side * reach);
          }
        },
        [x, y],
      );
    assertNear((await viewAfter(visitor, page, pinch)).scale / whole.scale, 1.5, 0.01);
    assert.doesNotMatch((await visitor.solve("maze")).sent.grid.join(""), /#/);
  });

  visit("every tiling is generated, drawn, solved and played", {}, async (visitor, page) => {
    await visitor.fill({ Width: 5, Height: 4 });
    for (const Rooms of ["Hexagons", "Triangles", "Weave", "Circle"]) {
      const maze = await visitor.generate("maze", { Rooms, ...(Rooms === "Circle" && { Rings: 3 }) });
      const { tiling, width, height, rings, passages } = maze;
      const sameShape = { tiling, width, height, rings, include: ["centers"] };
      const { centers } = (await (await post(page, "generate", sameShape)).json()).about;

      // The server's centres show that the page has each room in its place.
      const middles = passages.map(([a, b]) =>
        centers[a].map((value, axis) => (value + centers[b][axis]) / 2),
      );
      const isWall = async (points) =>
        (await coloursAt(page, "walls", points)).map(([, , , alpha]) => alpha > 0);
      assert.ok(
        !(await isWall([...centers, ...middles])).includes(true),
        `${tiling}: a passage is walled up`,
      );

      const { reply } = await visitor.solve("maze");
      await visitor.sees("Solved");
      await visitor.press("Back to the start");
      await dragThrough(
        page,
        reply.path.map((room) => centers[room]),
      );
      assert.equal((await visitor.sees("You solved it"))["your steps"], String(reply.steps));
    }
  });

  visit("a tiling is played by keys, and its walls are edited", {}, async (visitor, page) => {
    const passages = [0, 1, 2].map((room) => [room, room + 1]);
    await openSolved(
      visitor,
      { tiling: "hex", width: 2, height: 2, passages, start: 0, goal: 3 },
      "hex.json",
    );
    await visitor.board.focus();
    await visitor.keys("ArrowRight ArrowDown ArrowRight");
    await visitor.sees("You solved it");

    await visitor.pickTool("Walls");
    const [one, two] = [
      [1.5, 0.58],
      [1, 1.44],
    ];
    assert.equal((await coloursAt(page, "walls", [[1.25, 1.01]]))[0][3], 0);
    await dragThrough(page, [one, two]);
    assert.equal((await coloursAt(page, "walls", [[1.25, 1.01]]))[0][3], 255);
    assert.equal((await visitor.solve("maze")).reply.reason, "disconnected");
  });
});
