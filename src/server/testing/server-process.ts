import { type ChildProcess, execFile, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/** The built command, so `npm run build` comes first. */
export const CLI = fileURLToPath(new URL("../../../dist/node/cli.js", import.meta.url));

export interface ServerProcess {
  readonly url: string;
  readonly child: ChildProcess;
  /** The latest part of what it has printed. */
  output(): string;
  /** Resolves with the exit status, which is null after a kill. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs Node with these arguments until it prints its address. */
export async function spawnListener(
  args: readonly string[],
  options: Pick<SpawnOptions, "env" | "detached"> = {},
): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"], ...options });
  const exit = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    let address: string | undefined;
    child.stdout.on("data", (chunk) => {
      output = (output + chunk).slice(-65_536);
      address ??= /is at (\S+)\s/.exec(output)?.[1];
      if (address) resolve(address);
    });
    void exit.then(() => reject(new Error(`The server ended before it listened: ${output}`)));
  });
  return {
    url,
    child,
    output: () => output,
    async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
      child.kill(signal);
      return (await exit)[0];
    },
  };
}

/** `freecell serve` on a free port. */
export const spawnServer = (
  flags: readonly string[],
  env?: NodeJS.ProcessEnv,
): Promise<ServerProcess> =>
  spawnListener([CLI, "serve", "--host", "127.0.0.1", "--port", "0", ...flags], { env });

export const NO_LIMITS = ["--player-limit", "0", "--address-limit", "0"];

/** Runs any other `freecell` command to its end. */
export function runCommand(
  ...args: string[]
): Promise<{ status: number | null; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [CLI, ...args], (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}
