import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { NetworkShape } from "../src/solver/networks.ts";

const COMPILER = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");

/** Compiles an AssemblyScript entry file for one shape of network. */
export async function compileAssembly(
  entry: string,
  shape: NetworkShape,
): Promise<Uint8Array<ArrayBuffer>> {
  const folder = await mkdtemp(join(tmpdir(), "freecell-"));
  try {
    const output = join(folder, "module.wasm");
    await promisify(execFile)(process.execPath, [
      ...[COMPILER, entry, "--outFile", output, "--runtime", "stub", "--enable", "simd"],
      ...["--optimizeLevel", "3", "--shrinkLevel", "0", "--noAssert"],
      ...["--use", `HIDDEN=${shape.hidden}`, "--use", `PAIRS=${Number(shape.pairs)}`],
    ]);
    return await readFile(output);
  } finally {
    await rm(folder, { recursive: true });
  }
}
