// Gives the game the keyboard and the wheel, in place of gl.js, which knows nothing of layouts, of
// Cmd or of trackpads. The other halves are src/platform/keyboard/web.rs and src/ui/wheel.rs.
/* global bridge, canvas, importObject, into_sapp_keycode, wasm_exports */
"use strict";

(() => {
  const IS_APPLE = /^(Mac|iP)/.test(navigator.platform);
  /** @type {Record<string, string>} */
  const PUNCTUATION = {
    Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Semicolon: ";",
    Quote: "'", Backslash: "\\", Comma: ",", Period: ".", Slash: "/",
  };
  const NAMED_KEYS = /^(Arrow\w+|Page\w+|Home|End|Tab|Enter|Escape|Backspace|Delete|F[1356])$/;
  /** A scroll's unit, after the three that `deltaMode` has. */
  const PINCH = 3;
  /** A pinch comes as Control with a wheel, but in smaller amounts than a notch. */
  const LARGEST_PINCH = 32;

  const game = () => /** @type {Record<string, (...numbers: number[]) => void>} */ (wasm_exports);

  /**
   * A place on the keyboard goes by its cap on a US keyboard.
   * @type {(code: string) => string | undefined}
   */
  const placeOf = (code) => /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code];
  /** @type {(cap: string) => boolean} */
  const isLatin = (cap) => /^[a-z]$/.test(cap);
  /** @type {(cap: string) => boolean} */
  const isOfAnotherScript = (cap) => /^[\u0370-\u1dff\u3000-\uffff]$/u.test(cap);

  /** @type {Map<string, string>} The cap in each place, as presses have shown it. */
  const seen = new Map();
  /** @type {Map<string | undefined, string>} The same, as the browser lists it. Only Chromium does. */
  let listed = new Map();

  async function askForLayout() {
    // It is refused inside another site's frame.
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    const caps = new Map([...(layout ?? [])].map(([code, cap]) => [placeOf(code), cap]));
    // With several layouts, it may list one that is not in use.
    listed = [...seen].every(([place, cap]) => caps.get(place) === cap) ? caps : new Map();
    bridge.wake();
  }

  /** @type {(event: KeyboardEvent, place: string) => void} */
  function learnCap(event, place) {
    const cap = event.key.toLowerCase();
    const isBare = !event.shiftKey && !event.getModifierState("CapsLock");
    if (cap.length !== 1 || hasAlt(event) || !(isBare || isLatin(cap) || isOfAnotherScript(cap))) return;
    const hasSwitched = [...listed, ...seen].some(([otherPlace, other]) => {
      if (otherPlace === place) return other !== cap;
      return isLatin(cap) ? other === cap || isOfAnotherScript(other) : isOfAnotherScript(cap) && isLatin(other);
    });
    if (hasSwitched) {
      seen.clear();
      listed.clear();
      askForLayout();
    }
    seen.set(place, cap);
  }

  /** WebKitGTK does not count AltGr among an event's modifiers. */
  let isAltGrDown = false;
  /** @type {(event: KeyboardEvent) => boolean} */
  const hasAlt = (event) => isAltGrDown || event.altKey || event.getModifierState("AltGraph");
  /** @type {(event: KeyboardEvent) => number} */
  const modifiersOf = (event) => +event.shiftKey + 2 * +event.ctrlKey + 4 * +hasAlt(event) + 8 * +event.metaKey;

  /**
   * miniquad's number for a key, if the game has a use for it.
   * @type {(event: KeyboardEvent) => number | undefined}
   */
  function numberOf({ code, key }) {
    if (NAMED_KEYS.test(key)) return into_sapp_keycode(key);
    if (/^(Space|(Shift|Control|Meta)(Left|Right))$/.test(code)) return into_sapp_keycode(code.replace("Meta", "OS"));
    return placeOf(code)?.toUpperCase().charCodeAt(0);
  }

  /** Whether Control is really down, and not just said to be by a pinch. */
  let isControlDown = false;

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, code, target } = event;
    const [isInField, place] = [target !== canvas, placeOf(code)];
    if (target !== document.getElementById("typing") && isInField) return;
    if (event.isComposing || key === "Process" || event.keyCode === 229) return;
    isControlDown = event.ctrlKey;
    isAltGrDown ||= code === "AltRight";
    if (place) learnCap(event, place);
    const isShortcut = event.metaKey || (event.ctrlKey && !hasAlt(event));
    const types = [...key].length === 1 && !isShortcut;
    // The text area does its own typing.
    if (isInField && (types || key === "Dead")) return;
    // With a modifier, these go back a page, change tabs or reload, unless they move a caret.
    const isNamed = NAMED_KEYS.test(key);
    const movesCaret = isInField && /^(Arrow|Home|End|Backspace|Delete|Enter)/.test(key);
    if (isNamed && (isShortcut || (event.altKey && !IS_APPLE)) && !movesCaret) return;
    const number = numberOf(event);
    if (number) game().key_down(number, modifiersOf(event), +event.repeat);
    if (types && !event.altKey) game().key_press(key.codePointAt(0) ?? 0);
    // Save, redo and undo are the game's. Copying and pasting need the browser's help.
    const letter = isOfAnotherScript(key) ? place : key.toLowerCase();
    const isOwnShortcut = isShortcut && (letter === "z" || (!event.shiftKey && (letter === "s" || letter === "y")));
    if (movesCaret || (!event.altKey && (isNamed || types || isOwnShortcut))) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function release(event) {
    isControlDown = event.ctrlKey;
    isAltGrDown &&= event.code !== "AltRight";
    const number = numberOf(event);
    if (number) game().key_up(number, modifiersOf(event));
  }

  /** @type {(unit: number, amount: number) => void} */
  const scroll = (unit, amount) => game().mouse_wheel(unit, Math.round(amount * 4096));

  /** How far the fingers of Safari's own kind of pinch have spread; 0 if there is none. */
  let spread = 0;
  let fingers = 0;

  /** The fewest lines that a wheel has scrolled by, since the last pause: it may then be another wheel. */
  let linesPerNotch = Infinity;
  let scrolledAt = 0;
  const WHEEL_PAUSE_MS = 5000;

  /**
   * A busy Firefox joins notches into one event. On a Mac, more lines mean only more haste.
   * @param {number} lines
   */
  function scrollLines(lines) {
    if (performance.now() - scrolledAt > WHEEL_PAUSE_MS) linesPerNotch = Infinity;
    scrolledAt = performance.now();
    linesPerNotch = Math.min(linesPerNotch, Math.abs(lines));
    const canBeNotches = !IS_APPLE && Number.isInteger(linesPerNotch) && lines % linesPerNotch === 0;
    const count = canBeNotches ? Math.abs(lines) / linesPerNotch : 1;
    for (let sent = 0; sent < count; sent++) scroll(WheelEvent.DOM_DELTA_LINE, lines / count);
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // Firefox gives a wheel's lines only to those who ask for the unit first.
    const { deltaMode, deltaY } = event;
    const isPinch = event.ctrlKey && !isControlDown && deltaMode === 0 && Math.abs(deltaY) < LARGEST_PINCH;
    if (deltaMode === WheelEvent.DOM_DELTA_LINE && deltaY !== 0) scrollLines(-deltaY);
    else if (!isPinch) scroll(deltaMode, -deltaY);
    else if (!spread) scroll(PINCH, -deltaY / 100);
  }

  /** @param {Event & { scale?: number }} event */
  function gesture(event) {
    event.preventDefault();
    const scale = event.scale ?? 1;
    // Fingers on a screen reach the game as touches.
    if (event.type === "gesturechange" && spread && !fingers) scroll(PINCH, Math.log(scale / spread));
    spread = event.type === "gestureend" ? 0 : scale;
  }

  const runAnimationLoop = importObject.env.run_animation_loop;
  importObject.env.run_animation_loop = (isBlocking) => {
    // Before gl.js adds its own, which cannot be removed.
    canvas.addEventListener("wheel", wheel, { passive: false });
    runAnimationLoop(isBlocking);
    canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = null;
    window.addEventListener("keydown", press);
    window.addEventListener("keyup", release);
    window.addEventListener("blur", () => void (isControlDown = isAltGrDown = false));
    window.addEventListener("focus", () => {
      if (listed.size > 0) seen.clear();
      askForLayout();
    });
    for (const name of ["gesturestart", "gesturechange", "gestureend"]) canvas.addEventListener(name, gesture);
    for (const name of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
      canvas.addEventListener(name, ({ touches }) => void (fingers = touches.length));
    }
    askForLayout();
  };
  bridge.offer({
    ninefold_key_cap: (usCap) => {
      const place = String.fromCharCode(usCap);
      return (seen.get(place) ?? listed.get(place))?.codePointAt(0) ?? 0;
    },
    ninefold_is_apple: () => +IS_APPLE,
  });
})();
