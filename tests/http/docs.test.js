// Every example in the README and the manual prints what its page shows.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { ROOT } from "./server.js";
import { startSession } from "./session.js";
import { assertPrinted, exampleBlocks, run, stepsOf } from "./transcript.js";

const { host } = new URL((await startSession()).url);

const markdownIn = (folder) =>
  readdirSync(ROOT + folder).filter((name) => name.endsWith(".md")).map((name) => folder + name);

for (const page of [...markdownIn(""), ...markdownIn("docs/")]) {
  const blocks = exampleBlocks(readFileSync(ROOT + page, "utf8"));
  if (blocks.length === 0) continue;

  test(page, async (pageTest) => {
    // One folder a page, since an example may read the file that an earlier one made.
    const folder = mkdtempSync(`${tmpdir()}/puzzled-docs-`);
    pageTest.after(() => rmSync(folder, { recursive: true }));
    for (const { language, line, text } of blocks) {
      await pageTest.test(`${page}:${line}`, async () => {
        assert.equal(language, "console", "A curl example goes in a console block, with its output");
        const steps = stepsOf(text);
        const outputs = await run(steps.map(({ command }) => command), host, folder);
        steps.forEach(({ expected }, index) => assertPrinted(outputs[index], expected));
      });
    }
  });
}

test("a block counts wherever it calls curl", () => {
  const page = "```sh\nmake\n```\n\n```console\n$ echo 1 |\n    curl -s\n```\n";
  assert.deepEqual(exampleBlocks(page).map(({ line }) => line), [5]);
});

test("a transcript is split where the shell would split it", () => {
  assert.deepEqual(stepsOf("$ cat <<EOF\n$ a\nEOF\nb\n$ curl \\\n  -d '{\n}' |\n  cat\nc\nd\n"), [
    { command: "cat <<EOF\n$ a\nEOF", expected: "b" },
    { command: "curl \\\n  -d '{\n}' |\n  cat", expected: "c\nd" },
  ]);
});

test("only measurements and skipped lines may differ", () => {
  assertPrinted('{"steps":3,"nodes":9}\n', '{ "nodes": 1,\n "steps": 3 }');
  assertPrinted("a\r\nb\r\nc\r\nd\r\n", "a\n...\nd");
  assert.throws(() => assertPrinted('{"steps":4}', '{"steps":3}'));
  assert.throws(() => assertPrinted("a\nb\nc\n", "a\n...\nb"));
  assert.throws(() => assertPrinted("a\n", ""));
});
