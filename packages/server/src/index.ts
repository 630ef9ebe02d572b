export { WebMcpError } from "@contentstack-webmcp/cda-queries";
export type { ContentstackConfig } from "@contentstack-webmcp/tools";
export type { ToolCall } from "@contentstack-webmcp/tools/internal";
export type { ProxyConfig, RateLimit, RequestReport } from "./config.ts";
export { type CustomRoute, defineRoute, type RouteContext } from "./custom-routes.ts";
export { createProxyHandler } from "./handler.ts";
