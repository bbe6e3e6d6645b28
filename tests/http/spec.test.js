// openapi.yaml tells the truth: its examples, its operations, their fields and their named values.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { ROOT } from "./server.js";
import { startSession, withoutMeasurements } from "./session.js";
import { assertFits, operationNames, resolve, spec, specText } from "./spec.js";

const { get, post, answer, refusal } = await startSession();

function examplesOf(content) {
  return Object.values(content).flatMap(({ schema, examples = {} }) =>
    Object.entries(examples).map(([name, { value }]) => ({ name, value, schema })),
  );
}

function fieldsOf(schema) {
  const { properties, allOf = [] } = resolve(schema);
  return Object.assign({}, properties, ...allOf.map(fieldsOf));
}

// The server does not list its fields, but it can accept no name that its source does not spell.
function wordsInSource(family) {
  const files = readdirSync(`${ROOT}api`, { recursive: true });
  const own = files.filter((file) => /\.[ch]$/.test(file) && (!file.includes("/") || file.startsWith(`${family}/`)));
  return own.flatMap((file) => readFileSync(`${ROOT}api/${file}`, "utf8").match(/(?<=")[a-z][a-z_]*(?=")/g) ?? []);
}

async function acceptedFields(operation, candidates) {
  const accepted = [];
  for (const name of new Set(candidates)) {
    const { body } = await post(operation, { [name]: 1, "never known": 1 });
    assert.equal(body.code, "unknown_field");
    if (body.pointer !== `/${name}`) accepted.push(name);
  }
  return accepted;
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
    const accepted = await acceptedFields(operation, [...documented, ...wordsInSource(operation.split("/")[0])]);
    assert.deepEqual(accepted.sort(), documented.sort());
    for (const { name } of parameters.map(resolve)) assert.ok(name in fields, `The parameter '${name}' is no field`);
  });

  const choices = Object.entries(fields)
    .map(([name, schema]) => ({ name, isList: "items" in schema, values: resolve(schema.items ?? schema).enum }))
    .filter(({ values }) => values);
  if (choices.length === 0) continue;

  test(`${operation}: the named values are those that the server accepts`, async () => {
    for (const { name, isList, values } of choices) {
      const puzzle = name === "lattice" ? { layout: ["oo."], moves: fields.moves && [] } : requests[0].value;
      const accepted = await acceptedValues(operation, { ...puzzle, [name]: isList ? ["?"] : "?" });
      assert.deepEqual(accepted.sort(), [...values].sort(), name);
    }
  });
}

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
  assert.deepEqual([...spec.components.schemas.Problem.properties.code.enum].sort(), codes.sort());
  const manual = readFileSync(`${ROOT}docs/errors.md`, "utf8");
  for (const [, status, code] of kinds) assert.ok(manual.includes(`| ${status} | \`${code}\` |`), code);
});

test("an undocumented member fails a reply, however deep it lies", async () => {
  const { schema } = spec.paths["/v1/maze/solve"].post.responses[200].content["application/json"];
  const reply = await answer("maze/solve", { grid: ["S.G"] });
  for (const added of [{ extra: 1 }, { stats: { ...reply.stats, extra: 1 } }, { reason: "disconnected" }]) {
    assert.throws(() => assertFits(schema, { ...reply, ...added }, "It"), /unevaluated/);
  }
});
