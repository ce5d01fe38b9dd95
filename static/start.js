/**
 * Unpacks and compiles the wasm that the build put in this file.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile() {
  const unpacker = makeUnpacker();
  const stream = new Blob([decode(UNPACKER_WASM)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  unpacker.initSync({
    module: await WebAssembly.compile(await new Response(stream).arrayBuffer()),
  });
  return WebAssembly.compile(unpacker.unpack(decode(PACKED_WASM), HEAPS));
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Starts an instance with a memory of its own.
 * @param {WebAssembly.Module} module
 * @returns {Glue}
 */
export function instantiate(module) {
  const glue = makeGlue();
  glue.initSync({ module });
  return glue;
}
