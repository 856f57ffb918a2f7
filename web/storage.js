// Keeps the player's files in local storage, and tells which of them other tabs are working on.
/* global bridge */
/* exported storage */
"use strict";

const storage = (() => {
  const { reply, textAt } = bridge;
  const RETRY_MS = 2000;
  /** These are worth keeping as soon as they are written. */
  const FINISHED = /^ninefold\/(saves|replays|maps|campaign-files)\//;
  /** These are written when they are opened, so they are worth keeping once they change. */
  const UNDER_WAY = /^ninefold\/(autosaves|drafts|campaigns|expeditions)\//;
  let [hasUnwritten, hasAskedToLast] = [false, false];

  /** Begins the name of each lock that this tab holds. */
  const tab = `${crypto.getRandomValues(new Uint32Array(2)).join("-")} `;
  /** @type {Map<string, () => void>} The keys that this tab is working on, each with the way to let go. */
  const ownClaims = new Map();
  /** @type {Set<string>} */
  let otherClaims = new Set();

  /** Locks and lasting storage are missing or refused on plain HTTP and in some frames.
   * @type {<T>(ask: () => Promise<T>) => Promise<T | undefined>} */
  const ifAllowed = (ask) => (async () => ask())().catch(() => undefined);

  /** @param {string} key */
  function claim(key) {
    const released = new Promise((release) => ownClaims.set(key, () => release(undefined)));
    ifAllowed(() => navigator.locks.request(tab + key, () => released));
  }

  /** @param {string} key */
  function letGo(key) {
    ownClaims.get(key)?.();
    ownClaims.delete(key);
  }

  /** The game cannot wait for an answer, so one is kept ready. */
  async function findOtherClaims() {
    const locks = await ifAllowed(() => navigator.locks.query());
    const names = (locks?.held ?? []).map((lock) => lock.name ?? "").filter((name) => !name.startsWith(tab));
    otherClaims = new Set(names.map((name) => name.slice(name.indexOf(" ") + 1)));
  }

  /** Firefox puts this question to the player, so it waits until there is something to lose. */
  function askToLast() {
    hasAskedToLast = true;
    ifAllowed(async () => (await navigator.storage.persisted()) || navigator.storage.persist());
  }

  /** @type {(key: string, text: string) => void} */
  function write(key, text) {
    const hasChanged = () => ![null, text].includes(localStorage.getItem(key));
    const isFirstToKeep = !hasAskedToLast && (FINISHED.test(key) || (UNDER_WAY.test(key) && hasChanged()));
    localStorage.setItem(key, text);
    // Only the lists show the time, so the write has worked even if there is no room for it.
    reply(() => localStorage.setItem(`written/${key}`, String(Math.floor(Date.now() / 1000))));
    if (isFirstToKeep) askToLast();
  }

  /** @param {string} key */
  function remove(key) {
    localStorage.removeItem(key);
    localStorage.removeItem(`written/${key}`);
  }

  bridge.offer({
    ninefold_read: (key, length) => reply(() => localStorage.getItem(textAt(key, length))),
    ninefold_write: (key, keyLength, text, length) => reply(() => write(textAt(key, keyLength), textAt(text, length))),
    ninefold_remove: (key, length) => reply(() => remove(textAt(key, length))),
    ninefold_keys: () => reply(() => JSON.stringify(Object.keys(localStorage))),
    ninefold_claim: (key, length) => claim(textAt(key, length)),
    ninefold_release: (key, length) => letGo(textAt(key, length)),
    ninefold_is_claimed: (key, length) => Number([ownClaims, otherClaims].some((it) => it.has(textAt(key, length)))),
    ninefold_unwritten: (isSo) => void (hasUnwritten = isSo !== 0),
  });

  window.addEventListener("beforeunload", (event) => hasUnwritten && event.preventDefault());
  setInterval(() => hasUnwritten && bridge.wake(), RETRY_MS);
  // Chromium grants it to a game that is installed.
  window.addEventListener("appinstalled", askToLast);
  for (const name of ["storage", "focus", "pointerdown", "keydown"]) {
    window.addEventListener(name, findOtherClaims, { capture: true });
  }

  const costOfReloading = () =>
    hasUnwritten ? "Your latest play could not be saved, so a reload will lose it." : "Your play is saved, and will be there after a reload.";
  return { findOtherClaims, costOfReloading };
})();
