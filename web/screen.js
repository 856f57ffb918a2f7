// Full screen, and the density of the screen's pixels. The other half is src/platform/window/browser.rs.
/* global bridge */
"use strict";

(() => {
  const [OFF, ON, UNSUPPORTED, FORBIDDEN] = [0, 1, 2, 3];
  // The whole page, since outside the element that fills the screen nothing can be seen or typed in.
  const page = document.documentElement;
  const { wake } = bridge;

  // An older iPad has these only with a prefix, and an iPhone not at all.
  const enter = () => page.requestFullscreen ?? page.webkitRequestFullscreen;
  const leave = () => document.exitFullscreen ?? document.webkitExitFullscreen;

  function fullScreen() {
    if (!enter()) return UNSUPPORTED;
    if (!(document.fullscreenEnabled ?? document.webkitFullscreenEnabled)) return FORBIDDEN;
    return (document.fullscreenElement ?? document.webkitFullscreenElement) ? ON : OFF;
  }

  /** @param {number} isOn */
  async function setFullScreen(isOn) {
    try {
      await (isOn ? enter().call(page) : leave().call(document));
    } catch {
      // The browser has refused, and the setting goes on showing how things are.
    }
  }

  let fittedDensity = devicePixelRatio;

  /** A move to another monitor changes the density with no resize, which is all that gl.js hears. */
  function fitCanvas() {
    fittedDensity = devicePixelRatio;
    window.dispatchEvent(new Event("resize"));
  }

  function density() {
    // The browser may not have announced the change. The canvas cannot change during a frame.
    if (devicePixelRatio !== fittedDensity) queueMicrotask(fitCanvas);
    return devicePixelRatio;
  }

  function watchDensity() {
    const changed = () => {
      fitCanvas();
      watchDensity();
    };
    const [standard, prefixed] = [`(resolution: ${devicePixelRatio}dppx)`, `(-webkit-device-pixel-ratio: ${devicePixelRatio})`];
    matchMedia(`${standard}, ${prefixed}`).addEventListener("change", changed, { once: true });
  }

  function watchScreen() {
    watchDensity();
    // A zoom leaves the canvas as many pixels as it had, so gl.js asks for no frame.
    window.addEventListener("resize", wake);
    for (const name of ["fullscreenchange", "webkitfullscreenchange"]) document.addEventListener(name, wake);
    // The game opens no dropped files. gl.js would read each one whole, and fail at a folder.
    window.ondrop = (event) => event.preventDefault();
  }

  bridge.offer({
    ninefold_watch_screen: watchScreen,
    ninefold_full_screen: fullScreen,
    ninefold_set_full_screen: (isOn) => void setFullScreen(isOn),
    ninefold_density: density,
  });
})();
