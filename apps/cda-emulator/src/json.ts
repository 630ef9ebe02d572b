import type { Doc } from "./types.ts";

export const isDoc = (value: unknown): value is Doc =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const toArray = <T>(value: T | T[] | undefined): T[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

export const keepKeys = (doc: Doc, keep: (key: string) => boolean): Doc =>
  Object.fromEntries(Object.entries(doc).filter(([key]) => keep(key)));

/** Objects merge; anything else, arrays included, is replaced. */
export function merge(base: Doc, changes: Doc): Doc {
  const merged = { ...base };
  for (const [key, change] of Object.entries(changes)) {
    const current = base[key];
    merged[key] = isDoc(current) && isDoc(change) ? merge(current, change) : change;
  }
  return merged;
}

export function remember<K, V>(cache: Map<K, V>, key: K, compute: () => V): V {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as V;
}

/** States its length, which the request log reads. */
export function respond(body: string | Uint8Array<ArrayBuffer>, contentType: string, status = 200): Response {
  const headers = { "content-type": contentType, "content-length": String(Buffer.byteLength(body)) };
  return new Response(body, { status, headers });
}

export const json = (body: unknown, status = 200): Response =>
  respond(JSON.stringify(body), "application/json; charset=utf-8", status);
