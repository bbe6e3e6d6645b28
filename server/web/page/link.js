// A puzzle as the fragment of a link, which browsers keep from the server: deflated JSON in base64url.

/**
 * @param {BlobPart} bytes
 * @param {CompressionStream | DecompressionStream} transform
 */
const through = (bytes, transform) => new Response(new Blob([bytes]).stream().pipeThrough(transform));

/** @param {unknown} puzzle */
export async function pack(puzzle) {
  const bytes = await through(JSON.stringify(puzzle), new CompressionStream("deflate")).arrayBuffer();
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} text
 * @returns {Promise<unknown>} undefined where the text is damaged
 */
export async function unpack(text) {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return await through(bytes, new DecompressionStream("deflate")).json();
  } catch {
    return undefined;
  }
}
