import { type StackConfig, WebMcpError } from "@contentstack-webmcp/cda-queries";
import type { EnvSource } from "./env-files.ts";

export type Setting = keyof StackConfig;

/** For each setting that is set: the env variable that holds it, and where that comes from. */
export type StackVariables = Partial<Record<Setting, { name: string; source: string }>>;

const NAMES: Record<Setting, string[]> = {
  apiKey: ["CONTENTSTACK_API_KEY"],
  deliveryToken: ["CONTENTSTACK_DELIVERY_TOKEN"],
  environment: ["CONTENTSTACK_ENVIRONMENT"],
  region: ["CONTENTSTACK_REGION"],
  branch: ["CONTENTSTACK_BRANCH"],
  endpoint: ["CONTENTSTACK_ENDPOINT", "CONTENTSTACK_HOST"],
};
const PREFIXES = ["", "NEXT_PUBLIC_", "VITE_"];
const REQUIRED: Setting[] = ["apiKey", "deliveryToken", "environment"];

export const SETTINGS = Object.keys(NAMES) as Setting[];

function findVariable(setting: Setting, sources: EnvSource[]): StackVariables[Setting] {
  const names = NAMES[setting].flatMap((name) => PREFIXES.map((prefix) => prefix + name));
  for (const source of sources) {
    const name = names.find((each) => source.variables.includes(each) && process.env[each]?.trim());
    if (name) return { name, source: source.name };
  }
  return undefined;
}

/** The stack that the env variables name. A stronger source wins, whichever prefix it uses. */
export function readStack(sources: EnvSource[]): { stack: StackConfig; variables: StackVariables } {
  const stack: StackConfig = { apiKey: undefined, deliveryToken: undefined, environment: undefined };
  const variables: StackVariables = {};
  for (const setting of SETTINGS) {
    const variable = findVariable(setting, sources);
    if (!variable) continue;
    const value = process.env[variable.name]?.trim() ?? "";
    // The value is not shown: after an unclosed quote it may run on into the token.
    if (/[\n"'`“”‘’;]|,$/.test(value)) {
      const problem = "holds a stray quote, semicolon, comma or line break. Write it as NAME=value.";
      throw new WebMcpError("invalid_config", `${variable.name} in ${variable.source} ${problem}`);
    }
    stack[setting] = value;
    variables[setting] = variable;
  }
  const missing = REQUIRED.flatMap((setting) => (variables[setting] ? [] : NAMES[setting]));
  if (missing.length === 0) return { stack, variables };
  const places = sources.map(({ name }) => name).join(", ");
  throw new WebMcpError(
    "invalid_config",
    `Set ${missing.join(", ")}, plain or with NEXT_PUBLIC_ or VITE_ in front. Looked in: ${places}.`,
  );
}
