import { compile, instantiate } from "./start.js";

/**
 * Loads the engine. The settings and results are listed in docs/settings.md.
 * @returns {Promise<{ run(input: Input): Result }>}
 */
export async function load() {
  const module = await compile();
  let glue = instantiate(module);

  /**
   * A trap leaves the instance in an unknown state, so the next call gets a new one.
   * @template T
   * @param {() => T} call
   * @returns {T}
   */
  function guarded(call) {
    try {
      return call();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) glue = instantiate(module);
      throw error;
    }
  }

  return {
    run(input) {
      const [result, ending] = guarded(() => glue.run(input));
      if (result.path instanceof Uint8Array) result.path = cellsOf(result.path);
      const copy = typeof input === "string" ? input : { ...input };
      const get = () => guarded(() => glue.link(copy, ending));
      return Object.defineProperty(result, "link", { get, enumerable: true });
    },
  };
}

/** @param {Uint8Array} bytes Pairs of 32-bit numbers. */
function cellsOf(bytes) {
  const numbers = new Uint32Array(bytes.buffer);
  const cells = new Array(numbers.length / 2);
  for (let i = 0; i < cells.length; i++) cells[i] = [numbers[2 * i], numbers[2 * i + 1]];
  return cells;
}
