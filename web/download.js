// Fetches the game's wasm, which comes packed. The other half is web/packer.
/* exported downloadGame */
"use strict";

/** @type {() => Promise<ArrayBuffer>} */
async function downloadGame() {
  /** Each is read whole, because not every server labels wasm so that it can be streamed. @param {string} name */
  async function read(name) {
    const response = await fetch(name);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    return response.arrayBuffer();
  }

  const [packed, unpacker] = await Promise.all([read("ninefold.packed"), read("unpack.wasm")]);
  const { instance } = await WebAssembly.instantiate(unpacker);
  const { memory, reserve, unpack } = /** @type {Unpacker} */ (instance.exports);
  const address = reserve(packed.byteLength);
  new Uint8Array(memory.buffer, address).set(new Uint8Array(packed));
  const result = unpack(address, packed.byteLength);
  if (result === 0) {
    throw new Error("the download is damaged, or was cut short");
  }
  const [start, length] = new Uint32Array(memory.buffer, result, 2);
  return memory.buffer.slice(start, start + length);
}
