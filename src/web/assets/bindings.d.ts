// The functions of src/web/bindings.rs. scripts/build-web points this name at wasm-bindgen's output.

declare module "plywise-wasm" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class WorkerTab {
    constructor(seed: number, games: string[]);
    add_file(name: string, bytes: Uint8Array): void;
    learn_of_games(games: string[]): void;
    start(opening: string): void;
    open_file(name: string, bytes: Uint8Array, command: string | undefined): void;
    act(action: string): void;
    complete(line: string): string;
  }

  export function max_bytes_read(): number;
  export function search_tree(request: string): string;
  export function button_to_node(game: string, path: string[]): string;
}

/** The bundled worker.js. */
declare module "plywise-worker.txt" {
  const source: string;
  export default source;
}

/** The WebAssembly module, gzipped. */
declare module "plywise-wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
