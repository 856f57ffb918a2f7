// Keeps one whole release, and answers from it. A new release takes over only once all of it is here.
// A page that is playing needs no more files, so it is left alone.
/* global release */
"use strict";

/* const release */

(() => {
  const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  /** Other copies of the game on this origin have other scopes. */
  const FAMILY = `ninefold ${scope} `;
  const CACHE = FAMILY + release.id;
  const PAGE = "index.html";
  const NAMES = [PAGE, release.game.name, release.unpacker.name, ...release.fixed];

  /** @type {(name: string, options: RequestInit) => Promise<Response>} */
  async function get(name, options) {
    const response = await fetch(name, options);
    if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
    // Some hosts redirect index.html, and a page may not be answered with what a redirect gave.
    return new Response(await response.blob(), { headers: response.headers });
  }

  /** Hosts add to a page, so it has no digest. It must be of this release, and whole. */
  async function getPage() {
    const response = await get(`${PAGE}?release=${release.id}`, { cache: "reload" });
    const text = await response.clone().text();
    if (!text.includes(release.id) || !text.includes("end-of-page")) throw new Error(`${PAGE} is not this release's`);
    return response;
  }

  /** @param {ReleaseFile} file On a first visit, the page has just fetched it. */
  const getWasm = ({ name, integrity }) =>
    get(name, { integrity, cache: "force-cache" }).catch(() => get(name, { integrity, cache: "reload" }));

  /** Fails only if the server has not all that the game needs. */
  async function keepRelease() {
    const icons = release.fixed.map((name) => get(name, { cache: "no-cache" }).catch(() => undefined));
    const responses = await Promise.all([getPage(), getWasm(release.game), getWasm(release.unpacker), ...icons]);
    try {
      const cache = await caches.open(CACHE);
      // The page goes in last, so that if it is there, the rest is.
      for (const [index, response] of [...responses.entries()].reverse()) {
        if (response) await cache.put(NAMES[index], response);
      }
    } catch {
      // A full disk must not hold the player on an old release. The next visit asks the server, and tries again.
    }
  }

  async function dropOtherReleases() {
    for (const name of await caches.keys()) {
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    }
  }

  /** @type {(event: FetchEvent, name: string) => Promise<Response>} */
  async function answer(event, name) {
    const kept = await caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
    // There was no room, or another program on this origin has emptied the cache.
    if (!kept && name === PAGE) event.waitUntil(keepRelease().catch(() => {}));
    return kept ?? fetch(event.request);
  }

  worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
  worker.addEventListener("fetch", (event) => {
    const { url, method, mode } = event.request;
    const name = url.slice(scope.length).split(/[?#]/)[0] || (mode === "navigate" ? PAGE : "");
    if (method === "GET" && url.startsWith(scope) && NAMES.includes(name)) event.respondWith(answer(event, name));
  });
})();
