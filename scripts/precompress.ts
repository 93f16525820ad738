// Writes a Brotli and a gzip copy beside each text file of the built page, for the server to send.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const ROOT = "dist/web";

for (const name of readdirSync(ROOT, { recursive: true, encoding: "utf8" })) {
  if (!/\.(?:html|css|js|json|svg|wasm|webmanifest)$/.test(name)) continue;
  const path = join(ROOT, name);
  const bytes = readFileSync(path);
  writeFileSync(`${path}.br`, brotliCompressSync(bytes));
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
}
