import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import { toPath } from "@contentstack-webmcp/cda-queries/internal";
import { createSite, type Site } from "@contentstack-webmcp/tools";
import { isWebMcpEnabled } from "@contentstack-webmcp/tools/internal";
import { checkAccess } from "./access.ts";
import type { ProxyConfig, RequestReport } from "./config.ts";
import { addCorsHeaders, refuseForeignPages, toOrigin } from "./cors.ts";
import { runCustomTool, toCustomTools } from "./custom-routes.ts";
import { errorResponse, logServerError, withoutSecrets } from "./errors.ts";
import { DEFAULT_BASE_PATH } from "./markdown/protocol.ts";
import { isMarkdownRoute, respondWithMarkdown } from "./markdown/routes.ts";
import { createObserver } from "./observe.ts";
import { readBody, readParams } from "./request-input.ts";
import { respondWithTool } from "./tool-routes.ts";
import { readWebhook } from "./webhook.ts";

const MAX_URL_LENGTH = 8192;
const MAX_MCP_BODY_BYTES = 64_000;
/** The option that opens each of these routes. */
const OPENED_BY = new Map([
  ["/webhook", "webhookSecret"],
  ["/mcp", "mcp"],
]);

interface Exchange {
  request: Request;
  url: URL;
  /** Below the base path. */
  path: string;
  basePath: string;
  /** Reports an error that does not fail the request. */
  onError(error: WebMcpError): void;
}

interface Route {
  method: "GET" | "POST";
  /** Checks its caller itself, so that `authorize` and `rateLimit` do not apply. */
  ownCheck?: boolean;
  respond(exchange: Exchange): Promise<Response>;
}

function createMarkdownRoute(site: Site, config: ProxyConfig, isPrivate: boolean): Route {
  return {
    method: "GET",
    respond({ request, url, path, basePath }) {
      const pathOf = (route: string): string | undefined =>
        site.routes.includes(route) ? basePath + route : undefined;
      const markdownSite = {
        ...site,
        basePath,
        searchPath: pathOf("/search"),
        listPath: pathOf("/entries"),
        typesPath: pathOf("/content-types"),
        mcpPath: config.mcp && `${basePath}/mcp`,
        signal: request.signal,
      };
      return respondWithMarkdown(markdownSite, path, { url, request, isPrivate });
    },
  };
}

function createRoutes(config: ProxyConfig, origins: string[]): (path: string) => Route | undefined {
  const { mcp, customRoutes = {} } = config;
  const site = createSite(config, { waitUntil: config.waitUntil, siteOrigin: config.siteOrigin });
  const isPrivate = config.authorize !== undefined;
  const routes = new Map<string, Route>();
  const observe = createObserver(config, "http");
  const custom = toCustomTools(
    Object.entries(customRoutes).map(([typed, route]) => [toPath(typed), route]),
    site.tools.map(({ name }) => name),
  );

  for (const route of site.routes) {
    routes.set(route, {
      method: "GET",
      respond: ({ url, request }) => respondWithTool(site, route, { url, request, isPrivate, observe }),
    });
  }
  const secret = config.webhookSecret?.trim();
  if (secret) {
    const respond = async ({ request }: Exchange): Promise<Response> => {
      await site.refresh(await readWebhook(request, secret, config.stack));
      return Response.json({ purged: true });
    };
    routes.set("/webhook", { method: "POST", ownCheck: true, respond });
  }
  if (mcp) {
    if (typeof mcp !== "function" || mcp.length === 0) {
      throw new WebMcpError(
        "invalid_config",
        "Write mcp: remoteMcp(), from @contentstack-webmcp/server/mcp.",
      );
    }
    const siteOrigin = config.site && toOrigin(config.site.url, "site.url");
    const setup = { about: config.site, custom, observe: createObserver(config, "mcp") };
    const respond = async ({ request, url, onError }: Exchange): Promise<Response> => {
      refuseForeignPages(request, siteOrigin ? [siteOrigin, ...origins] : origins);
      const body = await (await readBody(request, MAX_MCP_BODY_BYTES)).text();
      return mcp(site, { ...setup, request, body, origin: siteOrigin ?? url.origin, onError });
    };
    routes.set("/mcp", { method: "POST", respond });
  }
  for (const tool of custom) {
    const { path, name } = tool;
    if (routes.has(path))
      throw new WebMcpError("invalid_config", `customRoutes: ${path} is taken. Rename it.`);
    const respond = async ({ url, request }: Exchange): Promise<Response> => {
      const input = readParams(url.searchParams);
      const context = { client: site.client, request, signal: request.signal };
      const { data } = await observe({ name, input }, request.signal, () =>
        runCustomTool(tool, input, context),
      );
      // It may depend on the visitor, so nothing may keep it.
      return Response.json(data, { headers: { "cache-control": "no-store" } });
    };
    routes.set(path, { method: "GET", respond });
  }
  // Markdown is served only while reading by URL is on, so that it shows nothing more than the tools.
  const hasMarkdown = config.site && routes.has("/entry-by-url");
  const markdown = hasMarkdown ? createMarkdownRoute(site, config, isPrivate) : undefined;
  return (path) => routes.get(path) ?? (isMarkdownRoute(path) ? markdown : undefined);
}

