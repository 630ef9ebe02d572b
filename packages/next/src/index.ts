import { checkConfig } from "@contentstack-webmcp/cda-queries/internal";
import { createProxyHandler, type ProxyConfig } from "@contentstack-webmcp/server";
import { after } from "next/server.js";

export { WebMcpError } from "@contentstack-webmcp/cda-queries";
export {
  type ContentstackConfig,
  defineRoute,
  type ProxyConfig,
  type ToolCall,
} from "@contentstack-webmcp/server";

type RouteHandler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

/** Next has decoded it, and `encodeURI` leaves the characters that would end a segment. */
const encodeSegment = (segment: string): string => encodeURI(segment).replace(/[/?#]/g, encodeURIComponent);

/** The segments that the catch-all took. After a rewrite, the request's URL does not tell them. */
function caughtRoute(params: unknown): string | undefined {
  const segments: string[] | undefined = Object.values(params ?? {}).find(Array.isArray);
  return segments?.map(encodeSegment).join("/");
}

function waitUntil(work: Promise<unknown>): void {
  try {
    after(work);
  } catch {
    // Outside a Next server, as in a unit test, nothing freezes the process.
  }
}

/**
 * Creates the handlers of an App Router catch-all route, wherever it is mounted.
 *
 * @example
 * // app/api/contentstack/[...route]/route.ts
 * export const { GET, POST } = createRouteHandlers(config);
 */
export function createRouteHandlers(config: ProxyConfig): Record<"GET" | "POST" | "OPTIONS", RouteHandler> {
  checkConfig(config);
  const routes = new WeakMap<Request, string | undefined>();
  let proxy: ReturnType<typeof createProxyHandler> | undefined;
  const handler: RouteHandler = async (request, context) => {
    routes.set(request, caughtRoute(await context?.params));
    // `next start` and `next dev` name where they listen.
    const siteOrigin = process.env.__NEXT_PRIVATE_ORIGIN;
    proxy ??= createProxyHandler({ routeOf: (each) => routes.get(each), waitUntil, siteOrigin, ...config });
    return proxy(request);
  };
  return { GET: handler, POST: handler, OPTIONS: handler };
}
