// Opens WebGL, and gets it back when the browser takes it away. The game is paused meanwhile, and then
// makes its pictures again, in src/gfx/renderer.rs. Nothing is reloaded, since the battle may not be saved.
/* global bridge, canvas, importObject, init_webgl, notice, storage, wasm_exports, wasm_memory */
/* exported openGraphics */
"use strict";

/** @type {() => { isPaused: () => boolean, whenReady: () => Promise<void> }} */
function openGraphics() {
  const ASK_AFTER_MS = 1000;
  const PATIENCE_MS = 10_000;
  /** If there are this many losses within a minute, drawing may be their cause, so the player is asked. */
  const MANY_LOSSES = 4;

  // gl.js will be given this same context. The game smooths edges itself, when it can afford to.
  const opened = canvas.getContext("webgl", { antialias: false, alpha: false });
  if (!opened) {
    throw new Error(
      "it draws with WebGL, which this browser does not offer. Turn on graphics acceleration in its settings, or try another browser",
    );
  }
  const context = opened;
  const control = context.getExtension("WEBGL_lose_context");
  let [isPaused, isRestored] = [false, false];
  /** @type {number[]} */
  let losses = [];
  /** @type {number[]} */
  let timers = [];
  /** @type {() => void} */
  let onReady = bridge.wake;

  // gl.js raises an alert where there are no depth textures, which the game does not use.
  const offered = context.getExtension.bind(context);
  /** @param {string} name */
  const getExtension = (name) => (name === "WEBGL_depth_texture" || context.isContextLost() ? {} : offered(name));
  Object.assign(context, { getExtension });

  /** Chromium and WebKit give a driver's true name only through an extension. @param {number} key */
  function describe(key) {
    const plain = context.getParameter(key);
    const names = plain === "WebKit WebGL" && context.getExtension("WEBGL_debug_renderer_info");
    return String((names && context.getParameter(names.UNMASKED_RENDERER_WEBGL)) || plain);
  }

  bridge.offer({
    // gl.js leaves these out.
    glDepthMask: (isOn) => context.depthMask(isOn !== 0),
    glRenderbufferStorage: (target, format, width, height) => context.renderbufferStorage(target, format, width, height),
  });

  // A loss can come in mid-frame, before its event. gl.js would throw and miniquad panic, so they are told that all is well.
  /** @type {(object: number, key: number, answer: number) => void} */
  const succeed = (_object, _key, answer) => void (new Int32Array(wasm_memory.buffer, answer >>> 0, 1)[0] = 1);
  /** @type {typeof importObject.env} */
  const standIns = { glCreateShader: () => 1, glCheckFramebufferStatus: () => 1, glGetShaderiv: succeed, glGetProgramiv: succeed };
  for (const [name, call] of Object.entries(importObject.env).filter(([name]) => name.startsWith("gl"))) {
    importObject.env[name] = (...numbers) => {
      try {
        const answer = context.isContextLost() ? 0 : call(...numbers);
        if (!context.isContextLost()) return answer;
      } catch (error) {
        if (!context.isContextLost()) throw error;
      }
      return standIns[name]?.(...numbers) ?? 0;
    };
  }

  bridge.offer({
    glGetString(key) {
      const text = new TextEncoder().encode(`${describe(key)}\0`);
      const address = /** @type {(length: number) => number} */ (wasm_exports.allocate_vec_u8)(text.length);
      bridge.bytesAt(address, text.length).set(text);
      return address;
    },
    ninefold_take_graphics_restored() {
      const taken = isRestored;
      isRestored = false;
      return Number(taken);
    },
  });

  function carryOn() {
    isPaused = false;
    onReady();
  }

  canvas.addEventListener("webglcontextlost", (event) => {
    // Otherwise the browser never gives it back.
    event.preventDefault();
    isPaused = true;
    losses = [...losses.filter((time) => event.timeStamp - time < 60_000), event.timeStamp];
    notice.show("The browser has taken the graphics away. Getting them back…");
    timers = [
      setTimeout(() => control?.restoreContext(), ASK_AFTER_MS),
      setTimeout(() => notice.show(`The browser has not given the graphics back yet. ${storage.costOfReloading()}`, "Reload"), PATIENCE_MS),
    ];
  });
  canvas.addEventListener("webglcontextrestored", () => {
    timers.forEach(clearTimeout);
    // The extensions were lost too.
    init_webgl(1);
    isRestored = true;
    if (losses.length < MANY_LOSSES) return carryOn();
    notice.show("The browser keeps taking the graphics away. A lower quality, in Settings, may help.", "Carry on", carryOn);
  });

  return {
    isPaused: () => isPaused,
    async whenReady() {
      if (isPaused) await new Promise((resolve) => (onReady = () => resolve(undefined)));
      onReady = bridge.wake;
    },
  };
}
