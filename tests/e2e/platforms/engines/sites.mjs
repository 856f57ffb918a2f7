// Servers on this machine: one for the game, and one for a game site that embeds it.
import { once } from "node:events";
import { createServer } from "node:http";

import { openHost } from "../../browser.mjs";

export async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: server.address().port, stop };
}

/** Nothing may come from the browser's own cache, so what plays offline was kept by the game. */
export async function serveGame(t, headers = {}) {
  const host = await openHost();
  host.intercept = (_name, _body, response) => {
    for (const [name, value] of Object.entries({ "cache-control": "no-store", ...headers })) response.setHeader(name, value);
  };
  t.after(host.close);
  return { address: `${host.origin}/games/ninefold/?probe`, stop: host.close };
}

/** A page that scrolls both ways, with a search field and the frame. To a browser, `localhost` is another site. */
export async function serveGameSite(t, gameAddress, attributes) {
  const page = `<!doctype html><title>A game site</title>
    <body style="margin: 0; width: 3000px; height: 3000px">
    <input style="display: block; box-sizing: border-box; width: 200px; height: 30px">
    <iframe src="${gameAddress}" width="760" height="500" style="border: 0; margin-left: 20px" ${attributes}></iframe>
    <script>
      const field = document.querySelector("input");
      onmessage = ({ source }) => source.postMessage({ scroll: [scrollX, scrollY], text: field.value, isTyping: document.activeElement === field }, "*");
    </script>`;
  const { port, stop } = await serve((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page));
  t.after(stop);
  return `http://localhost:${port}/`;
}
