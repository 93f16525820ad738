import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

// The build never compiles the trainer, so only this notices when the solver changes under it.
test("the trainer learns shorter wins, and writes weights that fit the solver", () => {
  const folder = mkdtempSync(join(tmpdir(), "freecell-training-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const out = join(folder, "quick.bin");
  const args = ["training/train.ts", "quick", "--out", out, "--set", '{"rounds":30}'];
  const log = execFileSync(process.execPath, ["--import", "tsx", ...args], { encoding: "utf8" });
  const lengths = [...log.matchAll(/([\d.]+) moves a win/g)].map(([, moves]) => Number(moves));
  expect(lengths.at(-1)).toBeLessThan(lengths[0] - 3);
  expect(readFileSync(out).length).toBe(readFileSync("src/solver/weights/quick.bin").length);
});
