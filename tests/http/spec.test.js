// openapi.yaml tells the truth: its examples, its operations, their fields and their named values.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { BINARY, ROOT } from "./server.js";
import { startSession, withoutMeasurements } from "./session.js";
import { assertFits, fieldsOf, operationNames, resolve, spec, specText } from "./spec.js";

const { get, post, answer, refusal } = await startSession();

const { bytes } = await post("maze/draw", { grid: ["..", ".."], format: "png" });
const PICTURE = `data:image/png;base64,${bytes.toString("base64")}`;

function examplesOf(content) {
  return Object.values(content).flatMap(({ schema, examples = {} }) =>
    Object.entries(examples).map(([name, { value }]) => ({ name, value, schema })),
  );
}

const COMMON_FIELDS = ["time_limit_ms", "node_limit", "strict", "about"];

// The command line's help takes its names from the server's own table, not from the spec.
function acceptedFields(operation) {
  const help = execFileSync(BINARY, [...operation.split("/"), "--help"], { encoding: "utf8" });
  const flags = /\nFields:\n([^]*)\nExample:/.exec(help)[1].match(/(?<=^ {2}--)[a-z-]+/gm);
  return [...flags.map((flag) => flag.replaceAll("-", "_")), ...COMMON_FIELDS];
}

// Some fields are read only beside certain others.
function puzzleFor(name, fields, example) {
  if (name === "lattice") return { layout: ["oo."], moves: fields.moves && [] };
  if (name === "moving") return { ...example, moves: [] };
  if (name === "picture") return fields.reveal ? { mask: PICTURE } : { ...example, rows: null, cols: null, walls: null, grid: PICTURE };
  return example;
}

/** The values that the server names when it refuses a wrong one. */
async function acceptedValues(operation, request) {
  const { detail } = await refusal(operation, request, { code: "invalid_field" });
  return /must be (.*)\.$/.exec(detail)[1].split(/, | or /);
}

for (const operation of operationNames) {
  const { requestBody, responses, parameters } = spec.paths[`/v1/${operation}`].post;
  const requests = examplesOf(requestBody.content);
  const fields = fieldsOf(requestBody.content["application/json"].schema);

  test(`${operation}: each request example gives the reply example of its name`, async () => {
    assert.ok(requests.length > 0);
    const replies = new Map(examplesOf(responses[200].content).map(({ name, value }) => [name, value]));
    // A PDF cannot stand in the spec.
    const isPrinted = Object.keys(responses[200].content).join() === "application/pdf";
    assert.equal(replies.size, isPrinted ? 0 : requests.length);
    for (const { name, value, schema } of requests) {
      assertFits(schema, value, `The example '${name}'`);
      const reply = await answer(operation, value);
      if (isPrinted) assert.match(reply, /^%PDF-/);
      else assert.deepEqual(withoutMeasurements(reply), withoutMeasurements(replies.get(name)));
    }
  });

  test(`${operation}: the fields are those that the server accepts`, async () => {
    const documented = Object.keys(fields);
    assert.deepEqual(acceptedFields(operation).sort(), documented.sort());
    const request = Object.fromEntries([...documented, "never known"].map((name) => [name, 1]));
    await refusal(operation, request, { code: "unknown_field", pointer: "/never known" });
    const inQuery = parameters.map(resolve).filter((parameter) => parameter.in === "query");
    for (const { name } of inQuery) assert.ok(name in fields, `The parameter '${name}' is no field`);
  });

  const choices = Object.entries(fields)
    .map(([name, schema]) => ({ name, isList: "items" in schema, values: resolve(schema.items ?? schema).enum }))
    .filter(({ values }) => values);
  if (choices.length === 0) continue;

  test(`${operation}: the named values are those that the server accepts`, async () => {
    for (const { name, isList, values } of choices) {
      const puzzle = puzzleFor(name, fields, requests[0].value);
      const accepted = await acceptedValues(operation, { ...puzzle, [name]: isList ? ["?"] : "?" });
      assert.deepEqual(accepted.sort(), [...values].sort(), name);
    }
  });
}

// See tests/api/requests/README.md.
function bodyOf(text) {
  const [, form, rest] = /^@(file|hex|base64)\s([^]*)/.exec(text) ?? [];
  if (!form) return text;
  return form === "file" ? readFileSync(ROOT + rest.trim()) : Buffer.from(rest.replace(/\s/g, ""), form);
}

for (const file of readdirSync(`${ROOT}tests/api/requests`).filter((name) => name.endsWith(".txt"))) {
  test(`the replies to the requests of ${file} fit the spec`, async () => {
    const paragraphs = readFileSync(`${ROOT}tests/api/requests/${file}`, "utf8").trim().split(/\n{2,}/);
    for (const [target, ...lines] of paragraphs.map((paragraph) => paragraph.split("\n"))) {
      if (!target.startsWith("#")) assert.ok((await post(target, bodyOf(lines.join("\n")))).status < 500, target);
    }
  });
}

test("every integer has a size, and no value has a list of types but for null", () => {
  JSON.stringify(spec, (key, node) => {
    const types = typeof node?.type === "string" || Array.isArray(node?.type) ? [node.type].flat() : [];
    assert.ok(types.filter((type) => type !== "null").length <= 1, `${key}: ${types}`);
    if (types.includes("integer")) assert.match(node.format ?? "", /^int(32|64)$/, key);
    return node;
  });
});

test("GET /v1 lists the spec's operations, and is its example", async () => {
  const { body } = await get("/v1");
  assert.deepEqual([...body.operations].sort(), [...operationNames].sort());
  assert.equal(body.version, spec.info.version);
  // The memory of a request is at most the machine's.
  const { example } = spec.paths["/v1"].get.responses[200].content["application/json"];
  assert.deepEqual(body, { ...example, limits: { ...example.limits, memory_bytes: body.limits.memory_bytes } });
});

test("every GET route answers as documented", async () => {
  for (const path of Object.keys(spec.paths).filter((path) => spec.paths[path].get)) {
    assert.equal((await get(path)).status, 200, path);
  }
});

test("the program serves this very spec", async () => {
  assert.equal((await get("/openapi.yaml")).body, specText);
});

test("the spec and the manual list the server's error codes", () => {
  const kinds = [...readFileSync(`${ROOT}api/reply/problem.c`, "utf8").matchAll(/\{(\d{3}), "(\w+)"/g)];
  const codes = kinds.map(([, , code]) => code);
  // Only the proxy gives `rate_limited`.
  assert.deepEqual([...spec.components.schemas.Problem.properties.code.enum].sort(), [...codes, "rate_limited"].sort());
  const manual = readFileSync(`${ROOT}docs/errors.md`, "utf8");
  for (const [, status, code] of kinds) assert.ok(manual.includes(`| ${status} | \`${code}\` |`), code);
});

test("an undocumented member fails a reply, however deep it lies", async () => {
  const { schema } = spec.paths["/v1/maze/solve"].post.responses[200].content["application/json"];
  const reply = await answer("maze/solve", { grid: ["S.G"] });
  for (const added of [{ extra: 1 }, { stats: { ...reply.stats, extra: 1 } }, { reason: "disconnected" }]) {
    assert.throws(() => assertFits(schema, { ...reply, ...added }, "It"), /unevaluated|must NOT be valid/);
  }
});
