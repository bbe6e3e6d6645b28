// openapi.yaml as the tests read it: with every object closed, so that an undocumented member fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { parse } from "yaml";

import { ROOT } from "./server.js";

export const specText = readFileSync(`${ROOT}openapi.yaml`, "utf8");
export const spec = parse(specText);

/** The names of the POST operations, such as "maze/solve". */
export const operationNames = Object.keys(spec.paths)
  .filter((path) => spec.paths[path].post)
  .map((path) => path.replace("/v1/", ""));

/** Follows a `$ref`, if this is one. */
export function resolve(node) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split("/").slice(1);
  return resolve(keys.reduce((parent, key) => parent[key], spec));
}

/** The schemas of the members of an object, by name. */
export function fieldsOf(schema) {
  const { properties, allOf = [] } = resolve(schema);
  return Object.assign({}, properties, ...allOf.map(fieldsOf));
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

// Only the schema of a whole value may be closed: a part of an `allOf` does not see the other parts.
// A member with a description alone is left to the `oneOf` beside it.
function closed(schema) {
  const isLeftOpen = Object.keys(schema).every((keyword) => keyword === "description");
  return isLeftOpen ? schema : { ...withClosedMembers(schema), unevaluatedProperties: false };
}

function withClosedMembers(schema) {
  const copy = { ...schema };
  if (schema.$ref) copy.$ref = schema.$ref.replace("#/components/schemas/", "");
  if (schema.properties) copy.properties = mapValues(schema.properties, closed);
  if (schema.not) copy.not = withClosedMembers(schema.not);
  if (schema.items) copy.items = closed(schema.items);
  for (const keyword of ["allOf", "anyOf", "oneOf"].filter((name) => schema[name])) {
    copy[keyword] = schema[keyword].map(withClosedMembers);
  }
  return copy;
}

const ajv = new Ajv({ strictTypes: false, strictTuples: false, inlineRefs: false });
addFormats(ajv);
for (const [name, schema] of Object.entries(spec.components.schemas)) {
  ajv.addSchema(withClosedMembers(schema), name);
}

const validators = new Map();

/** Asserts that `value` fits `schema`, a part of the spec. `what` names the value in a failure. */
export function assertFits(schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(closed(schema)));
  const validate = validators.get(schema);
  if (validate(value)) return;
  const faults = validate.errors.map(
    ({ instancePath, message, params }) => `  ${instancePath || "/"} ${message} ${JSON.stringify(params)}`,
  );
  assert.fail(`${what} departs from openapi.yaml:\n${faults.join("\n")}\n${JSON.stringify(value).slice(0, 2000)}`);
}
