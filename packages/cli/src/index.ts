#!/usr/bin/env node
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { describeError } from "./describe-error.ts";
import type { DoctorOptions } from "./doctor/doctor.ts";
import { loadForDeployment, loadProject, type ProjectOptions } from "./project.ts";
import type { SnapshotFlags } from "./snapshot.ts";

const program = new Command("contentstack-webmcp")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help for usage.");

function command(name: string, description: string, defaultMode = "NODE_ENV, else development"): Command {
  return (
    program
      .command(name)
      .description(description)
      .option(
        "-c, --config <file>",
        "the config module (default: contentstack-webmcp.config.*, here or in src)",
      )
      .option("--dotenv <file>", "read this env file instead of the usual ones")
      .option("--mode <mode>", `which .env.<mode> files to read (default: ${defaultMode})`)
      // Node loads this one by itself, even when it follows the script.
      .addOption(new Option("--env-file <file>").hideHelp())
  );
}

// Each command is imported when it runs, so that none waits for another's libraries.
command("doctor", "check the set-up, and show what an agent would see")
  .option("--json", "print the report as JSON")
  .option("--site <url>", "compare what agents read with the pages of this site")
  .action(async (options: DoctorOptions) => {
    const { doctor } = await import("./doctor/doctor.ts");
    await doctor(options);
  });

command("call", "run a tool, and print what the agent gets")
  .argument("<tool>", "a tool's name, such as search_entries")
  .argument("[input...]", "key=value pairs, or one JSON object")
  .action(async (tool: string, input: string[], options: ProjectOptions) => {
    const [{ call }, { config }] = await Promise.all([import("./call.ts"), loadProject(options)]);
    console.log(await call(config, tool, input));
  });

command("index", "build or update the search index", "production")
  .option("--opensearch <url>", "default: the config's searchIndex, else OPENSEARCH_URL")
  .option("--rebuild", "build from the start, even if the index could be updated")
  .action(async (options: ProjectOptions & { opensearch?: string; rebuild?: boolean }) => {
    const { indexEntries } = await import("./index-entries.ts");
    console.log(await indexEntries(await loadForDeployment(options), options));
  });

command("snapshot", "write the exposed content as static files, encrypted for your server", "production")
  .requiredOption("--out <folder>", "where to write them, such as public/agent")
  .option("--public", "leave them unencrypted, for a page in snapshot mode")
  .option(
    "--markdown <folder>",
    "also write about.md, llms.txt and so on into the site's public folder (implies --public)",
  )
  .action(async (options: ProjectOptions & SnapshotFlags) => {
    const { snapshot } = await import("./snapshot.ts");
    console.log(await snapshot(await loadForDeployment(options), options));
  });

try {
  await program.parseAsync();
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}

// A config module may hold connections open. Exiting before a pipe has drained would cut the output short.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write("", resolve))),
);
process.exit();
