// Books and single PDFs, as Poppler reads and paints them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { PUZZLES, startSession } from "./session.js";

const { post, answer, refusal } = await startSession();

async function pdfOf(operation, fields) {
  const reply = await post(operation, { ...fields, time_limit_ms: 60000 });
  assert.equal(reply.mediaType, "application/pdf", reply.body.detail);
  return reply.bytes;
}

function poppler(pdf, program, ...options) {
  const output = program === "pdftotext" ? ["-"] : [];
  const { stdout, stderr, status } = spawnSync(program, [...options, "-", ...output], { input: pdf, maxBuffer: 1 << 28 });
  assert.deepEqual([status, String(stderr)], [0, ""]);
  return stdout;
}

const textOfPages = (pdf) =>
  String(poppler(pdf, "pdftotext", "-raw")).split("\f").slice(0, -1).map((page) => page.split(/\s+/).join(" "));

/** Each page's ink, as its bounds in millimetres, and whether any of it has a colour. */
function inkOfPages(pdf) {
  const pages = [];
  for (let rest = poppler(pdf, "pdftoppm", "-r", "50.8"); rest.length > 0; ) {
    const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(rest.toString("latin1", 0, 30));
    const ink = { left: Infinity, right: 0, top: Infinity, bottom: 0, hasColor: false };
    for (let index = 0, at = header.length; index < width * height; index++, at += 3) {
      if (rest[at] > 200) continue;
      const [x, y] = [(index % width) / 2, Math.floor(index / width) / 2];
      Object.assign(ink, { left: Math.min(ink.left, x), right: Math.max(ink.right, x), top: Math.min(ink.top, y), bottom: y });
      ink.hasColor ||= rest[at] !== rest[at + 1] || rest[at] !== rest[at + 2];
    }
    pages.push(ink);
    rest = rest.subarray(header.length + 3 * width * height);
  }
  return pages;
}

const SECTIONS = [
  { family: "maze", title: "Λαβύρινθοι", count: 3, generate: { width: 5, height: 9, ends: "gaps" }, last: { width: 20 } },
  { family: "sliding", title: "Пятнашки", count: 1, generate: { steps: 3, goal: "blank_first" } },
  { family: "snake", count: 1 },
  { family: "pegs", puzzles: [{ board: "triangle5", hole: 1 }] },
];

test("a book has its title, its numbered puzzles and their answers, as text", async () => {
  const title = "Žaidimų knyga (Ω) \\ <Ж>";
  const pdf = await pdfOf("book", { title, seed: 77, per_page: 2, sections: SECTIONS });
  const pages = textOfPages(pdf);
  assert.ok(pages[0].includes(title) && pages[0].includes("Seed 77"), pages[0]);
  assert.deepEqual(
    pages.map((page) => [...page.matchAll(/(?<=[PA])(?:uzzle|nswer) (\d)/g)].map(([, number]) => number).join("")),
    ["", "12", "3", "4", "5", "6", "1234", "56"],
  );
  assert.match(pages[1], /^2 Λαβύρινθοι Find the way/);
  assert.match(pages[3], /^4 Пятнашки Slide tiles .* Goal/);
  assert.match(String(poppler(pdf, "pdffonts")), /DejaVuSans .* yes yes yes/);
  assert.equal(pdf.toString("latin1").match(/\/Dest \[/g).length, 1 + 2 + 6 + 1);
  assert.deepEqual(await pdfOf("book", { title, seed: 77, per_page: 2, sections: SECTIONS }), pdf);
});

test("on any paper, every page has ink, in one colour, and none in the margins or the gutter", async () => {
  const title = "W".repeat(60) + " and a long title".repeat(8);
  const sections = SECTIONS.map((section) => ({ ...section, title }));
  for (const [width, height, perPage] of [[148, 210, 1], [200, 100, 4], [80, 70, 6]]) {
    const fields = { paper: `${width}x${height}mm`, margin_mm: 10, gutter_mm: 8, per_page: perPage, answers_per_page: 6 };
    inkOfPages(await pdfOf("book", { ...fields, title, seed: 1, sections })).forEach((ink, index) => {
      const [left, right] = index % 2 ? [10, 18] : [18, 10];
      const isInside = ink.left >= left && ink.right < width - right && ink.top >= 10 && ink.bottom < height - 10;
      assert.ok(ink.right > ink.left && isInside && !ink.hasColor, `${fields.paper}, page ${index + 1}: ${JSON.stringify(ink)}`);
    });
  }
});

test("an answer too long for its place goes on in the next, and loses no move", async () => {
  const puzzle = { ...(await answer("sliding/generate", { rows: 6, cols: 6, seed: 1 })), mode: "fast" };
  const { instructions } = await answer("sliding/solve", { ...puzzle, include: ["instructions"] });
  const pdf = await pdfOf("book", { paper: "a5", answers_per_page: 6, sections: [{ family: "sliding", puzzles: [puzzle] }] });
  const text = textOfPages(pdf).slice(2).join(" ");
  assert.match(text, /Answer 1, continued/);
  assert.deepEqual(text.match(/Slide \d+ \w+\./g), instructions);
});

test("every family draws as a PDF of one page, whose title is text", async () => {
  for (const [family, { fields }] of Object.entries(PUZZLES)) {
    const pages = textOfPages(await pdfOf(`${family}/draw`, { ...fields, format: "pdf", solution: true, title: "Rätsel (1)" }));
    assert.ok(pages.length === 1 && pages[0].includes("Rätsel (1)"), pages[0]);
    await refusal(`${family}/draw`, { ...fields, format: "pdf", title: "迷" }, { pointer: "/title", detail: /'迷'/ });
  }
});
