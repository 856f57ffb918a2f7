// What miniquad's gl.js declares, as far as our scripts use it.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...numbers: number[]) => number | void> };
declare const gl: WebGLRenderingContext;
declare function init_webgl(version: number): void;
declare function into_sapp_keycode(code: string): number | undefined;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: WebAssembly.Exports;

type ReleaseFile = { name: string; size: number; integrity: string };
/** What web/packer tells the page and the service worker. */
declare const release: { id: string; game: ReleaseFile; unpacker: ReleaseFile; fixed: string[] };

// TypeScript's own types for a service worker cannot be used beside those for a page.
type ExtendableEvent = { waitUntil(work: Promise<unknown>): void };
type FetchEvent = ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
type ServiceWorkerScope = {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(name: "install" | "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(name: "fetch", listener: (event: FetchEvent) => void): void;
};

/** What web/packer exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  reserve: (length: number) => number;
  unpack: (address: number, length: number) => number;
};

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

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
