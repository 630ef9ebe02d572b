import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { Answer } from "./answer.ts";
import { contentTools } from "./catalogue/index.ts";
import type { ToolContext, ToolInfo } from "./define.ts";
import { parseInput } from "./parse-input.ts";

export const DEFAULT_READ_CHARS = 6000;
/** More than any plan allows. The CDA is asked for fewer if it refuses them. */
const MAX_VARIANTS = 20;

/** The routes of these tools, and those that they read through. */
export const routesOf = (tools: ToolInfo[]): string[] =>
  tools.flatMap(({ route, uses }) => route ?? uses ?? []);

function checkVariants(typed: readonly string[] = []): string[] {
  const aliases = typed
    .slice(0, MAX_VARIANTS)
    .map((alias) => String(alias).trim())
    .filter(Boolean);
  if (aliases.every((alias) => /^[\w-]{1,80}$/.test(alias))) return aliases;
  throw new WebMcpError("invalid_input", "variants takes Personalize aliases, such as cs_personalize_0_1.");
}

/** Checks the input and runs the tool at a route, on any source. Throws a `WebMcpError`. */
export async function callTool(
  routes: string[],
  route: string,
  input: unknown,
  context: ToolContext,
): Promise<Answer> {
  const tool = contentTools.find((each) => each.route === route);
  if (!tool || !routes.includes(route)) throw new WebMcpError("not_found", `No tool is on at ${route}.`);
  const visitor = { ...context.visitor, variants: checkVariants(context.visitor.variants) };
  try {
    return await tool.run(parseInput(tool.input, input), { ...context, visitor });
  } catch (error) {
    throw WebMcpError.from(error);
  }
}
