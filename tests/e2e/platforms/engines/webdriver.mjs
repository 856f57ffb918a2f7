// The little of the WebDriver protocol that the tests need.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MS } from "../../game.mjs";

/** Waits until `find` gives something, and returns it. */
export async function eventually(what, find) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

async function request(method, address, body) {
  const response = await fetch(address, { method, body: method === "POST" ? JSON.stringify(body ?? {}) : undefined, headers: { "content-type": "application/json" } });
  const { value } = await response.json();
  if (!response.ok) throw Object.assign(new Error(`${address}: ${value.error}: ${value.message}`), { code: value.error });
  return value;
}

export async function openSession(port, capabilities) {
  const driver = `http://127.0.0.1:${port}`;
  await eventually("the driver listen", () => request("GET", `${driver}/status`).catch(() => null));
  const opened = await request("POST", `${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
  const send = (method) => (path, body) => request(method, `${driver}/session/${opened.sessionId}${path}`, body);
  return {
    version: opened.capabilities.browserVersion,
    get: send("GET"),
    post: send("POST"),
    delete: send("DELETE"),
    /** Calls a function in the current page or frame. */
    run: (action, ...args) => send("POST")("/execute/sync", { script: `return (${action})(...arguments)`, args }),
  };
}
