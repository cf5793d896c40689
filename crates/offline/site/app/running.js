// Sends a page's requests to its runner, by message. Whatever goes wrong, nothing sent this way can reach the host.

import { fileNameIn } from "./host.js";

/**
 * @import { Answered, Asked, Progress } from "./foeman.js"
 * @import { Answer, Fields } from "./host.js"
 */

/** @type {Worker | undefined} */
let runner;
/** @type {Map<number, { resolve: (answer: Answered) => void, reject: (fault: Error) => void, tell?: (progress: Progress) => void }>} */
const waiting = new Map();
let lastId = 0;

export function startRunner() {
  if (runner) return runner;
  runner = new Worker("runner.js");
  runner.addEventListener("error", stopRunner);
  runner.addEventListener("message", ({ data: { id, answer, progress } }) => {
    if (progress) return waiting.get(id)?.tell?.(progress);
    waiting.get(id)?.resolve(answer);
    waiting.delete(id);
  });
  return runner;
}

/** Each request that was waiting fails. What it had to write is written whole or not at all. */
export function stopRunner() {
  runner?.terminate();
  runner = undefined;
  for (const { reject } of waiting.values()) reject(new Error("The runner has stopped."));
  waiting.clear();
}

/**
 * @param {string} address
 * @param {URLSearchParams} fields
 * @returns {Asked}
 */
function posting(address, fields) {
  return { address, type: "application/x-www-form-urlencoded", body: new TextEncoder().encode(String(fields)) };
}

/**
 * @param {string} address
 * @param {FormData} form
 * @returns {Promise<Asked>}
 */
async function uploading(address, form) {
  const encoded = new Response(form);
  return { address, type: encoded.headers.get("content-type"), body: new Uint8Array(await encoded.arrayBuffer()) };
}

/**
 * One request. If it is answered with another address, that is `next`.
 * @param {string} relative
 * @param {Fields} [fields]
 * @param {(progress: Progress) => void} [tell]
 * @returns {Promise<Answer & { next?: string }>}
 */
export async function askOnce(relative, fields, tell) {
  const [{ href: address }, worker, id] = [new URL(relative, location.href), startRunner(), (lastId += 1)];
  const request = fields instanceof FormData ? await uploading(address, fields) : fields ? posting(address, fields) : { address };
  if (worker !== runner) throw new Error("The runner has stopped.");
  /** @type {Answered} */
  const { status, headers, body } = await new Promise((resolve, reject) => {
    waiting.set(id, { resolve, reject, tell });
    worker.postMessage({ id, request }, request.body ? [request.body.buffer] : []);
  });
  const { location: next, "content-type": type = "", "content-disposition": disposition } = Object.fromEntries(headers);
  return { address, isTaken: status < 400, type, fileName: fileNameIn(disposition), body, next };
}

/**
 * @param {string} address
 * @param {Fields} [fields]
 * @returns {Promise<Answer>}
 */
export async function ask(address, fields) {
  const answer = await askOnce(address, fields);
  return answer.next ? ask(answer.next) : answer;
}

/**
 * @param {string} address
 * @param {URLSearchParams} fields
 */
export function sendOnLeaving(address, fields) {
  navigator.serviceWorker.controller?.postMessage(posting(address, fields));
}
