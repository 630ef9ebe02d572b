import { fingerprint } from "@contentstack-webmcp/cda-queries/internal";

/** How long a CDN may keep an answer. With the 30 s of the data behind it, that stays under 60 s. */
const CDN_SECONDS = 20;
const PROVISIONAL_CDN_SECONDS = 1;

export interface Caching {
  /** Set when the answer depends on the visitor, or not every visitor may have it. */
  isPrivate: boolean;
  /** A better answer may be ready soon. */
  provisional?: boolean;
}

/** A 200 or 304 with the headers that keep a shared cache right. */
export function cacheableResponse(
  request: Request,
  body: string,
  contentType: string,
  caching: Caching,
): Response {
  const etag = `"${body.length.toString(36)}-${fingerprint(body)}"`;
  const seconds = caching.provisional ? PROVISIONAL_CDN_SECONDS : CDN_SECONDS;
  const headers = {
    "content-type": contentType,
    "x-content-type-options": "nosniff",
    "cache-control": caching.isPrivate ? "private, no-cache" : `public, max-age=0, s-maxage=${seconds}`,
    // Netlify's Next adapter would otherwise leave our parameters out of the cache key.
    "netlify-vary": "query",
    etag,
  };
  const isUnchanged = request.headers.get("if-none-match")?.includes(etag);
  return new Response(isUnchanged ? null : body, { status: isUnchanged ? 304 : 200, headers });
}
