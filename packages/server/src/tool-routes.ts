import type { Site } from "@contentstack-webmcp/tools";
import { findingsOf, selectTools } from "@contentstack-webmcp/tools/internal";
import { cacheableResponse } from "./caching.ts";
import type { Observe } from "./config.ts";
import { readParams } from "./request-input.ts";

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** A route stays open, with its own tool off, while a tool in the page reads through it. */
function nameAt(site: Site, route: string): string {
  const isAtRoute = (tool: { route?: string }): boolean => tool.route === route;
  return (site.tools.find(isAtRoute) ?? selectTools().find(isAtRoute))?.name ?? route;
}

/** Serves a content tool as a GET route. All that its answer depends on is in the URL. */
export async function respondWithTool(
  site: Site,
  route: string,
  { url, request, isPrivate, observe }: { url: URL; request: Request; isPrivate: boolean; observe: Observe },
): Promise<Response> {
  const { _format, _language, _page, _variants, ...input } = readParams(url.searchParams);
  const variants = textOf(_variants)?.split(",").filter(Boolean) ?? [];
  const visitor = {
    signal: request.signal,
    pageLanguage: textOf(_language),
    pageUrl: textOf(_page),
    variants,
  };
  const call = { name: nameAt(site, route), input };
  const { data, text, provisional } = await observe(call, request.signal, () =>
    site.call(route, input, visitor),
  );
  const { results: count, missing } = findingsOf(data);
  const body = JSON.stringify(_format === "text" ? { text, count, missing } : data);
  return cacheableResponse(request, body, "application/json", {
    isPrivate: isPrivate || variants.length > 0,
    provisional,
  });
}
