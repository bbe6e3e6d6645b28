// What a person does and sees on the playground.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";

// Only a failing test waits this long.
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** Runs in the page, since Firefox shows its driver neither a request's body nor a reply's. */
function watchFor(op) {
  const isFirst = !window.watched;
  window.watched = { op };
  if (!isFirst) return;
  const send = window.fetch;
  window.fetch = async (url, options) => {
    const { watched } = window;
    const response = await send(url, options);
    if (new URL(url).pathname.endsWith(`/v1/${watched.op}`) && watched.reply === undefined) {
      Object.assign(watched, { body: options.body, reply: await response.clone().text() });
    }
    return response;
  };
}

function readNotice() {
  const textOf = (element) => element.textContent;
  const facts = [...document.querySelectorAll("#facts div")].map((fact) => [...fact.children].map(textOf));
  const [headline, detail] = [...document.querySelectorAll("#headline, #detail")].map(textOf);
  return { headline, detail, ...Object.fromEntries(facts) };
}

export class Visitor {
  constructor(page) {
    this.page = page;
    this.board = page.locator("#scene .board");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  pickTool(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  async openFamily(name) {
    await this.page.locator(`nav a[href="#${name}"]`).click();
    await this.page.locator(`nav a[href="#${name}"][aria-current]`).waitFor();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label);
      const isChoice = await field.evaluate((input) => {
        input.closest("details")?.setAttribute("open", "");
        return input.tagName === "SELECT";
      });
      if (isChoice) await field.selectOption({ label: value });
      else await field.fill(String(value));
    }
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Waits for the notice with this headline, and gives its detail and its facts by name. */
  async sees(headline) {
    const isIt = (text) => (typeof headline === "string" ? text === headline : headline.test(text));
    let notice;
    const look = async () => isIt((notice = await this.page.evaluate(readNotice)).headline);
    await this.waitUntil(look).catch(() =>
      assert.fail(`Expected "${headline}", but the notice says: ${JSON.stringify(notice)}`),
    );
    return notice;
  }

  /** The server's reply to the request that the action causes. */
  async textOf(op, action) {
    await this.page.evaluate(watchFor, op);
    await action();
    return this.waitUntil(() => this.page.evaluate(() => window.watched.reply));
  }

  async replyTo(op, action) {
    return JSON.parse(await this.textOf(op, action));
  }

  /** The fields of the request whose reply was last waited for. */
  async lastRequest() {
    return JSON.parse(await this.page.evaluate(() => window.watched.body));
  }

  async generate(family, values = {}) {
    await this.fill(values);
    const puzzle = await this.replyTo(`${family}/generate`, () => this.press("Generate"));
    await this.page.locator("#facts", { hasText: String(puzzle.about?.seed) }).waitFor();
    return puzzle;
  }

  /** Presses Solve, and gives the puzzle that was sent and the server's reply. */
  async solve(family) {
    const reply = await this.replyTo(`${family}/solve`, () => this.press("Solve"));
    return { sent: await this.lastRequest(), reply };
  }

  async position() {
    return Number(await this.field("Position").inputValue());
  }

  /** The middle of a cell of the grid on the board. */
  async pointOf([row, col]) {
    await this.board.scrollIntoViewIfNeeded();
    const { x, y, width } = await this.board.boundingBox();
    const pitch = width / (await this.board.evaluate((board) => board.style.getPropertyValue("--cols")));
    return [x + (col + 0.5) * pitch, y + (row + 0.5) * pitch];
  }

  async drag(first, ...rest) {
    const { mouse } = this.page;
    await mouse.move(...(await this.pointOf(first)));
    await mouse.down();
    for (const cell of rest) await mouse.move(...(await this.pointOf(cell)));
    await mouse.up();
  }

  async drop(name, contents) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], fileName));
        return transfer;
      },
      [name, [...Buffer.from(contents)]],
    );
    for (const type of ["dragover", "drop"]) await this.page.dispatchEvent("#stage", type, { dataTransfer });
  }

  async paste(text) {
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.keys("Control+v");
  }

  // Firefox does not tell its driver of a change of the fragment alone, so these two ask the page.

  address() {
    return this.page.evaluate(() => location.href);
  }

  follow(link) {
    return this.page.evaluate((href) => void (location.href = href), link);
  }

  /** Opens a link to the puzzle. */
  async open(family, puzzle) {
    const packed = deflateSync(JSON.stringify(puzzle)).toString("base64url");
    const before = await this.page.locator("#request").textContent();
    await this.follow(`#${family}/${packed}`);
    await this.waitUntil(async () => (await this.page.locator("#request").textContent()) !== before);
  }

  /** Plays peg jumps such as "4-1 13-4". */
  async jump(jumps) {
    for (const number of jumps.match(/\d+/g)) {
      await this.page.locator(`.hole[aria-label^="Hole ${number},"]`).dispatchEvent("click");
    }
  }

  async save(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return { name: download.suggestedFilename(), contents: await readFile(await download.path(), "latin1") };
  }

  async choose(label, name, contents) {
    const input = this.page.locator(".file", { hasText: label }).locator("input");
    await input.setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  async waitUntil(look, patience = PATIENCE_MS) {
    for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(20)) {
      const found = await look();
      if (found) return found;
    }
    assert.fail(`Never true: ${look}`);
  }

  async copy(label) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.page.locator("button", { hasText: label }).click();
    return this.waitUntil(() => this.page.evaluate(() => navigator.clipboard.readText()));
  }

  /** How many pixels of each board's line or search are drawn. */
  inkedPixels() {
    return this.page.locator("canvas.ink").evaluateAll((canvases) =>
      canvases.map((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).reduce((count, pixel) => count + (pixel ? 1 : 0), 0);
      }),
    );
  }
}
