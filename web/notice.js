// What the page itself shows over the game: its loading, its troubles, and a link to copy by hand.
/* global canvas */
/* exported notice */
"use strict";

const notice = (() => {
  const [cover, message, progress, amount, button] = ["notice", "message", "progress", "amount", "way-on"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );
  const sharing = /** @type {HTMLDialogElement} */ (document.getElementById("sharing"));
  const link = /** @type {HTMLTextAreaElement} */ (document.getElementById("link"));
  let isFinal = false;

  /** @type {(text: string, label?: string, act?: () => void) => void} A label gives it a button, which as a rule reloads. */
  function show(text, label, act = () => location.reload()) {
    if (isFinal) return;
    cover.hidden = false;
    progress.hidden = amount.hidden = true;
    if (message.textContent !== text) message.textContent = text;
    Object.assign(button, { hidden: !label, textContent: label, onclick: act });
    // Not the button, which a key that was meant for the game would press.
    if (document.hasFocus()) cover.focus();
  }

  /** @type {(text: string, label: string) => void} Only a reload is left, so nothing replaces this. */
  function showFinal(text, label) {
    show(text, label);
    isFinal = true;
  }

  /** @type {(bytes: number, total: number) => void} */
  function showProgress(bytes, total) {
    show("Loading…");
    Object.assign(progress, { hidden: false, max: total, value: bytes });
    Object.assign(amount, { hidden: false, textContent: `${(bytes / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB` });
  }

  function hide() {
    if (cover.contains(document.activeElement)) canvas.focus();
    cover.hidden = true;
  }

  /** @param {string} address A prompt would cut it short. */
  function showLink(address) {
    link.value = address;
    sharing.showModal();
    link.select();
    link.scrollTop = 0;
  }

  link.addEventListener("click", () => link.select());
  sharing.querySelector("button")?.addEventListener("click", () => sharing.close());
  // The event comes late, and by then the player may have turned to the site around a frame.
  sharing.addEventListener("close", () => document.hasFocus() && canvas.focus());
  // A game that is covered takes no orders.
  for (const name of ["keydown", "keypress"]) {
    window.addEventListener(name, (event) => (sharing.open || !cover.hidden) && event.stopImmediatePropagation(), { capture: true });
  }
  return { show, showFinal, showProgress, hide, showLink };
})();
