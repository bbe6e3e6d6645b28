// Follows the C# recipe of docs/clients.md, and calls the server through the client that it gives.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { createProject, recipeBlocks } from "../recipes.js";
import { startSession } from "../session.js";
import { fieldsOf, spec } from "../spec.js";

const { url } = await startSession();
const { folder, sh } = createProject("tests/http/csharp/node_modules");
sh(recipeBlocks("sh", url)[1]);
for (const name of ["App.csproj", "Calls.cs"]) copyFileSync(new URL(name, import.meta.url), `${folder}/${name}`);
writeFileSync(`${folder}/Program.cs`, `${recipeBlocks("csharp", url)[0]}await Calls.Run("${url}");\n`);
// The SDK's own version is the one target that needs no download.
const framework = `net${parseInt(sh("dotnet --version"))}.0`;
sh(`TargetFramework=${framework} dotnet build --disable-build-servers --output out`);

const [example, ...lines] = sh("dotnet out/App.dll").trim().split("\n");
const { members, ...results } = Object.fromEntries(
  lines.map((line) => /^(\w+): (.*)/.exec(line)).map(([, name, json]) => [name, JSON.parse(json)]),
);

test("the manual's example runs", () => assert.equal(example, "3 steps: R D R"));

test("the client calls every family", () => {
  assert.deepEqual(results, {
    maze: [4294967295, 5, true, [3, 5]],
    unsolvable: [true, "disconnected", [0, 1]],
    stairs: [["R", ">", "R"], null],
    distances: [[[0, 1, null]]],
    svg: ["<svg"],
    tiling: [[0, 2, 3]],
    sliding: [12, true, [[1, 2], [3, 0]]],
    snake: [["D", "L", "U"], [1, 1]],
    pegs: ["anywhere", "29760", true, "node_limit"],
    judge: ["3\n"],
    batch: [[12, 5]],
    book: ["%PDF"],
    service: [64],
    refusal: [true, "/hole"],
  });
});

// NSwag drops some members of an `allOf` without a word.
test("every request and reply has all its members", () => {
  const schemas = Object.entries(spec.components.schemas).filter(([name]) => /(Request|Reply)$/.test(name));
  for (const [name, schema] of schemas) {
    // A reply about a grid takes the name of the union whose first choice it is.
    const generated = members[0][name] ?? members[0][name.replace("Grid", "Maze")];
    assert.deepEqual(Object.keys(fieldsOf(schema)).filter((field) => !generated.includes(field)), [], name);
  }
});
