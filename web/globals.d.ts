// What miniquad's gl.js declares, as far as our scripts use it.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...numbers: number[]) => number | void> };
declare const gl: WebGLRenderingContext;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: WebAssembly.Exports;

/** What web/packer exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  reserve: (length: number) => number;
  unpack: (address: number, length: number) => number;
};

interface Window {
  /** The game's description of its screen, when the address has `?probe`. */
  ninefoldProbe?: string;
}

// Full screen in an older Safari.
interface Document {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?: () => void;
}
interface HTMLElement {
  webkitRequestFullscreen?: () => void;
}
