import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import type { ServeOptions } from "../server/serve.ts";
import { databaseOption } from "./database-option.ts";
import { wholeNumber } from "./input.ts";

function numberOption(flags: string, description: string, fallback: number, max: number): Option {
  return new Option(flags, description)
    .default(fallback)
    .argParser((text) => (text === "" ? fallback : wholeNumber(0, max)(text)));
}

const limitOption = (who: string, fallback: number): Option =>
  numberOption(
    `--${who}-limit <N>`,
    `API requests a minute for each ${who}; 0 for no limit`,
    fallback,
    1e9,
  ).env(`${who.toUpperCase()}_LIMIT`);

export const serveCommand: Command = new Command("serve")
  .description("serve the game and the Daily Challenge")
  .addOption(numberOption("--port <N>", "the port; 0 for any free one", 8080, 65535).env("PORT"))
  .addOption(
    new Option("--host <ADDRESS>", "the address; 0.0.0.0 to let other devices in")
      .env("HOST")
      .default("127.0.0.1")
      .argParser((text) => text || "127.0.0.1"),
  )
  .addOption(databaseOption())
  .addOption(
    new Option(
      "--trust-proxy <ADDRESSES>",
      "proxies whose X-Forwarded headers count, such as 127.0.0.1,10.0.0.0/8",
    ).env("TRUST_PROXY"),
  )
  .addOption(limitOption("player", 600))
  .addOption(limitOption("address", 30_000))
  .addOption(
    new Option("--log-level <LEVEL>", "the least that is logged")
      .env("LOG_LEVEL")
      .choices(["info", "warn", "error", "silent"])
      .default("info"),
  )
  .action(async (options: Omit<ServeOptions, "pageRoot">) => {
    const { serve } = await import("../server/serve.ts");
    const pageRoot = fileURLToPath(new URL("../web", import.meta.url));
    console.log(`FreeCell is at ${(await serve({ ...options, pageRoot })).join(" and ")}`);
  });
