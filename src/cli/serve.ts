import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import type { ServeOptions } from "../server/serve.ts";
import { wholeNumber } from "./input.ts";
import { databaseOption } from "./options.ts";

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

function siteUrl(text: string): string {
  if (text === "") return text;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError("It must be an address such as http://192.168.1.20:8080.");
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, "/");
}

function howOthersJoin(
  urls: readonly string[],
  { host, trustProxy }: Omit<ServeOptions, "pageRoot">,
): string {
  if (urls.length > 0) return `Others can join at ${urls.join(" or ")}`;
  if (trustProxy) return "Others join through the proxy.";
  if (host === "0.0.0.0" || host === "::")
    return "Others can join once this computer is on a network.";
  const command = process.env.npm_lifecycle_event === "start" ? "npm start --" : "freecell serve";
  return `Only this computer can open it. To let others on your network join, run: ${command} --host 0.0.0.0`;
}

export const serveCommand: Command = new Command("serve")
  .description("serve the game and the Daily Challenge")
  .addOption(numberOption("--port <N>", "the port; 0 for any free one", 8080, 65535).env("PORT"))
  .addOption(
    new Option("--host <ADDRESS>", "the address; 0.0.0.0 to let other devices in")
      .env("HOST")
      .default("127.0.0.1")
      .argParser((text) => text || "127.0.0.1"),
  )
  .addOption(
    new Option("--public-url <URL>", "where others open the site, for links and QR codes")
      .env("PUBLIC_URL")
      .argParser(siteUrl),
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
    numberOption(
      "--storage-limit <MB>",
      "the most that the database may hold; 0 for no limit",
      10_240,
      1e9,
    ).env("STORAGE_LIMIT"),
  )
  .addOption(
    numberOption(
      "--address-storage <MB>",
      "what an address may add in a day; 0 for no limit",
      200,
      1e9,
    ).env("ADDRESS_STORAGE"),
  )
  .addOption(
    new Option("--log-level <LEVEL>", "the least that is logged")
      .env("LOG_LEVEL")
      .choices(["info", "warn", "error", "silent"])
      .default("info"),
  )
  .action(async (options: Omit<ServeOptions, "pageRoot">) => {
    const { serve } = await import("../server/serve.ts");
    const pageRoot = fileURLToPath(new URL("../web", import.meta.url));
    const { own, others } = await serve({ ...options, pageRoot });
    console.log(`FreeCell is at ${own}\n${howOthersJoin(others, options)}`);
  });
