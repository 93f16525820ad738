import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import { databaseOption } from "./database-option.ts";

export const serveCommand: Command = new Command("serve")
  .description("serve the game and the Daily Challenge")
  .addOption(new Option("--port <N>", "the port").env("PORT").default(8080).argParser(Number))
  .addOption(new Option("--host <ADDRESS>", "the address").env("HOST").default("127.0.0.1"))
  .addOption(databaseOption())
  .action(async ({ port, host }: { port: number; host: string }) => {
    const { serve } = await import("../server/serve.ts");
    const pageRoot = fileURLToPath(new URL("../web", import.meta.url));
    console.log(`FreeCell is at ${await serve({ port, host, pageRoot })}/`);
  });
