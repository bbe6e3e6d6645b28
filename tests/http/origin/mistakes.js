// For every operation of the spec, TypeScript calls that must compile, and mistakes that must not.
import { fieldsOf, operationNames, resolve, spec } from "../spec.js";

const HEADER = `
import createClient from "openapi-fetch";
import type { paths } from "./api";
import { connect } from "./puzzled";
const { post, postFile } = connect("");
const { POST } = createClient<paths>();
`;

const json = JSON.stringify;

function exampleOf({ content }) {
  const [example] = Object.values(content["application/json"].examples ?? {});
  return example?.value ?? { input: Object.values(content["text/plain"].examples)[0].value };
}

// A wrong name where the field's values have names, and else a value of the wrong type.
function wrongValue([name, schema]) {
  const { type, enum: names, items, properties } = resolve(schema);
  if (names) return { [name]: "alwys" };
  if (resolve(items)?.enum) return { [name]: ["alwys"] };
  if (properties) return { [name]: { [Object.keys(properties)[0]]: {} } };
  return { [name]: type === "boolean" ? "yes" : true };
}

// A field that operations share is tried with the first of them, since each call is slow to check.
const tried = new Set();
const isUntried = ([, schema]) => !tried.has(schema) && tried.add(schema);

function callsOf(operation) {
  const { requestBody, responses } = spec.paths[`/v1/${operation}`].post;
  const route = json(`/v1/${operation}`);
  const example = exampleOf(requestBody);
  const fields = Object.entries(fieldsOf(requestBody.content["application/json"].schema));
  const value = wrongValue(fields.find(([, schema]) => resolve(schema).enum) ?? fields[0]);
  const changes = [{ gaol: 1 }, value];
  const checks = [
    { call: (body) => `post(${route}, ${body})`, changes: [...changes, ...fields.filter(isUntried).map(wrongValue)] },
    { call: (body) => `postFile(${route}, "", ${body})`, changes },
    // openapi-fetch lets an unknown field through, whatever the spec says.
    { call: (body) => `POST(${route}, { body: ${body} })`, changes: [value] },
  ];
  if (operation !== "batch" && responses[200].content["application/json"]) {
    checks.push({ call: (body) => `post("/v1/batch", { requests: [{ op: ${json(operation)}, body: ${body} }] })`, changes });
  }
  return checks.flatMap(({ call, changes }) => [
    call(json(example)),
    ...changes.map((change) => `// @ts-expect-error\n${call(json({ ...example, ...change }))}`),
  ]);
}

/** The source of a file that type-checks only if every mistake in it is caught. */
export const mistakes = HEADER + operationNames.flatMap(callsOf).join(";\n");
