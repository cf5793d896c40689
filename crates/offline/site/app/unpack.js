// Fetches the WebAssembly, which travels as xz. See `crates/unpacker`.

/** @typedef {{ memory: WebAssembly.Memory, bytes(length: number): number, unpack(): number }} Unpacker */

/** @param {string} address */
export async function fetchWhole(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched.`);
  return response;
}

/** @param {string} folder */
export async function fetchProgram(folder) {
  const fetched = async (/** @type {string} */ file) => new Uint8Array(await (await fetchWhole(folder + file)).arrayBuffer());
  const [tool, packed] = await Promise.all([fetched("unpacker.wasm"), fetched("foeman.wasm.xz")]);
  const unpacker = /** @type {Unpacker} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(tool)).instance.exports));
  /** @param {number} length */
  const bytes = (length) => {
    // Making room may move the memory.
    const at = unpacker.bytes(length);
    return new Uint8Array(unpacker.memory.buffer, at, length);
  };
  bytes(packed.length).set(packed);
  const length = unpacker.unpack();
  if (!length) throw new Error("The program came damaged.");
  return new Response(bytes(length));
}
