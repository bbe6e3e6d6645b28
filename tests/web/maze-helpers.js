// What the tests of mazes share.

/** Drops a file, waits for its solution, and goes back to its start. */
export async function openSolved(visitor, contents, name = "maze.txt") {
  const text =
    typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents);
  await visitor.replyTo("maze/solve", () => visitor.drop(name, text));
  const notice = await visitor.sees("Solved");
  await visitor.press("Back to the start");
  return notice;
}

/** A PNG that is dark wherever the rows have a "#". */
export async function pictureOf(page, rows) {
  const url = await page.evaluate((lines) => {
    const size = { width: lines[0].length, height: lines.length };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const context = canvas.getContext("2d");
    lines.forEach((line, y) => [...line].forEach((cell, x) => cell === "#" && context.fillRect(x, y, 1, 1)));
    return canvas.toDataURL();
  }, rows);
  return Buffer.from(url.split(",")[1], "base64");
}

/** The part of the board that is on the screen, in cells, with the pixels of one. */
export function viewOf(page) {
  return page.locator("#scene .screen > svg").evaluate((marks) => {
    const { x, y, width, height } = marks.viewBox.baseVal;
    return { x, y, width, height, scale: marks.getBoundingClientRect().width / width };
  });
}

/** Where a point of the board is on the page, at any zoom. */
export function pixelsOf(page, points) {
  return page.locator("#scene .screen > svg").evaluate((marks, list) => {
    marks.scrollIntoView({ block: "nearest" });
    return list
      .map(([x, y]) => new DOMPoint(x, y).matrixTransform(marks.getScreenCTM()))
      .map(({ x, y }) => [x, y]);
  }, points);
}

/** Drags through points of the board. */
export async function dragThrough(page, points, steps = 1) {
  const [first, ...rest] = await pixelsOf(page, points);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const pixel of rest) await page.mouse.move(...pixel, { steps });
  await page.mouse.up();
}

/** The colour of a canvas, as [red, green, blue, alpha], at points of the board. */
export async function coloursAt(page, layer, points) {
  return page.locator(`#scene canvas.${layer}`).evaluate(
    (canvas, pixels) => {
      const { left, top } = canvas.getBoundingClientRect();
      const at = ([x, y]) => [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio];
      return pixels.map((pixel) => [...canvas.getContext("2d").getImageData(...at(pixel), 1, 1).data]);
    },
    await pixelsOf(page, points),
  );
}

/** Asks the page's server directly. */
export async function post(page, op, data) {
  return page.request.post(new URL(`/v1/maze/${op}`, page.url()).href, { data });
}
