import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import { listNames, quote } from "@contentstack-webmcp/cda-queries/internal";
import { type ContentstackConfig, createSite } from "@contentstack-webmcp/tools";
import { selectTools, toolInfos } from "@contentstack-webmcp/tools/internal";

const invalid = (message: string, cause?: unknown): WebMcpError =>
  new WebMcpError("invalid_input", message, { cause });

function readInput(args: string[]): unknown {
  if (args[0]?.trimStart().startsWith("{")) {
    try {
      return JSON.parse(args.join(" "));
    } catch (cause) {
      throw invalid("The input is not valid JSON. Put it in single quotes, or write key=value.", cause);
    }
  }
  const input = new Map<string, string>();
  for (const arg of args) {
    const [, key, value = ""] = /^([\w-]+)=(.*)$/s.exec(arg) ?? [];
    if (!key) throw invalid(`${quote(arg)} is not key=value. Write, for instance, query="two words".`);
    if (input.has(key)) throw invalid(`${key} is given twice.`);
    input.set(key, value);
  }
  return Object.fromEntries(input);
}

/** Runs a tool, and gives the text that an agent would get. */
export async function call(config: ContentstackConfig, typed: string, args: string[]): Promise<string> {
  const shortName = typed
    .toLowerCase()
    .replaceAll("-", "_")
    .replace(/^contentstack_/, "");
  const name = `contentstack_${shortName}`;
  const known = toolInfos.map((tool) => tool.name.replace("contentstack_", ""));
  if (!known.includes(shortName))
    throw invalid(`There is no tool ${quote(typed)}. Use one of: ${listNames(known)}.`);
  const tools = { ...config.tools, [name]: true };
  const { route, uses } = selectTools(tools).find((tool) => tool.name === name) ?? {};
  if (!route) {
    const twin = uses && selectTools().find((tool) => tool.route === uses);
    throw invalid(`${name} works in a browser tab only.${twin ? ` Call ${twin.name} instead.` : ""}`);
  }
  if (!selectTools(config.tools).some((tool) => tool.name === name)) {
    console.error(`Agents do not have this tool. To offer it, set tools: { ${name}: true }.`);
  }
  // Like a tab, and unlike a server, this process is too short-lived to index a large stack.
  const site = createSite({ ...config, tools }, { inTab: true });
  return (await site.call(route, readInput(args))).text;
}