/**
 * Creates the proxy, which keeps the token on the server. Create it once: it holds the replica.
 *
 * @example
 * const handler = createProxyHandler(config);
 * app.all("/api/contentstack/*", (context) => handler(context.req.raw));
 */
export function createProxyHandler(config: ProxyConfig): (request: Request) => Promise<Response> {
  const report = async (summary: RequestReport): Promise<void> =>
    (config.onRequest ?? logServerError)(summary);
  const basePath = toPath(config.basePath ?? DEFAULT_BASE_PATH);
  const origins = [config.allowedOrigins ?? []].flat().map((typed) => toOrigin(typed, "allowedOrigins"));
  const findRoute = createRoutes(config, origins);

  function findPath(request: Request, fullPath: string): string | undefined {
    const matched = config.routeOf?.(request);
    if (matched !== undefined) return toPath(matched);
    return fullPath.startsWith(`${basePath}/`) ? fullPath.slice(basePath.length) : undefined;
  }

  async function dispatch(path: string | undefined, exchange: Omit<Exchange, "path">): Promise<Response> {
    const { request, onError } = exchange;
    if (!isWebMcpEnabled())
      throw new WebMcpError("disabled", "These tools are switched off. Read the page itself.");
    if (request.url.length > MAX_URL_LENGTH) {
      throw new WebMcpError("url_too_long", "The input is too long. Use shorter values.");
    }
    const route = path === undefined ? undefined : findRoute(path);
    if (path === undefined || !route) {
      const setting =
        path === undefined
          ? `basePath, which is ${basePath || "/"}`
          : (OPENED_BY.get(path) ?? "tools, site and customRoutes");
      throw new WebMcpError("not_found", `No such route. The site's developer should check ${setting}.`);
    }
    if (request.method === "OPTIONS") return new Response(null, { status: 204 });
    const method = request.method === "HEAD" ? "GET" : request.method;
    if (method !== route.method) {
      const response = errorResponse(
        new WebMcpError("method_not_allowed", `This route takes ${route.method}.`),
      );
      response.headers.set("allow", route.method);
      return response;
    }
    const refusal = route.ownCheck ? undefined : await checkAccess(request, config, onError);
    return refusal ?? route.respond({ ...exchange, path });
  }

  return async (request) => {
    const start = performance.now();
    const url = new URL(request.url);
    const fullPath = toPath(url.pathname);
    const path = findPath(request, fullPath);
    // A framework that has matched the route may serve it below any path.
    const mount = path && fullPath.endsWith(path) ? fullPath.slice(0, -path.length) : "";
    let error: WebMcpError | undefined;
    const onError = (thrown: unknown): WebMcpError => {
      error = withoutSecrets(WebMcpError.from(thrown), config);
      return error;
    };
    const response = await dispatch(path, { request, url, basePath: mount || basePath, onError }).catch(
      (thrown: unknown) =>
        // A host may abort with any value as the reason.
        errorResponse(onError(request.signal.aborted ? new WebMcpError("cancelled", "Cancelled.") : thrown)),
    );
    if (origins.length > 0) addCorsHeaders(response, request, origins);
    const durationMs = performance.now() - start;
    report({ route: path ?? fullPath, status: response.status, durationMs, error }).catch(
      (hookError: unknown) => console.error("[contentstack-webmcp] onRequest failed:", hookError),
    );
    return response;
  };
}
