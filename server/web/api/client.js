// All that a page needs to call puzzled. It knows nothing of the playground: copy it freely.

/**
 * One request. With a file, the file is the body and the fields go in the query string.
 * @typedef {{op: string, fields: Fields, file?: File}} Call
 * @typedef {Record<string, unknown>} Fields
 */

/** @typedef {{algorithm: string, nodes: number, elapsed_ms: number}} Stats */
/** @typedef {{detail: string, fields: Fields}} Suggestion */
/**
 * @typedef {{status: "unsolvable", reason: string, detail: string, suggestions?: Suggestion[],
 *   stats: Stats}} Unsolvable
 */
/** @typedef {{status: "gave_up", reason: string, detail: string, lower_bound?: number, stats: Stats}} GaveUp */
/**
 * @template Move
 * @typedef {{status: "solved", steps: number, optimal: boolean, moves: Move[], stats: Stats,
 *   lower_bound?: number, stopped_by?: string, cost?: number, sweeps?: number, pegs_left?: number,
 *   stages?: {title: string, steps: number}[]}} Solved
 */
/**
 * @template Move
 * @typedef {Solved<Move> | Unsolvable | GaveUp} Verdict
 */

// Relative to this file, so that the server may stand behind a path prefix.
const API = new URL("../v1", import.meta.url);

/** A refusal. Its body's `code` says what kind, and its message has the details. */
export class Problem extends Error {
  /**
   * @param {string} detail
   * @param {{pointer?: string, status?: number, code?: string, suggestions?: Suggestion[]}} [body] the server's problem, if there is one
   */
  constructor(detail, body = {}) {
    super(detail);
    this.body = body;
    /** The name of the innermost field at fault, if any. */
    this.field = body.pointer?.match(/([a-z_]+)[/\d]*$/)?.[1];
  }
}

/** @param {Call} call */
export function urlOf({ op, fields, file }) {
  const url = new URL(`${API}/${op}`);
  for (const [name, value] of file ? Object.entries(fields) : []) {
    if (value === undefined) continue;
    url.searchParams.set(name, typeof value === "object" ? JSON.stringify(value) : String(value));
  }
  return url.href;
}

/**
 * @param {string | URL} url
 * @param {RequestInit} [options]
 */
async function fetchOrThrow(url, options) {
  const response = await fetch(url, options).catch(() => {
    options?.signal?.throwIfAborted();
    throw new Problem("The server did not answer. Check that it is running, and try again.");
  });
  if (response.ok) return response;
  // A proxy on the way may answer with something that is not JSON.
  const body = await response.json().catch(() => ({ status: response.status }));
  throw new Problem(body?.detail ?? `The server answered with HTTP ${response.status}.`, { ...body });
}

/**
 * Aborting the signal closes the connection, and the server then stops its search.
 * @param {Call} call
 * @param {{signal?: AbortSignal, key?: string}} [options]
 */
export function send(call, { signal, key } = {}) {
  return fetchOrThrow(urlOf(call), {
    method: "POST",
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: call.file ?? JSON.stringify(call.fields),
    signal,
  });
}

/** @returns {Promise<{version: string, api_key_required: boolean, limits: Record<string, number>}>} */
export async function describeServer() {
  return (await fetchOrThrow(API)).json();
}
