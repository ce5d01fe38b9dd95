// What the build puts in front of these scripts (xtask/src/bundle.rs).

declare const PACKED_WASM: string;
declare const HEAPS: Uint32Array;
declare const UNPACKER_WASM: string;
declare function makeGlue(): Glue;
declare function makeUnpacker(): Pick<Glue, "initSync"> & {
  unpack(packed: Uint8Array, lengths: Uint32Array): Uint8Array<ArrayBuffer>;
};

/** Settings by name, or a link. */
type Input = string | Record<string, string | number | boolean | undefined>;
type Listener = (message: Uint8Array) => void;
type Result = Record<string, unknown> & { link: string };

/** The exports of src/api.rs. */
interface Glue {
  initSync(options: { module: WebAssembly.Module }): void;
  mount(spawn: (job: string, hear: Listener) => () => void): void;
  work(job: string, send: Listener): void;
  run(input: Input): [result: Result, ending: string];
  link(input: Input, ending: string): string;
}
