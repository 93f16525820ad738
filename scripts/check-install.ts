// Installs the package as its users do, outside the checkout, and tries each way of using it.
// The git install takes the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const CONSUMER = `
import { deal, formatMoves, solve, verify, type Verdict } from "freecell";
const verdict: Verdict = await solve(deal(617));
// @ts-expect-error The types must be real ones, not any.
if (verdict.status === "won") throw new Error();
if (verdict.status === "solved") console.log(verify(deal(617), formatMoves(verdict.moves)).status);
`;
const RUNTIME_FILE =
  /^(package\.json|README\.md|LICENSE|dist\/node\/[\w-]+\.(js|d\.ts)|dist\/web\/.*(?<!\.map))$/;

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

async function checkServe(bin: string, project: string): Promise<void> {
  const args = ["serve", "--port", "0", "--database", join(project, "games.sqlite")];
  const server = spawn(bin, args, { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    let address: string | undefined;
    for await (const line of createInterface({ input: server.stdout })) {
      address = /is at (\S+)/.exec(line)?.[1];
      if (address) break;
    }
    assert(address, "The server printed no address.");
    server.stdout.resume();
    const page = await (await fetch(address)).text();
    const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? "missing.js";
    assert.equal((await fetch(new URL(script, address))).status, 200);
    const post = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
    const attempt = await (await fetch(new URL("api/daily/attempt", address), post)).json();
    assert.equal(attempt.board.trim().split(/\s+/).length, 52);
  } finally {
    server.kill();
    await closed;
  }
}

async function checkInstall(project: string, source: string): Promise<void> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  run(project, "npm", "install", "--loglevel=error", source);

  const installed = join(project, "node_modules/freecell");
  const strays = readdirSync(installed, { recursive: true, encoding: "utf8" }).filter(
    (file) => !/^node_modules|^dist(\/\w+)?$/.test(file) && !RUNTIME_FILE.test(file),
  );
  assert.deepEqual(strays, []);

  const bin = join(project, "node_modules/.bin/freecell");
  assert.match(run(project, bin, "solve", "617"), /^#617 is won/);
  assert.match(run(project, bin, "solve", "1-2000", "--jobs", "2"), /2000 solved/);
  await checkServe(bin, project);

  writeFileSync(join(project, "consumer.ts"), CONSUMER);
  run(project, resolve("node_modules/.bin/tsc"), "consumer.ts", "--strict", "--module", "nodenext");
  assert.equal(run(project, process.execPath, "consumer.js"), "won\n");
  console.log(`Node ${process.version} installs and runs ${source}`);
}

const folder = mkdtempSync(join(tmpdir(), "freecell-"));
try {
  run(".", "npm", "pack", "--loglevel=error", "--pack-destination", folder);
  await checkInstall(join(folder, "from-tarball"), join(folder, readdirSync(folder)[0] ?? ""));
  await checkInstall(join(folder, "from-git"), `git+${pathToFileURL(resolve("."))}`);
} finally {
  rmSync(folder, { recursive: true });
}
