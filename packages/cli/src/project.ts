import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import type { ContentstackConfig } from "@contentstack-webmcp/tools";
import { loadEnv } from "./env-files.ts";
import { readStack, type StackVariables } from "./stack-variables.ts";

const CONFIG_NAME = "contentstack-webmcp.config";
const CONFIG_FOLDERS = ["src", "app", "lib", "src/app", "src/lib", "config", ".config", "server"];
const CONFIG_ENDINGS = ["ts", "js", "mjs", "mts", "cjs", "cts"];

export interface ProjectOptions {
  config?: string;
  dotenv?: string;
  envFile?: string;
  mode?: string;
}

/** The set-up of the site in the working directory. */
export interface Project {
  config: ContentstackConfig;
  configFile?: string;
  /** Empty where the config module names the stack. */
  variables: StackVariables;
}

async function importConfig(file: string): Promise<ContentstackConfig> {
  if (!existsSync(file)) throw new WebMcpError("invalid_config", `There is no config module ${file}.`);
  const filename = resolve(file);
  const { createJiti } = await import("jiti");
  let exported: { config?: ContentstackConfig; default?: ContentstackConfig };
  try {
    const jiti = createJiti(filename, {
      // A config may hold a token, which a cache would copy to a shared folder.
      fsCache: false,
      tsconfigPaths: true,
      virtualModules: { "server-only": {} },
    });
    // Transpiling is what turns `import.meta.env` into `process.env`, so JavaScript needs it too.
    const options = { filename, async: true, forceTranspile: true };
    exported = (await jiti.evalModule(readFileSync(filename, "utf8"), options)) as typeof exported;
  } catch (cause) {
    throw new WebMcpError("invalid_config", `${file} failed to load.`, { cause });
  }
  const config = [exported.default, exported.config].find((each) => each?.contentTypes || each?.stack);
  if (config) return config;
  const message = `${file} must export an object with stack and contentTypes, as default or as config.`;
  throw new WebMcpError("invalid_config", message);
}

/** One in the working directory comes first. Between others, a wrong guess could publish hidden pages. */
function findConfig(): string | undefined {
  const findIn = (prefix: string): string | undefined =>
    CONFIG_ENDINGS.map((ending) => `${prefix}${CONFIG_NAME}.${ending}`).find((file) => existsSync(file));
  const own = findIn("");
  const found = own ? [own] : CONFIG_FOLDERS.flatMap((folder) => findIn(`${folder}/`) ?? []);
  if (found.length <= 1) return found[0];
  throw new WebMcpError(
    "invalid_config",
    `There are several configs: ${found.join(", ")}. Choose one with --config.`,
  );
}

/** Loads the env files, then the config module. Without a module, every page type is exposed. */
export async function loadProject(options: ProjectOptions): Promise<Project> {
  const mode = options.mode ?? process.env.NODE_ENV ?? "development";
  const sources = loadEnv(options.dotenv ?? options.envFile, mode);
  const configFile = options.config ?? findConfig();
  if (configFile) return { config: await importConfig(configFile), configFile, variables: {} };
  const { stack, variables } = readStack(sources);
  return { config: { stack, contentTypes: "pages" }, variables };
}

/** For a command whose result is deployed: it reads production's env files, and says what it uses. */
export async function loadForDeployment(options: ProjectOptions): Promise<ContentstackConfig> {
  const { config, configFile } = await loadProject({ ...options, mode: options.mode ?? "production" });
  const policy = configFile ?? `none, since there is no ${CONFIG_NAME}.ts. Every page type is exposed`;
  console.error(`Environment: ${config.stack?.environment?.trim()}. Config: ${policy}.`);
  return config;
}
