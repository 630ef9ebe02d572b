import type { WebMcpError } from "@contentstack-webmcp/cda-queries";
import type { ContentstackConfig, Runtime, Site } from "@contentstack-webmcp/tools";
import type { ToolCall } from "@contentstack-webmcp/tools/internal";
import type { CustomRoute, CustomTool } from "./custom-routes.ts";

export interface RateLimit {
  /** Names the visitor, from a session or a header that your host sets. Those without one share a limit. */
  key(request: Request): string | null | undefined | Promise<string | null | undefined>;
  /** Any limiter of rate-limiter-flexible: in memory, or shared through Valkey or Redis. */
  limiter: { consume(key: string): Promise<unknown> };
}

export interface RequestReport {
  route: string;
  status: number;
  durationMs: number;
  /** Also set, beside status 200, when an MCP tool or the rate limiter's store failed. */
  error?: WebMcpError;
}

export interface McpExchange {
  request: Request;
  /** The request's body, which has been read already. */
  body: string;
  about: ContentstackConfig["site"];
  /** What links are made absolute with. */
  origin: string;
  custom: CustomTool[];
  observe: Observe;
  onError(error: WebMcpError): void;
}

/** What `remoteMcp()` gives. */
export type McpEndpoint = (site: Site, exchange: McpExchange) => Promise<Response>;

export interface ProxyConfig extends ContentstackConfig, Pick<Runtime, "waitUntil" | "siteOrigin"> {
  /** Default: `/api/contentstack`. */
  basePath?: string;
  /** For a framework that has matched the route itself, such as `/search`. `undefined` leaves it to `basePath`. */
  routeOf?(request: Request): string | undefined;
  /** Your own GET routes below the base path, by path. One with a `description` is also a tool at `/mcp`. */
  customRoutes?: Record<string, CustomRoute>;
  /** `remoteMcp()` from `@contentstack-webmcp/server/mcp` opens `/mcp` to remote agents. */
  mcp?: McpEndpoint;
  /** Opens `/webhook`, which purges the cache and refreshes the search index. */
  webhookSecret?: string;
  /** Returns true to let a request in, or a `Response` to send instead of 403. Answers are then never publicly cacheable. */
  authorize?(request: Request): boolean | Response | Promise<boolean | Response>;
  /** Other origins whose pages may call the routes. */
  allowedOrigins?: readonly string[];
  rateLimit?: RateLimit;
  /** Hears of each request's timing and error. Default: logs server-side errors to the console. */
  onRequest?(report: RequestReport): void;
}

/** Runs a tool and tells `onToolCall` how that went. */
export type Observe = <Result extends { data: unknown }>(
  call: Pick<ToolCall, "name" | "input">,
  signal: AbortSignal,
  run: () => Promise<Result>,
) => Promise<Result>;
