import {
  type CdaClient,
  type CdaConfig,
  type Entry,
  type ExternalField,
  type ExternalSource,
  type ExternalValues,
  externalSourceOf,
  fingerprint,
  isObject,
  isOnWorkers,
  isOutage,
  isYoungerThan,
  keyOfEntry,
  MAX_DATA_AGE_MS,
  parseKey,
  type Scope,
  withDeadline,
} from "@contentstack-webmcp/cda-queries/internal";
import { LRUCache } from "lru-cache";
import { append } from "../maps.ts";

/** After `load` has failed, it is left alone for this long, so that calls do not each wait for it. */
const PAUSE_MS = 15_000;
/** Entries are kept, so that renewing their values costs the CDA nothing. */
const MAX_CACHED_CHARACTERS = isOnWorkers() ? 4_000_000 : 40_000_000;

/** What a page says in place of a value that `load` could not give. */
export const UNAVAILABLE = "unavailable";

/** One entry's external values. */
export interface Loaded {
  entry: Entry;
  /** Left out: they are unavailable. */
  values?: ExternalValues;
  /** Tells other values from these. */
  fingerprint: string;
  at: number;
}

const CHECKS: Record<ExternalField["type"], (value: unknown) => boolean> = {
  // Shop systems often send an amount as text.
  number: (value) => Number.isFinite(value) || (typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value)),
  boolean: (value) => typeof value === "boolean",
  text: (value) => typeof value === "string" || typeof value === "number",
  date: (value) =>
    (typeof value === "string" || value instanceof Date) && !Number.isNaN(new Date(value).getTime()),
};

function toValue(type: ExternalField["type"], value: ExternalValues[string]): ExternalValues[string] {
  if (type === "date") return new Date(value as string).toISOString();
  return type === "number" ? Number(value) : type === "text" ? String(value) : value;
}

/** The declared fields of one result. Throws if it has the wrong shape. */
function checkValues({ fields }: ExternalSource, given: unknown): ExternalValues {
  if (given == null) return {};
  if (!isObject(given) || Array.isArray(given))
    throw new TypeError("it gave something other than an object for an entry");
  const pairs = Object.entries(fields).flatMap(([uid, { type }]) => {
    if (given[uid] == null) return [];
    if (!CHECKS[type](given[uid])) throw new TypeError(`it gave a ${uid} that is no ${type}`);
    return [[uid, toValue(type, given[uid] as ExternalValues[string])]];
  });
  return Object.fromEntries(pairs);
}

/** Calls the site's `load` functions, and keeps what they gave. */
export class ExternalLoader {
  /** When a value was last given as unavailable because `load` had failed. */
  unavailableAt = 0;
  /** The entries whose values have proved other than a stored page says. The next sync renders them again. */
  readonly changed = new Set<string>();
  readonly #failedAt = new Map<string, number>();
  readonly #warned = new Set<string>();
  readonly #cache = new LRUCache<string, Loaded>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ entry }) => JSON.stringify(entry).length,
  });

  constructor(readonly client: CdaClient) {}

  /** What was last loaded for this version of an entry, however long ago. */
  find(locale: string, key: string, version: unknown): Loaded | undefined {
    const loaded = this.#cache.get(`${locale} ${key}`);
    return loaded && String(loaded.entry.updated_at) === String(version) ? loaded : undefined;
  }

  /** The values of some visible entries, by key, with at most one `load` for each type. It never rejects. */
  async load(
    { locale, variants }: Pick<Scope, "locale" | "variants">,
    entries: Entry[],
    maxAgeMs = MAX_DATA_AGE_MS,
  ): Promise<Map<string, Loaded>> {
    // A variant may name another product than its base entry does.
    const cacheName = variants?.length ? `${locale} ${variants}` : locale;
    const found = new Map<string, Loaded>();
    const due = new Map<string, Entry[]>();
    for (const [key, entry] of new Map(entries.map((each) => [keyOfEntry(each), each]))) {
      const loaded = this.find(cacheName, key, entry.updated_at);
      if (loaded && isYoungerThan(loaded.at, maxAgeMs)) found.set(key, loaded);
      else append(due, parseKey(key).contentType, entry);
    }
    const loads = [...due].map(async ([contentType, ofType]) => {
      const at = Date.now();
      const results = await this.#call(contentType, ofType, locale || (ofType[0]?.locale ?? ""));
      if (!results) this.unavailableAt = Date.now();
      for (const [index, entry] of ofType.entries()) {
        const values = results?.[index];
        const loaded = {
          entry,
          values,
          fingerprint: values ? fingerprint(JSON.stringify(values)) : UNAVAILABLE,
          at: results ? at : 0,
        };
        found.set(keyOfEntry(entry), loaded);
        this.#cache.set(`${cacheName} ${keyOfEntry(entry)}`, loaded);
      }
    });
    await Promise.all(loads);
    return found;
  }

  /** Gives `undefined` if the whole call fails, and for each result of the wrong shape. */
  async #call(
    contentType: string,
    entries: Entry[],
    locale: string,
  ): Promise<(ExternalValues | undefined)[] | undefined> {
    if (isYoungerThan(this.#failedAt.get(contentType) ?? 0, PAUSE_MS)) return undefined;
    const source = externalSourceOf(this.client.config, contentType) as ExternalSource;
    const timeoutMs = Math.round(this.client.limits.timeoutMs / 3);
    try {
      const results = await withDeadline(timeoutMs, undefined, async (signal) =>
        source.load([...entries], { locale, signal }),
      );
      if (!Array.isArray(results) || results.length !== entries.length)
        throw new TypeError("it must give an array with one item for each entry");
      return Array.from(results, (result) => this.#check(contentType, source, result));
    } catch (error) {
      this.#failedAt.set(contentType, Date.now());
      this.#warn(contentType, isOutage(error) ? `it gave no answer in ${timeoutMs} ms` : error);
      return undefined;
    }
  }

  #check(contentType: string, source: ExternalSource, result: unknown): ExternalValues | undefined {
    try {
      return checkValues(source, result);
    } catch (error) {
      this.#warn(contentType, error);
      return undefined;
    }
  }

  /** Once for each type, since a cause's text may differ with every request. */
  #warn(contentType: string, cause: unknown): void {
    if (this.#warned.has(contentType)) return;
    this.#warned.add(contentType);
    this.client.warn(
      `externalFields.${contentType}.load failed, so its values show as unavailable: ${cause}`,
    );
  }
}

const loaders = new WeakMap<CdaConfig, ExternalLoader>();

/** The copies of a client that a call or a build makes all share one. */
export function loaderOf(client: CdaClient): ExternalLoader {
  const loader = loaders.get(client.config) ?? new ExternalLoader(client);
  loaders.set(client.config, loader);
  return loader;
}
