// Starts the game, and gives it storage and files. The other half is src/platform/web.rs.
/* global canvas, downloadGame, gl, importObject, wasm_exports:writable, wasm_memory:writable */
"use strict";

(() => {
  const MISSING = -1;
  const FAILED = -2;
  const RETRY_MS = 2000;
  /** @type {Uint8Array} */
  let waitingText = new Uint8Array();

  /** @type {{ name: string, contents: Uint8Array } | undefined} */
  let chosenFile;
  /** What came of sharing a link: MISSING until that is known, and FAILED if the clipboard was refused. */
  let sharing = MISSING;
  let hasUnwritten = false;

  /** Begins the name of each lock that this tab holds. */
  const tab = `${crypto.getRandomValues(new Uint32Array(2)).join("-")} `;
  /** @type {Map<string, () => void>} The keys that this tab is working on, each with the way to let go. */
  const ownClaims = new Map();
  /** @type {Set<string>} */
  let otherClaims = new Set();

  const wake = () => void importObject.env.sapp_schedule_update();

  /** @param {string} key */
  function claim(key) {
    const released = new Promise((release) => ownClaims.set(key, () => release(undefined)));
    // Pages that are not served securely have no locks.
    navigator.locks?.request(tab + key, () => released).catch(() => {});
  }

  /** @param {string} key */
  function release(key) {
    ownClaims.get(key)?.();
    ownClaims.delete(key);
  }

  /** The game cannot wait for an answer, so one is kept ready. */
  async function findOtherClaims() {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const names = (locks?.held ?? []).map((lock) => lock.name ?? "").filter((name) => !name.startsWith(tab));
    otherClaims = new Set(names.map((name) => name.slice(name.indexOf(" ") + 1)));
  }

  /** @type {(key: string, text: string) => void} */
  function write(key, text) {
    localStorage.setItem(key, text);
    // Only the lists show the time, so the write has worked even if there is no room for it.
    reply(() => localStorage.setItem(`written/${key}`, String(Math.floor(Date.now() / 1000))));
  }

  /** @param {string} key */
  function remove(key) {
    localStorage.removeItem(key);
    localStorage.removeItem(`written/${key}`);
  }

  /** @param {string | null} text Nothing takes the notice down. */
  function showNotice(text) {
    const [notice, message] = ["notice", "message"].map((id) => document.getElementById(id));
    if (notice && message) {
      notice.hidden = text === null;
      message.textContent = text;
    }
  }

  /** @type {(pointer: number, length: number) => Uint8Array} */
  const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer >>> 0, length);
  /** @type {(pointer: number, length: number) => string} */
  const textAt = (pointer, length) => new TextDecoder().decode(bytesAt(pointer, length));

  /**
   * Holds the text that `produce` gives until the game takes it. Even naming `localStorage` can throw.
   * @param {() => string | null | void} produce
   * @returns {number}
   */
  function reply(produce) {
    try {
      const text = produce();
      waitingText = new TextEncoder().encode(text ?? "");
      return typeof text === "string" ? waitingText.length : MISSING;
    } catch {
      return FAILED;
    }
  }

  /** @param {number} limit */
  function askForFile(limit) {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".ron,.txt" });
    input.addEventListener("change", async () => {
      for (const file of input.files ?? []) {
        chosenFile = { name: file.name, contents: new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()) };
        wake();
      }
    });
    input.click();
  }

  /** @type {(name: string, contents: Uint8Array) => void} */
  function download(name, contents) {
    const href = URL.createObjectURL(new Blob([new Uint8Array(contents)]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @type {(fragment: string) => Promise<void>} */
  async function share(fragment) {
    const link = `${location.origin}${location.pathname}#${fragment}`;
    try {
      await navigator.clipboard.writeText(link);
      sharing = 0;
    } catch {
      sharing = FAILED;
      prompt("The clipboard is closed to this page. Copy the link from here:", link);
    }
    wake();
  }

  /** @type {typeof importObject.env} */
  const imports = {
    ninefold_read: (key, length) => reply(() => localStorage.getItem(textAt(key, length))),
    ninefold_write: (key, keyLength, text, length) => reply(() => write(textAt(key, keyLength), textAt(text, length))),
    ninefold_remove: (key, length) => reply(() => remove(textAt(key, length))),
    ninefold_keys: () => reply(() => JSON.stringify(Object.keys(localStorage))),
    ninefold_claim: (key, length) => claim(textAt(key, length)),
    ninefold_release: (key, length) => release(textAt(key, length)),
    ninefold_is_claimed: (key, length) => Number([ownClaims, otherClaims].some((it) => it.has(textAt(key, length)))),
    ninefold_unwritten: (isSo) => void (hasUnwritten = isSo !== 0),
    ninefold_clock: () => Date.now() / 1000,
    ninefold_utc_offset: (time) => -60 * new Date(time * 1000).getTimezoneOffset(),
    ninefold_take_sharing: () => {
      const taken = sharing;
      sharing = MISSING;
      return taken;
    },
    ninefold_parameter: (name, length) =>
      reply(() => new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get(textAt(name, length))),
    ninefold_ask_for_file: askForFile,
    ninefold_file_name: () => reply(() => chosenFile?.name),
    ninefold_file_contents: () => {
      [waitingText, chosenFile] = [chosenFile?.contents ?? new Uint8Array(), undefined];
      return waitingText.length;
    },
    ninefold_download: (name, nameLength, bytes, length) => download(textAt(name, nameLength), bytesAt(bytes, length)),
    ninefold_share: (fragment, length) => void share(textAt(fragment, length)),
    ninefold_prompt: (text, length) => reply(() => prompt("", textAt(text, length))),
    ninefold_take_text: (into) => bytesAt(into, waitingText.length).set(waitingText),
    ninefold_entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],
    ninefold_started: () => showNotice(null),
    ninefold_probe: (text, length) => void (window.ninefoldProbe = textAt(text, length)),
    // gl.js leaves these out.
    glDepthMask: (isOn) => gl.depthMask(isOn !== 0),
    glRenderbufferStorage: (target, format, width, height) => gl.renderbufferStorage(target, format, width, height),
  };

  function listen() {
    // So that a drag which leaves the window still ends.
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    // Control-S saves the map, not the page.
    canvas.addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && ["s", "y", "z"].includes(event.key.toLowerCase())) event.preventDefault();
    });
    // A shared link pasted over this page changes only what follows the #. Everything open is already kept.
    window.addEventListener("hashchange", () => location.reload());
    window.addEventListener("beforeunload", (event) => hasUnwritten && event.preventDefault());
    setInterval(() => hasUnwritten && wake(), RETRY_MS);
    for (const name of ["storage", "focus", "pointerdown", "keydown"]) {
      window.addEventListener(name, findOtherClaims, { capture: true });
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () =>
      showNotice("The browser has taken the graphics away. Reload the page, and choose Continue."),
    );
    window.addEventListener("error", () => showNotice("Ninefold has stopped. Reload the page, and choose Continue."));
  }

  async function start() {
    // gl.js will be given this same context. The game smooths edges itself, when it can afford to.
    const context = canvas.getContext("webgl", { antialias: false, alpha: false });
    if (!context) {
      return showNotice(
        "Ninefold draws with WebGL, which this browser does not offer. " +
          "Turn on graphics acceleration in its settings, or try another browser.",
      );
    }
    // gl.js raises an alert where there are no depth textures, which the game does not use.
    const offered = context.getExtension.bind(context);
    Object.assign(context, { getExtension: (/** @type {string} */ name) => (name === "WEBGL_depth_texture" ? {} : offered(name)) });
    Object.assign(importObject.env, imports);
    const { instance } = await WebAssembly.instantiate(await downloadGame(), importObject);
    wasm_exports = instance.exports;
    wasm_memory = /** @type {WebAssembly.Memory} */ (wasm_exports.memory);
    await findOtherClaims();
    listen();
    /** @type {(count: number, values: number) => void} */ (wasm_exports.main)(0, 0);
  }

  start().catch((/** @type {Error} */ error) => {
    const hint = location.protocol === "file:" ? " Serve this folder from a web server; it cannot be opened as a file." : "";
    showNotice(`Ninefold could not start: ${error.message}.${hint}`);
  });
})();
