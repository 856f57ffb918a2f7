// Has service_worker.js keep the game for playing offline, and look for new releases.
/* exported keepOffline */
"use strict";

/** Plain HTTP, a sandboxed frame or a private window may refuse any of this, and the game plays on without. */
async function keepOffline() {
  const WORKER = "service_worker.js";

  /** If the address now serves something else, the kept game must not hide it for ever. */
  async function giveWayIfReplaced() {
    const response = await fetch("./", { cache: "no-store" });
    if (response.ok && !(await response.text()).includes(WORKER)) {
      const registration = await navigator.serviceWorker.getRegistration();
      if (registration?.scope === new URL("./", location.href).href) await registration.unregister();
    }
  }

  try {
    const registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" });
    const update = () => void registration.update().catch(giveWayIfReplaced).catch(() => {});
    // An installed game may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || update());
    window.addEventListener("online", update);
    if (registration.active) update();
  } catch {
    // As above.
  }
}
