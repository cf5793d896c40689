// Fetches the WebAssembly, which travels as xz. See `crates/unpacker`.

/** @typedef {{ memory: WebAssembly.Memory, bytes(length: number): number, unpack(): number }} Unpacker */

/** @param {string} file */
async function fetched(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file} could not be fetched.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function fetchProgram() {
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
  return bytes(length);
}
