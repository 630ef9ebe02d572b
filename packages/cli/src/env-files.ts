import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import { parse } from "dotenv";
import { expand } from "dotenv-expand";

export interface EnvSource {
  /** A file's path, or "the environment". */
  name: string;
  /** The variables that it sets. Their values are in `process.env`. */
  variables: string[];
}

const isReadable = (path: string): boolean => existsSync(path) && !statSync(path).isDirectory();

/** The strongest first. Next and Vite disagree on the middle two, and Next's tests skip `.env.local`. */
function usualFiles(mode: string): string[] {
  const isVite = readdirSync(".").some((name) => name.startsWith("vite.config."));
  const nextOrder = mode === "test" ? [".env.test"] : [".env.local", `.env.${mode}`];
  const middle = isVite ? [`.env.${mode}`, ".env.local"] : nextOrder;
  return [`.env.${mode}.local`, ...middle, ".env"].filter(isReadable);
}

function readEnvFile(path: string): Record<string, string> {
  if (!isReadable(path)) throw new WebMcpError("invalid_config", `There is no env file ${path}.`);
  const text = readFileSync(path, "utf8");
  // Reading it anyway would pass a set-up that the site cannot use.
  if (text.includes("\0")) {
    throw new WebMcpError(
      "invalid_config",
      `${path} is not UTF-8, which Next and Vite need. Save it as UTF-8.`,
    );
  }
  return parse(text);
}

/** Adds the env files to `process.env`, where they replace nothing. Gives the sources, strongest first. */
export function loadEnv(file: string | undefined, mode: string): EnvSource[] {
  const environment = { name: "the environment", variables: Object.keys(process.env) };
  const files = (file ? [file] : usualFiles(mode)).map((name) => ({ name, values: readEnvFile(name) }));
  const parsed: Record<string, string> = Object.assign({}, ...files.map(({ values }) => values).reverse());
  // With the files' own values in it, a variable can refer to one that is set further down.
  const known = { ...parsed, ...process.env } as Record<string, string>;
  expand({ parsed, processEnv: known });
  for (const name of Object.keys(parsed)) process.env[name] ??= known[name];
  return [environment, ...files.map(({ name, values }) => ({ name, variables: Object.keys(values) }))];
}
