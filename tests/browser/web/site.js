// Where the page is opened from: its file, or a course site on this computer.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

/** In milliseconds. Only a hang should fail, not a busy machine. */
export const PATIENCE = 180_000;

export const ADDRESS = new URL("../../../target/web/plywise.html", import.meta.url).href;
export const FILE = fileURLToPath(ADDRESS);

/** Serves each path's HTML until the test ends. Gives the site's address, and the paths that are asked for. */
export async function serve(test, pages, headers = {}) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html", ...headers }).end(pages[request.url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return { site: `http://127.0.0.1:${server.address().port}`, asked };
}

/** A course's page, which shows another in a sandboxed frame as large as a phone. */
export const framing = (path, sandbox) => `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
  <iframe src="${path}" sandbox="${sandbox}" width="390" height="720" style="border: 0"></iframe>`;
