// Runs in a worker. Its first message is the compiled module, and each later one is a job.

import init, { button_to_node, max_bytes_read, search_tree, WorkerTab } from "plywise-wasm";

/** @import { Job, WorkerMessage } from "./protocol.d.ts" */

/** @type {WorkerTab} */
let tab;
/** @type {Promise<unknown> | undefined} */
let ready;

/**
 * @param {WorkerMessage} message
 * @returns {void}
 */
function post(message) {
  self.postMessage(message);
}

/**
 * Rust calls this by its global name.
 * @param {string} json
 * @returns {void}
 */
function postUpdate(json) {
  post({ kind: "update", update: JSON.parse(json) });
}

/**
 * @param {Job} job
 * @returns {Promise<string | undefined>} The answer as JSON, if the job has one.
 */
async function run(job) {
  switch (job.kind) {
    case "start":
      tab = new WorkerTab(job.seed, job.games);
      for (const { name, text } of job.files) {
        tab.add_file(name, new TextEncoder().encode(text));
      }
      tab.start(JSON.stringify(job.opening));
      return undefined;
    case "games":
      tab.learn_of_games(job.games);
      return undefined;
    case "act":
      tab.act(JSON.stringify(job.action));
      return undefined;
    case "openFile": {
      const start = await job.file.slice(0, max_bytes_read()).arrayBuffer();
      tab.open_file(job.file.name, new Uint8Array(start), job.command);
      return undefined;
    }
    case "complete":
      return tab.complete(job.line);
    case "tree":
      return search_tree(JSON.stringify(job.request));
    case "buttonToNode":
      return button_to_node(job.game, job.path);
  }
}

/**
 * @param {MessageEvent<WebAssembly.Module | Job>} event
 * @returns {Promise<void>}
 */
async function receive({ data }) {
  if (!("kind" in data)) {
    ready = init({ module_or_path: data });
    return;
  }
  try {
    await ready;
    post({ kind: "done", json: await run(data) });
  } catch {
    // Out of memory or out of stack. The module cannot be used again.
    post({ kind: "crashed" });
  }
}

Object.assign(self, { postUpdate });
self.addEventListener("message", receive);
