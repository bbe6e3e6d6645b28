// `--lines`, and streams in a shell.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY } from "../server.js";
import { jsonLines, shellFor } from "./shell.js";

test("replies keep the order of their lines, across many reads and rounds", (t) => {
  const { sh } = shellFor(t);
  const puzzles = sh("puzzled sliding generate --count 6000 --seed 1").out;
  const { status, out } = sh("puzzled sliding solve --lines", puzzles);
  assert.equal(status, 0);
  assert.deepEqual(jsonLines(out).map(({ steps }) => steps), jsonLines(puzzles).map(({ about }) => about.steps));
});

test("a bad line gives its problem, and the status is the highest met", (t) => {
  const { sh } = shellFor(t);
  const run = (...lines) => sh("puzzled sliding solve --lines", lines.join("\n"));
  assert.deepEqual([run().status, run().out], [0, ""]);
  assert.equal(run("213x46758", "123x46758").status, 1);
  const { status, out, err } = run("213x46758", "1 2 3", "", "123x46758");
  assert.deepEqual([status, jsonLines(out).map((reply) => reply.status)], [2, ["unsolvable", 422, 400, "solved"]]);
  assert.match(err, /2 of 4 lines .* line 2/);
  assert.equal(JSON.parse(sh("puzzled maze generate --lines", '{"count":2}').out).code, "unsuitable_option");
});

test("the lines read the same however the file was saved", (t) => {
  const { sh } = shellFor(t);
  const lines = ["123x46758", '{"tiles":"1234x6758","about":"\u0a0a\u010a"}', "12345678x"];
  const little = Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le");
  const saved = [lines.join("\n"), `\ufeff${lines.join("\r\n")}\r\n`, `${lines.join("\r")}\r`, little, Buffer.from(little).swap16()];
  for (const input of saved) {
    assert.deepEqual(jsonLines(sh("puzzled sliding solve --lines", input).out).map(({ steps }) => steps), [3, 2, 0]);
  }
});

test("wherever the reads cut the input, and however its lines end, each line gets one reply", async (t) => {
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (const encoding of ["utf8", "utf16le"]) {
    const widths = Array.from({ length: 30 }, () => 1 + below(9));
    const lines = widths.map((cols) => JSON.stringify({ rows: 1, cols, start: [0, 0], goal: [0, cols - 1] }) + ["\n", "\r\n", "\r"][below(3)]);
    const child = spawn(BINARY, ["maze", "solve", "--lines"], { env: shellFor(t).env });
    let out = "";
    child.stdout.on("data", (bytes) => (out += bytes));
    // Each line's last bytes come one at a time.
    for (const bytes of ["\ufeff", ...lines].map((text) => Buffer.from(text, encoding))) {
      const tail = Math.max(0, bytes.length - 1 - below(4));
      for (const piece of [bytes.subarray(0, tail), ...[...bytes.subarray(tail)].map((byte) => Buffer.of(byte))]) {
        child.stdin.write(piece);
        await sleep(2);
      }
    }
    child.stdin.end();
    await once(child, "close");
    assert.deepEqual(jsonLines(out).map(({ steps }) => steps + 1), widths);
  }
});

test("a line longer than one read is whole", (t) => {
  const { sh } = shellFor(t);
  const line = JSON.stringify({ grid: Array(800).fill(".".repeat(800)), start: [0, 0], goal: [799, 799], include: [] });
  assert.deepEqual(jsonLines(sh("puzzled maze solve --lines", `${line}\n${line}\n`).out).map(({ steps }) => steps), [1598, 1598]);
});

test("a reply comes as soon as its line has, so a program can converse with it", async (t) => {
  const child = spawn(BINARY, ["sliding", "solve", "--lines"], { env: shellFor(t).env });
  for (const [line, steps] of [["123x46758\n", 3], ["1234x6758\n", 2]]) {
    child.stdin.write(line);
    assert.equal(JSON.parse(await once(child.stdout, "data")).steps, steps);
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});

test("a stream that ends in a problem says so, and replaces no older file", (t) => {
  const { sh } = shellFor(t);
  const command = "puzzled sliding generate --rows 2 --cols 2 --steps 3 --count 5 --unique -o set.ndjson";
  const { status, err } = sh(command);
  assert.equal(status, 3);
  assert.match(err, /After 2 different puzzles/);
  assert.equal(jsonLines(sh("cat set.ndjson").out).length, 3);
  assert.equal(sh(`echo older >set.ndjson; ${command}; cat set.ndjson`).out, "older\n");
});
