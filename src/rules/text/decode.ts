import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** The web's own way to read a file: UTF-8, unless a byte-order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

/** The same, for bytes that are still arriving. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? "";
}
