// A worker, and the jobs that wait for it.

import wasmBytes from "plywise-wasm.gz";
import workerSource from "plywise-worker.txt";

/** @import { Job, Update, WorkerMessage } from "./protocol.d.ts" */

/**
 * @typedef {object} Listeners
 * @property {(update: Update) => void} onUpdate
 * @property {() => void} onCrash
 */

// A page opened from a file can start only a classic worker, and only from a Blob.
const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

const unzipped = new Blob([wasmBytes]).stream().pipeThrough(new DecompressionStream("gzip"));
const module = await compile(await new Response(unzipped).arrayBuffer());

/**
 * An error that reaches the window before the page is ready is shown as the cause: see page.html.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(bytes) {
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new Error("This site or this browser does not allow WebAssembly.", { cause });
  }
}

/**
 * WebKit refuses a worker at once, and the others refuse it later.
 * @returns {Worker}
 */
function startWorker() {
  const refusal = new Error("This site does not allow the worker in which plywise runs.");
  try {
    return Object.assign(new Worker(workerUrl), { onerror: () => reportError(refusal) });
  } catch {
    throw refusal;
  }
}

export class JobRunner {
  #worker = this.#newWorker();
  /**
   * The first is running.
   * @type {{ job: Job, resolve: (json: string | undefined) => void }[]}
   */
  #jobs = [];
  /** @type {Listeners} */
  #listeners;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** @returns {Job | undefined} */
  get currentJob() {
    return this.#jobs[0]?.job;
  }

  /**
   * @param {Job} job
   * @returns {Promise<string | undefined>} Its answer as JSON. A job that is dropped has none.
   */
  run(job) {
    return new Promise((resolve) => {
      this.#jobs.push({ job, resolve });
      if (this.#jobs.length === 1) {
        this.#worker.postMessage(job);
      }
    });
  }

  /**
   * Replaces the worker and drops its jobs. A static page has no other way to stop a search.
   * @returns {void}
   */
  restart() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = this.#newWorker();
    for (const { resolve } of this.#jobs.splice(0)) {
      resolve(undefined);
    }
  }

  /** @returns {Worker} */
  #newWorker() {
    const worker = startWorker();
    worker.onmessage = (event) => this.#receive(event.data);
    worker.postMessage(module);
    return worker;
  }

  /**
   * @param {WorkerMessage} message
   * @returns {void}
   */
  #receive(message) {
    if (message.kind === "update") {
      this.#listeners.onUpdate(message.update);
    } else if (message.kind === "crashed") {
      this.#listeners.onCrash();
    } else {
      this.#jobs.shift()?.resolve(message.json);
      if (this.currentJob) {
        this.#worker.postMessage(this.currentJob);
      }
    }
  }
}
