import { type CdaClient, createCdaClient } from "@contentstack-webmcp/cda-queries/internal";
import {
  type ContentSource,
  createContentSource,
  type Unpublished,
} from "@contentstack-webmcp/search/internal";
import { callTool, DEFAULT_READ_CHARS, routesOf } from "./call-tool.ts";
import type { Answer, ContentstackConfig, Visitor } from "./define.ts";
import { selectTools, type ToolInfo } from "./manifest.ts";

/** The content tools, bound to one stack and policy. */
export interface Site {
  client: CdaClient;
  source: ContentSource;
  /** The chosen tools that need no tab. */
  tools: (ToolInfo & { route: string })[];
  /** The routes of the chosen tools, and those that they read through. */
  routes: string[];
  /** Checks the input and runs the tool at a route. Throws a `WebMcpError`. */
  call(route: string, input: unknown, visitor?: Visitor): Promise<Answer>;
  /** Forgets cached content and brings the replica up to date. */
  refresh(unpublished?: Unpublished): Promise<void>;
}

export interface Runtime {
  inTab?: boolean;
  /** Keeps a serverless host awake for work that outlasts a response. */
  waitUntil?(work: Promise<unknown>): void;
}

/**
 * Binds the catalogue to a stack, in any runtime.
 *
 * @example
 * const { text } = await createSite(config).call("/search", { query: "returns" });
 */
export function createSite(config: ContentstackConfig, runtime: Runtime = {}): Site {
  const { serializers, maxReadChars = DEFAULT_READ_CHARS } = config;
  const client = createCdaClient(config);
  const source = createContentSource(client, {
    ...runtime,
    index: config.searchIndex,
    snapshot: config.snapshot,
    serializers,
    maxReadChars,
  });
  const chosen = selectTools(config.tools);
  const routes = routesOf(chosen);

  return {
    client,
    source,
    routes,
    tools: chosen.filter((tool): tool is Site["tools"][number] => tool.route !== undefined),
    call: (route, input, visitor = {}) => callTool(routes, route, input, { source, maxReadChars, visitor }),
    refresh: source.refresh,
  };
}
