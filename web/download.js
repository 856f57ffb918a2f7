// Fetches the game's wasm, which comes packed. The other half is web/packer.
/* global notice, release */
/* exported downloadGame */
"use strict";

/** @type {() => Promise<ArrayBuffer>} */
const downloadGame = (() => {
  const PATIENCE_MS = 15_000;
  const DAMAGED = "the download is damaged, or was cut short";
  const UNREACHABLE =
    window.origin === "null"
      ? "a frame without allow-same-origin can read the game's files only if the server sends Access-Control-Allow-Origin"
      : "the server cannot be reached";

  /** The file's size comes from the build, because a server gives that of what it sends, which may be compressed.
   * @type {(file: ReleaseFile, options: RequestInit, onBytes: (count: number) => void) => Promise<Uint8Array<ArrayBuffer>>} */
  async function read({ name, size }, options, onBytes) {
    const response = await fetch(name, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const [reader, bytes] = [response.body.getReader(), new Uint8Array(size)];
    for (let filled = 0; ; ) {
      const { value } = await reader.read().catch(() => Promise.reject(new Error(DAMAGED)));
      if (!value && filled === size) return bytes;
      if (!value || filled + value.length > size) throw new Error(DAMAGED);
      bytes.set(value, filled);
      filled += value.length;
      onBytes(value.length);
    }
  }

  /** @type {(cache: RequestCache) => Promise<Uint8Array<ArrayBuffer>[]>} */
  async function readBoth(cache) {
    const [files, download] = [[release.game, release.unpacker], new AbortController()];
    let [received, stall] = [0, 0];
    /** @param {number} count */
    function advance(count) {
      if (download.signal.aborted) return;
      received += count;
      notice.showProgress(received, release.game.size + release.unpacker.size);
      clearTimeout(stall);
      stall = setTimeout(() => notice.show("Nothing has arrived for a while. Still waiting…", "Try again"), PATIENCE_MS);
    }
    advance(0);
    try {
      return await Promise.all(files.map((file) => read(file, { cache, signal: download.signal }, advance)));
    } catch (error) {
      download.abort();
      throw error;
    } finally {
      clearTimeout(stall);
    }
  }

  /** @type {(cache: RequestCache) => Promise<ArrayBuffer>} */
  async function attempt(cache) {
    const [packed, unpacker] = await readBoth(cache);
    const { instance } = await WebAssembly.instantiate(unpacker);
    const { memory, reserve, unpack } = /** @type {Unpacker} */ (instance.exports);
    const address = reserve(packed.length);
    new Uint8Array(memory.buffer, address).set(packed);
    const result = unpack(address, packed.length);
    if (result === 0) throw new Error(DAMAGED);
    const [start, length] = new Uint32Array(memory.buffer, result, 2);
    return memory.buffer.slice(start, start + length);
  }

  /** This page may have come from a cache, and name files that are gone. A reload asks the server, and is tried once. */
  function reloadIfStale() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit && visit.type !== "reload" && navigator.onLine && location.protocol !== "file:") location.reload();
  }

  return async () => {
    try {
      // The browser's cache may hold a bad copy.
      return await attempt("default").catch(() => attempt("reload"));
    } catch (error) {
      reloadIfStale();
      window.addEventListener("online", () => location.reload());
      throw error;
    }
  };
})();
