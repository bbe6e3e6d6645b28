// Calls the API in plain sight: the page shows the latest request and its reply.

import { Problem, send } from "../api/client.js";
import { jsonText } from "../api/json-text.js";
import { asCurl, asFetch } from "../api/snippets.js";
import { apiKey, askForKey } from "./api-key.js";
import { copyOnClick } from "./clipboard.js";
import { byId } from "./dom.js";

/** @import {Call} from "../api/client.js" */

const SHOWN_ITEMS = 12;
const UNAUTHORIZED = 401;

/** @type {Call} */
let current;

/**
 * @param {Call} call
 * @param {string} status
 * @param {string} body
 */
function showReply(call, status, body) {
  if (call !== current) return;
  byId("reply-status").textContent = status;
  byId("reply").textContent = body;
}

/** @param {Call} call */
export function showRequest(call) {
  current = call;
  byId("route").textContent = `POST /v1/${call.op}`;
  byId("request").textContent = asCurl(call, { needsKey: apiKey.isNeeded, maxItems: SHOWN_ITEMS });
  showReply(call, "", "No reply yet.");
}

/**
 * @param {Call} call
 * @param {Problem} problem
 */
export function showRefusal(call, { body }) {
  showRequest(call);
  if (body.status) showReply(call, `HTTP ${body.status}`, jsonText(body));
}

/**
 * Sends the call, and again with a new key for as long as the server refuses the last one.
 * @param {Call} call
 * @param {AbortSignal} signal
 */
async function sendWithKey(call, signal) {
  for (;;) {
    showRequest(call);
    try {
      return await send(call, { signal, key: apiKey.value });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      showRefusal(call, error);
      if (error.body.status !== UNAUTHORIZED) throw error;
      if (!(await askForKey({ wasRefused: apiKey.value !== "" }))) {
        throw new Problem("This server needs an API key.");
      }
    }
  }
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<any>} the JSON that openapi.yaml gives for the operation
 */
export async function ask(call, signal) {
  const reply = await (await sendWithKey(call, signal)).json();
  signal.throwIfAborted();
  showReply(call, "HTTP 200", jsonText(reply, SHOWN_ITEMS));
  return reply;
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 */
export async function askForPicture(call, signal) {
  const picture = await (await sendWithKey(call, signal)).blob();
  signal.throwIfAborted();
  showReply(call, "HTTP 200", `${picture.size} bytes of ${picture.type}`);
  return picture;
}

copyOnClick(byId("copy-curl"), () => asCurl(current, { needsKey: apiKey.isNeeded }));
copyOnClick(byId("copy-fetch"), () => asFetch(current, { needsKey: apiKey.isNeeded }));
