import type { CdaConfig } from "@contentstack-webmcp/cda-queries/internal";
import { type CdaClient, createCdaClient } from "@contentstack-webmcp/cda-queries/internal";
import { type WatchOptions, watchingSite } from "@contentstack-webmcp/pages/internal";
import type { SearchIndex, SnapshotLocation } from "@contentstack-webmcp/search/internal";
import {
  type ContentSource,
  createContentSource,
  type Unpublished,
} from "@contentstack-webmcp/search/internal";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers/internal";
import type { Answer } from "./answer.ts";
import { callTool, DEFAULT_READ_CHARS, routesOf } from "./call-tool.ts";
import type { ToolInfo, Visitor } from "./define.ts";
import type { ToolChoices } from "./manifest.ts";
import { selectTools } from "./manifest.ts";
import type { ToolCallOptions } from "./tool-call.ts";

/** The one object that configures direct mode, the server and the CLI. */
export interface ContentstackConfig extends ToolCallOptions, CdaConfig {
  tools?: ToolChoices;
  /** Your own markdown for a rich text node, a block or a content type. */
  serializers?: SerializerOverrides;
  /** The most characters that one read returns. Default: 6,000. */
  maxReadChars?: number;
  /** Keeps the replica in OpenSearch or another service instead of in memory. */
  searchIndex?: SearchIndex;
  /** What `contentstack-webmcp snapshot` wrote: its URL, or on Node its folder. The replica starts from it. */
  snapshot?: SnapshotLocation;
}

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

export type Runtime = WatchOptions;

/**
 * Binds the catalogue to a stack, in any runtime.
 *
 * @example
 * const { text } = await createSite(config).call("/search", { query: "returns" });
 */
export function createSite(config: ContentstackConfig, runtime: Runtime = {}): Site {
  const { serializers, maxReadChars = DEFAULT_READ_CHARS } = config;
  const client = watchingSite(createCdaClient(config), runtime);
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
