import { SnapshotError } from "../error.ts";
import { FORMAT, GENERATOR, type Hash, MANIFEST, type Manifest, pathOf } from "../format.ts";
import { hashOf } from "../hash.ts";
import type { ReadFile } from "./location.ts";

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
  const reason = cause instanceof Error ? cause.message : cause;
  return new SnapshotError(`${path} could not be read (${reason})`, { cause });
}

function parseManifest(text: string): Partial<Manifest> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function readManifest(read: ReadFile): Promise<Manifest> {
  const text = await read(MANIFEST, true).catch((error: unknown) => {
    throw toSnapshotError(MANIFEST, error);
  });
  const manifest = parseManifest(text);
  // A host for single-page apps answers with HTML where a file is missing.
  if (manifest?.generator !== GENERATOR) throw new SnapshotError(`${MANIFEST} is missing or damaged`);
  if (manifest.format !== FORMAT) {
    throw new SnapshotError(`it has format ${manifest.format}, and this version reads format ${FORMAT}`);
  }
  return manifest as Manifest;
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
