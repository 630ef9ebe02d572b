import { WebMcpError } from "@contentstack-webmcp/cda-queries";

/** Hosted MCP clients send these from their servers. A page that rebinds DNS cannot have one of them. */
const HOSTED_CLIENTS = [
  "https://claude.ai",
  "https://claude.com",
  "https://chatgpt.com",
  "https://chat.openai.com",
];

/** The origin of a URL in the config. `setting` names it in the error. */
export function toOrigin(typed: string, setting: string): string {
  if (/^\s*https?:\/\/[^*]+$/i.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw new WebMcpError("invalid_config", `${setting} takes whole origins, such as https://example.com.`);
}

export function addCorsHeaders({ headers }: Response, request: Request, origins: string[]): void {
  headers.append("vary", "Origin");
  const origin = request.headers.get("origin") ?? "";
  if (!origins.includes(origin)) return;
  headers.set("access-control-allow-origin", origin);
  headers.set("access-control-expose-headers", "Retry-After, WWW-Authenticate");
  if (request.method !== "OPTIONS") return;
  headers.set("access-control-allow-methods", "GET, POST");
  headers.set("access-control-allow-headers", request.headers.get("access-control-request-headers") ?? "");
  headers.set("access-control-max-age", "600");
}

/**
 * Whether the page and this server share a host. In DNS rebinding a foreign page passes for that too,
 * but it needs a name of its own and has no certificate for it here.
 */
function isOwnPage(origin: string, request: Request): boolean {
  if (!URL.canParse(origin)) return false;
  const { protocol, host, hostname } = new URL(origin);
  const isSameHost = host === (request.headers.get("host") ?? new URL(request.url).host);
  return isSameHost && (protocol === "https:" || /^(localhost|[\d.]+|\[.+\])$/.test(hostname));
}

/** MCP asks for this check against DNS rebinding. */
export function refuseForeignPages(request: Request, origins: string[]): void {
  const origin = request.headers.get("origin");
  if (origin === null || [...origins, ...HOSTED_CLIENTS].includes(origin) || isOwnPage(origin, request))
    return;
  throw new WebMcpError("forbidden", "A web page may call this route only from site.url or allowedOrigins.");
}
