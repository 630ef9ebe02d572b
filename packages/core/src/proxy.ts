import { type ErrorCode, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { Answer } from "@contentstack-webmcp/tools/internal";
import type { CallTool } from "./types.ts";

const TIMEOUT_MS = 60_000;

function notTheProxy(url: string, status: number): WebMcpError {
  const advice = "Read the page itself; the site's developer should check the proxy setting.";
  return new WebMcpError("internal", `${url} gave no answer of the proxy (status ${status}). ${advice}`);
}

function toQuery(input: object): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(input)) {
    if (typeof value === "string" || typeof value === "number") query.set(name, String(value));
    // Marked, so that the server can tell an object from a string that looks like one.
    else if (value !== undefined) query.set(`${name}.json`, JSON.stringify(value));
  }
  return query;
}

export async function fetchRoute<Data>(url: string, input: object, signal?: AbortSignal): Promise<Data> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`${url}${url.includes("?") ? "&" : "?"}${toQuery(input)}`, {
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw new WebMcpError("internal", "The site's server did not answer. Try again in a moment.", { cause });
  });
  const body: { error?: { code: ErrorCode; message?: string } } | undefined = await response
    .json()
    .catch(() => undefined);
  if (response.ok && body !== undefined) return body as Data;
  if (body?.error?.message) throw new WebMcpError(body.error.code, body.error.message);
  if (response.status === 414 || response.status === 431) {
    throw new WebMcpError("url_too_long", "The input is too long. Use shorter values.");
  }
  throw notTheProxy(url, response.status);
}

export function throughProxy(base: string): CallTool {
  return async (format, route, input, { signal, pageLanguage, pageUrl, variants }) => {
    const url = base.replace(/\/*$/, route);
    const context = {
      _format: format,
      _language: pageLanguage,
      _page: pageUrl,
      _variants: variants?.join(",") || undefined,
    };
    const body = await fetchRoute<{ text: string; count?: number; missing?: string[] }>(
      url,
      { ...input, ...context },
      signal,
    );
    const answer: Answer = { text: body.text, data: body };
    if (answer[format] === undefined) throw notTheProxy(url, 200);
    return { ...answer, results: body.count, missing: body.missing };
  };
}
