// A client that holds every reply to openapi.yaml: its status, headers, media type and body.
import assert from "node:assert/strict";

import { assertFits, resolve, spec } from "./spec.js";

const { MethodNotAllowed } = spec.components.responses;

const NDJSON = "application/x-ndjson";

// OpenAPI has no place for what a route or a method that it does not list gets.
const UNLISTED = { 404: { content: MethodNotAllowed.content }, 405: MethodNotAllowed };

function documentedResponse(method, path, status) {
  const responses = spec.paths[path]?.[method.toLowerCase()]?.responses ?? UNLISTED;
  assert.ok(responses[status], `openapi.yaml does not allow ${method} ${path} the status ${status}`);
  return resolve(responses[status]);
}

function checkHeaders(response, headers, what) {
  for (const [name, header] of Object.entries(response.headers ?? {})) {
    const { required, schema } = resolve(header);
    if (required || headers.has(name)) assertFits(schema, headers.get(name), `The ${name} of ${what}`);
  }
}

function checkBatchItems(requests, results) {
  results.forEach(({ http_status: status, body }, index) => {
    const path = `/v1/${String(requests[index]?.op).toLowerCase()}`;
    if (status !== 200 || !spec.paths[path]) return;
    const { schema } = documentedResponse("POST", path, status).content["application/json"];
    assertFits(schema, body, `Item ${index} of the batch`);
  });
}

function checkLines(schema, lines, what) {
  const problem = MethodNotAllowed.content["application/problem+json"].schema;
  for (const line of lines) assertFits(line.code && line === lines.at(-1) ? problem : schema, line, `A line of ${what}`);
}

function checkReply(method, path, reply) {
  const what = `the ${reply.status} reply to ${method} ${path}`;
  assert.ok(reply.headers.get("X-Request-Id"), `${what} has no X-Request-Id`);
  if (method === "OPTIONS" && reply.status === 204) return;
  const response = documentedResponse(method, path, reply.status);
  checkHeaders(response, reply.headers, what);
  const content = response.content[reply.mediaType];
  assert.ok(content, `openapi.yaml does not allow ${what} the media type ${reply.mediaType}`);
  if (reply.mediaType === NDJSON) checkLines(content.schema, reply.body, what);
  else if (content.schema) assertFits(content.schema, reply.body, `The body of ${what}`);
  if (reply.status >= 400) assert.equal(reply.body.status, reply.status);
}

function parse(mediaType, text) {
  if (mediaType === NDJSON) return text.trimEnd().split("\n").map((line) => JSON.parse(line));
  return mediaType?.endsWith("json") ? JSON.parse(text) : text;
}

const isRaw = (body) => body === undefined || typeof body === "string" || body instanceof Uint8Array;

/**
 * A reply is `{status, headers, mediaType, bytes, body}`; `body` is parsed JSON, a list of it for a stream, or else text.
 * A request's body goes as it is where it is a string or bytes, and otherwise as JSON.
 *
 * @param {string} url the server's, without a path
 * @param {Record<string, string>} [commonHeaders] for every request
 */
export function createClient(url, commonHeaders = {}) {
  async function request(method, target, { body, headers, signal } = {}) {
    const response = await fetch(url + target, {
      method,
      body: isRaw(body) ? body : JSON.stringify(body),
      headers: { ...commonHeaders, ...headers },
      signal,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const mediaType = response.headers.get("Content-Type")?.split(";")[0];
    const text = bytes.toString();
    const parsed = parse(mediaType, text);
    const reply = { status: response.status, headers: response.headers, mediaType, bytes, body: parsed };
    checkReply(method, target.split("?")[0], reply);
    if (target === "/v1/batch" && reply.status === 200) checkBatchItems(body?.requests ?? [], parsed.results);
    return reply;
  }

  /** `operation` is a name such as "maze/solve", perhaps with a query. */
  const post = (operation, body, options) => request("POST", `/v1/${operation}`, { ...options, body });

  /** Asserts HTTP 200, and gives the body. */
  async function answer(operation, body, options) {
    const reply = await post(operation, body, options);
    assert.equal(reply.status, 200, `${operation}: ${reply.bytes}`);
    return reply.body;
  }

  /** Asserts a problem whose members match `expected`, each a value or a pattern, and gives it. */
  async function refusal(operation, body, expected) {
    const reply = await post(operation, body);
    const said = `${operation}: ${reply.bytes.subarray(0, 2000)}`;
    assert.ok(reply.status >= 400, said);
    for (const [name, value] of Object.entries(expected)) {
      if (value instanceof RegExp) assert.match(reply.body[name], value);
      else assert.equal(reply.body[name], value, `'${name}' should be ${value}. ${said}`);
    }
    return reply.body;
  }

  return { request, get: (target, options) => request("GET", target, options), post, answer, refusal };
}
