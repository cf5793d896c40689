// Drives the WebAssembly: a request goes in, and it asks for rows until it has the response. See `exports.rs`.

import { rowsForOneRequest } from "./rows.js";

/**
 * @typedef {{ memory: WebAssembly.Memory, foeman_room(length: number): number, foeman_exchange(): number }} Program
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 */

/** An instance never gives memory back, so one that a large file has swollen past this is dropped. */
const MOST_MEMORY = 96 << 20;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Program | undefined} */
let idle;

/**
 * Only one call may be under way at a time.
 * @param {() => Promise<ArrayBuffer>} load gives the WebAssembly
 * @param {{ method: string, path: string, query: string, content_type: string }} request
 * @param {Bytes} body
 * @returns {Promise<{ status: number, headers: [string, string][], body: Bytes | undefined }>}
 */
export async function respond(load, request, body) {
  compiled ??= await WebAssembly.compile(await load());
  const program = idle ?? /** @type {Program} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(compiled, unusedImports(compiled))).exports));
  // If it panics, it is never used again.
  idle = undefined;
  const host = { now: Math.floor(Date.now() / 1000), entropy: [...crypto.getRandomValues(new Uint32Array(2))] };
  let [asked, parts] = exchange(program, { request: { ...request, ...host } }, [body]);
  const store = rowsForOneRequest();
  while (!asked.response) {
    const done = asked.read ? store.read(asked.read) : store.write(asked.write, parts).then(() => []);
    const [answer, rows] = await done.then(
      (rows) => /** @type {const} */ (["done", rows]),
      (error) => /** @type {const} */ ([{ fault: explain(error) }, []]),
    );
    [asked, parts] = exchange(program, answer, rows);
  }
  if (program.memory.buffer.byteLength < MOST_MEMORY) idle = program;
  return { ...asked.response, body: parts[0] };
}

/**
 * The zip and workbook libraries link to wasm-bindgen for a clock and random numbers, which they need only to write
 * what Foeman never does.
 * @param {WebAssembly.Module} program
 */
function unusedImports(program) {
  /** @type {Record<string, Record<string, () => never>>} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(program)) {
    (imports[module] ??= {})[name] = () => {
      throw new Error(`${name} was called.`);
    };
  }
  return imports;
}

/** @param {unknown} error */
function explain(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This device has no room left for Foeman. Free some space, or erase a deleted game, and try again.";
  if (name === "VersionError") return "These games were saved by a newer Foeman. Go online and reload, to update it.";
  return `This browser’s storage refused it (${name || "no reason given"}). Close the browser, open it and try again.`;
}

/**
 * @param {Program} program
 * @param {unknown} json
 * @param {readonly Bytes[]} rows
 * @returns {[any, Bytes[]]}
 */
function exchange(program, json, rows) {
  const parts = [new TextEncoder().encode(JSON.stringify(json)), ...rows];
  // An address past 2 GiB comes back negative, and any call may move the memory.
  let at = program.foeman_room(parts.reduce((length, part) => length + 4 + part.length, 4)) >>> 0;
  let memory = new DataView(program.memory.buffer);
  memory.setUint32(at, parts.length, true);
  at += 4;
  for (const part of parts) {
    memory.setUint32(at, part.length, true);
    new Uint8Array(memory.buffer).set(part, at + 4);
    at += 4 + part.length;
  }
  at = (program.foeman_exchange() >>> 0) + 4;
  memory = new DataView(program.memory.buffer);
  const [first, ...rest] = Array.from({ length: memory.getUint32(at - 4, true) }, () => {
    const part = new Uint8Array(memory.buffer, at + 4, memory.getUint32(at, true)).slice();
    at += 4 + part.length;
    return part;
  });
  return [JSON.parse(new TextDecoder().decode(first)), rest];
}
