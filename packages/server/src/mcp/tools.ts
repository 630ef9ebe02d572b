import type { Site } from "@contentstack-webmcp/tools";
import { toInputSchema } from "@contentstack-webmcp/tools/internal";
import { withAbsoluteLinks } from "@contentstack-webmcp/tools/markdown";
import type { McpExchange } from "../config.ts";
import { runCustomTool } from "../custom-routes.ts";

export interface McpTool {
  name: string;
  title?: string;
  description?: string;
  annotations?: object;
  inputSchema: object;
  /** With it, `text` is JSON, which the client also gets as structured content. */
  outputSchema?: object;
  run(input: unknown, visitor: { signal: AbortSignal }): Promise<{ text: string; data: unknown }>;
}

/** The site's content tools for a client that has no page to resolve a link against. */
export function contentTools(site: Site, origin: string): McpTool[] {
  return site.tools.map((tool) => ({
    ...tool,
    async run(input, visitor) {
      const { text, data } = await site.call(tool.route, input, visitor);
      const linked = withAbsoluteLinks(text, origin);
      // A read opens with its page's path, as plain text.
      return { text: linked.startsWith("/") ? origin + linked : linked, data };
    },
  }));
}

/** The custom routes that have a description. */
export function customTools({ client }: Site, { custom, request }: McpExchange): McpTool[] {
  const described = custom.filter(({ description }) => description);
  return described.map((tool) => ({
    ...tool,
    inputSchema: toInputSchema(tool.input),
    async run(input, { signal }) {
      const { data } = await runCustomTool(tool, input, { client, request, signal });
      return { text: typeof data === "string" ? data : JSON.stringify(data), data };
    },
  }));
}
