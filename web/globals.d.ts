// What miniquad's gl.js declares, as far as our scripts use it.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...numbers: number[]) => number | void> };
declare const gl: WebGLRenderingContext;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: WebAssembly.Exports;

interface Window {
  /** The game's description of its screen, when the address has `?probe`. */
  ninefoldProbe?: string;
}
