import { isOutage, withDeadline } from "@contentstack-webmcp/cda-queries/internal";
import {
  GENERATOR,
  type Hash,
  hashOf,
  MANIFEST,
  type Manifest,
  pathOf,
  READABLE_FORMATS,
  type SealedManifest,
  SNAPSHOT_FORMAT,
  SnapshotError,
} from "../format.ts";

const TIMEOUT_MS = 20_000;

/** Gives a file of a snapshot by its path there, such as `manifest.json`. */
export type FetchFile = (path: string, init: RequestInit) => Promise<Response>;

/** Gives a file's text. `fresh` passes caches by. */
export type ReadFile = (path: string, fresh: boolean) => Promise<string>;

export const readResponses =
  (fetchFile: FetchFile, timeoutMs = TIMEOUT_MS): ReadFile =>
  async (path, fresh) => {
    return withDeadline(timeoutMs, undefined, async (signal) => {
      const response = await fetchFile(path, { signal, ...(fresh && { cache: "no-store" }) });
      const text = await response.text();
      if (!response.ok) throw new SnapshotError(`${path} gave status ${response.status}`);
      return text;
    });
  };

/** The URL may be relative in a tab. Its query, such as a signature, goes with every file. */
export const fetchBelow =
  (url: string): FetchFile =>
  (path, init) =>
    fetch(
      url.replace(/(\/manifest\.json|\/*)(?=[?#]|$)/, () => `/${path}`),
      init,
    );

const MAX_CACHED_CHARACTERS = 12_000_000;

/** Gives a file's content, which callers share and must not change. */
export type Load = <Content>(hash: Hash) => Promise<Content>;

export interface LoadOptions {
  /** Turns a file's text into JSON text. */
  decode?(text: string): Promise<string>;
  /** Lets calls wait for each other's downloads. On Workers, a download ends with the request that began it. */
  sharesDownloads?: boolean;
  onFailure?(error: SnapshotError): void;
}

function toSnapshotError(path: string, cause: unknown): SnapshotError {
  if (cause instanceof SnapshotError) return cause;
  const message = cause instanceof Error ? cause.message : cause;
  const reason = isOutage(cause) ? "no answer in time" : message;
  return new SnapshotError(`${path} could not be read (${reason})`, { cause });
}

function parseManifest(text: string): Manifest | SealedManifest | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function readManifest(read: ReadFile): Promise<Manifest | SealedManifest> {
  const text = await read(MANIFEST, true).catch((error: unknown) => {
    throw toSnapshotError(MANIFEST, error);
  });
  const manifest = parseManifest(text);
  // A host for single-page apps answers with HTML where a file is missing.
  if (manifest?.generator !== GENERATOR) throw new SnapshotError(`${MANIFEST} is missing or damaged`);
  if (READABLE_FORMATS.includes(manifest.format)) return manifest;
  throw new SnapshotError(
    `it has format ${manifest.format}, and this version reads up to format ${SNAPSHOT_FORMAT}`,
  );
}

async function readChecked(read: ReadFile, hash: Hash, fresh: boolean): Promise<string> {
  if (!/^[\da-f]+$/.test(hash)) throw new SnapshotError(`${MANIFEST} is damaged`);
  const text = await read(pathOf(hash), fresh);
  // A page that is served over plain HTTP has no WebCrypto.
  if (!crypto.subtle || (await hashOf(text)) === hash) return text;
  throw new SnapshotError(`${pathOf(hash)} is missing or damaged`);
}

/**
 * Reads files, checks each against its name, and keeps those that were used last.
 * It does without lru-cache, which would add 6.5 kB to a tab's first search.
 */
export function createLoader(read: ReadFile, { decode, sharesDownloads, onFailure }: LoadOptions = {}): Load {
  const cache = new Map<Hash, { content: unknown; size: number }>();
  const downloads = new Map<Hash, Promise<unknown>>();
  let cachedSize = 0;

  function keep(hash: Hash, content: unknown, size: number): void {
    if (!cache.delete(hash)) cachedSize += size;
    cache.set(hash, { content, size });
    for (const [oldest, kept] of cache) {
      if (cachedSize <= MAX_CACHED_CHARACTERS) break;
      cache.delete(oldest);
      cachedSize -= kept.size;
    }
  }

  async function download(hash: Hash): Promise<unknown> {
    try {
      // The second try gets past a network blip, and past a bad copy in a cache.
      const text = await readChecked(read, hash, false).catch(() => readChecked(read, hash, true));
      const content: unknown = JSON.parse(decode ? await decode(text) : text);
      keep(hash, content, text.length);
      return content;
    } catch (cause) {
      const error = toSnapshotError(pathOf(hash), cause);
      onFailure?.(error);
      throw error;
    } finally {
      downloads.delete(hash);
    }
  }

  return async <Content>(hash: Hash) => {
    const cached = cache.get(hash);
    if (cached) {
      keep(hash, cached.content, cached.size);
      return cached.content as Content;
    }
    const pending = downloads.get(hash) ?? download(hash);
    if (sharesDownloads) downloads.set(hash, pending);
    return pending as Promise<Content>;
  };
}
