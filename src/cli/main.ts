#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../rules/input.ts";
import { analyseCommand } from "./analyse.ts";
import { dealCommand } from "./deal.ts";
import { identifyCommand } from "./identify.ts";
import { operatorCommands } from "./operator.ts";
import { ExitStatus, systemFault } from "./output.ts";
import { puzzleCommand } from "./puzzle.ts";
import { rateCommand } from "./rate.ts";
import { reviewCommand } from "./review.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";
import { verifyCommand } from "./verify.ts";

const program = new Command("freecell")
  .description("Play, solve, check and review FreeCell games.")
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (message, write) =>
      write(
        `freecell: ${message
          .replace(/^error: /, "")
          .trim()
          .replaceAll("\n", " ")}\n`,
      ),
  });

for (const command of [
  serveCommand,
  dealCommand,
  solveCommand,
  analyseCommand,
  identifyCommand,
  rateCommand,
  verifyCommand,
  reviewCommand,
  puzzleCommand,
  ...operatorCommands,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`freecell: standard output: ${systemFault(error) ?? error.message}`);
  process.exit(ExitStatus.badInput);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? ExitStatus.done : ExitStatus.badInput;
  } else if (error instanceof InputError) {
    console.error(`freecell: ${error.message}`);
    process.exitCode = ExitStatus.badInput;
  } else {
    throw error;
  }
}
