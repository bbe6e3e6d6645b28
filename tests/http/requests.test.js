// The ways in which one request may be written.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PUZZLES, startSession, withoutMeasurements } from "./session.js";

const { answer, refusal } = await startSession();

const OPEN = ["...", "...", "..."];
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** Each `[operation, body]` must get the answer of the first. */
async function assertAlike(...requests) {
  const replies = [];
  for (const request of requests) replies.push(withoutMeasurements(await answer(...request)));
  replies.forEach((reply, index) => assert.deepEqual(reply, replies[0], JSON.stringify(requests[index])));
}

const assertBodiesAlike = (operation, bodies) => assertAlike(...bodies.map((body) => [operation, body]));

test("Content-Type never decides", async () => {
  const types = ["application/json", "application/x-www-form-urlencoded", "multipart/form-data", "image/png"];
  for (const body of [PUZZLES.sliding.fields, PUZZLES.sliding.fields.tiles]) {
    await assertAlike(...types.map((type) => ["sliding/solve", body, { headers: { "Content-Type": type } }]));
  }
});

test("a body that is no object is the puzzle itself", async () => {
  const { grid } = PUZZLES.maze.fields;
  await assertBodiesAlike("maze/solve", [{ grid }, grid, grid.join("\n")]);
  await assertBodiesAlike("sliding/solve", [{ tiles: "123x46758" }, "123x46758", [1, 2, 3, 0, 4, 6, 7, 5, 8]]);
  await assertBodiesAlike("pegs/solve", [{ layout: ["oo.", "..o"] }, "oo.\n..o\n"]);
  await assertAlike(["snake/solve", { grid: OPEN, body: [[2, 2]] }], ["snake/solve?body=[[2,2]]", OPEN.join("\n")]);
});

test("a PNG is a grid", async () => {
  const onePixelACell = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAMAAAADCAAAAABzQ+pjAAAAEUlEQVR4nGP4/5+BgQGM/wMAHe4E/K3Gnq8AAAAASUVORK5CYII=",
    "base64",
  );
  await assertBodiesAlike("maze/solve?include=grid,path", [["..#", "#.#", "#.."], onePixelACell]);
  await refusal("sliding/solve", onePixelACell, { code: "invalid_text", detail: /PNG/ });
});

test("text may be saved in any encoding, with any line ends", async () => {
  const texts = [
    ["maze/solve", "S.█\n█.█\n█.G"],
    ["maze/solve", '{\n"grid": ["S.█", "█.G"]\n}'],
    ["sliding/solve", "1 2 3\nx 4 6\n7 5 8"],
    ["snake/solve?body=[[1,1]]", "..\n.."],
    ["pegs/solve", "oo.\n..o"],
    ["sliding/judge", "1 2 3 x 4 6 7 5 8\n1 2 3 4 5 6 7 x 8"],
    ["snake/judge", "2 2 2\n1 2\n1 1\n0\n0 0 0"],
    ["pegs/judge", "1\n5"],
  ];
  for (const [operation, text] of texts) {
    const windows = `${text}\n`.replaceAll("\n", "\r\n");
    const lineEnds = [windows, text.replaceAll("\n", "\r"), `\n\n${text}\n\n`];
    const encodings = [`\ufeff${windows}`, utf16(windows), utf16(text).swap16()];
    await assertBodiesAlike(operation, [text, ...lineEnds, ...encodings]);
  }
});

test("an empty row in a list is never dropped", async () => {
  await refusal("maze/solve", { grid: ["..", "..", ""] }, { status: 422, pointer: "/grid/2" });
});

test("a field in the query wins over the body's", async () => {
  await assertAlike(
    ["maze/solve", { grid: OPEN, start: [0, 2], include: ["path", "text"] }],
    ["maze/solve?start=0,2&include=path,text", { grid: OPEN, start: [1, 1], include: [] }],
    ['maze/solve?start=[0,2]&include=["path","text"]', { grid: OPEN }],
    [`maze/solve?${new URLSearchParams({ grid: OPEN.join("\n"), start: "0, 2", include: "path, text" })}`],
  );
  const symbols = encodeURIComponent('{"wall":"W","open":"O"}');
  assert.equal((await answer(`maze/solve?symbols=${symbols}`, "OO\nWO\n")).steps, 2);
});

test("an empty body will do for generate, or beside a query", async () => {
  await assertAlike(["pegs/solve", { hole: 5 }], ["pegs/solve?hole=5"]);
  assert.equal((await answer("sliding/generate")).tiles.length, 3);
  await refusal("pegs/solve", "", { status: 400, code: "empty_body" });
});

test("case, number spelling and null make no difference", async () => {
  await assertBodiesAlike("maze/solve", ["dfs", "DFS", "Dfs"].map((algorithm) => ({ grid: OPEN, algorithm })));
  await assertBodiesAlike("pegs/solve", [{ hole: 5 }, '{"hole": 5.0}', { hole: "5" }, { hole: 5, board: null }]);
});

test("moves may be letters, words or compass points", async () => {
  const spellings = [["R", "D", "R"], "RDR", "r d r", "right, down, right", "east S e", ["right", "south", "R"]];
  await assertBodiesAlike("sliding/verify", spellings.map((moves) => ({ ...PUZZLES.sliding.fields, moves })));
});

test("a token is one step where diagonals are allowed, and a step a letter elsewhere", async () => {
  const stepsOf = async (moves, diagonal) => (await answer("maze/verify", { grid: OPEN, moves, diagonal })).steps;
  assert.equal(await stepsOf("DR DR", "always"), 2);
  assert.equal(await stepsOf("DR DR", "never"), 4);
  assert.equal(await stepsOf(["DR", "DR"], "never"), 0);
});

test("an empty include leaves the counts", async () => {
  for (const [family, { fields, moves }] of Object.entries(PUZZLES)) {
    const reply = await answer(`${family}/solve`, { ...fields, include: [] });
    assert.equal(reply.steps, moves.length);
    assert.ok(!("moves" in reply || "path" in reply), family);
  }
});
