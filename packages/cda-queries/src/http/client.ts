import type { Stack } from "@contentstack/delivery-sdk";
import { checkOptions, limitsOf } from "../check-options.ts";
import { type CdaConfig, type CdaLimits, checkConfig } from "../config.ts";
import type { EntryHead } from "../types.ts";
import { toLocaleCode } from "../urls/locales.ts";
import { isRejection } from "./errors.ts";
import { loadSdk } from "./sdk.ts";
import { createSharedCache, type Sized } from "./shared-cache.ts";
import { type CdaRequest, createTransport, type Send } from "./transport.ts";
import { isOnWorkers } from "./workers.ts";

/** How old data from the CDA may be. With the 20 s that a CDN may add, an answer stays under 60 s. */
export const MAX_DATA_AGE_MS = 30_000;
const MAX_CACHED_CHARACTERS = 16_000_000;
const MAX_CACHED_CHARACTERS_ON_WORKERS = 4_000_000;
/** Every plan allows this many Personalize aliases in a request. */
const VARIANTS_ON_ANY_PLAN = 3;

export interface RequestOptions extends Pick<CdaRequest, "bulk" | "maxBytes"> {
  signal?: AbortSignal;
  /** Personalize variant aliases. The first have priority. */
  variants?: readonly string[];
  /** Passes the cache by, neither reading nor filling it. */
  fresh?: boolean;
}

export interface CdaClient {
  readonly config: CdaConfig;
  readonly limits: CdaLimits;
  /** The configured locales as the CDA spells them. Empty: the master locale alone. */
  readonly locales: readonly string[];
  /** The Delivery SDK's stack, for a site's own queries. The exposure policy does not apply to it. */
  sdk(): Promise<Stack>;
  /** A cached, rate-limited GET below `/v3`. The policy does not apply, and the result is read-only. */
  get<Body>(path: string, params?: Record<string, unknown>, options?: RequestOptions): Promise<Body>;
  /** Keeps a value derived from `fresh` requests for as long as a response is kept. */
  remember<Value>(
    key: string,
    load: (options: RequestOptions) => Promise<Value>,
    options?: RequestOptions,
  ): Promise<Value>;
  /** The part of the policy that asks the site. Gives the entries that it does not close to visitors. */
  keepOpen?<Item extends EntryHead>(entries: Item[]): Promise<Item[]>;
  /** Tells the developer once of a likely mistake. */
  warn(message: string): void;
  clearCache(): void;
}

/**
 * Creates the client that every query takes. It loads the SDK on its first request.
 *
 * @example
 * const client = createCdaClient({ stack: { apiKey, deliveryToken, environment }, contentTypes: "pages" });
 * const { entry } = await getEntryByUrl(client, { url: "/about" });
 */
export function createCdaClient(config: CdaConfig): CdaClient {
  checkConfig(config);
  checkOptions(config);
  let stack: Stack | undefined;
  const sdk = async (): Promise<Stack> => {
    stack ??= await loadSdk(config.stack);
    return stack;
  };
  const limits = limitsOf(config);
  const connect = (): Send => createTransport(sdk, limits, config.limits?.perSecond !== undefined);
  let transport = connect();
  const cacheSize = isOnWorkers() ? MAX_CACHED_CHARACTERS_ON_WORKERS : MAX_CACHED_CHARACTERS;
  const cache = createSharedCache(MAX_DATA_AGE_MS, cacheSize);
  const warnings = new Set<string>();

  let lastUsedAt = 0;
  /** After the clock is set back, the queues would wait, and the cache keep its values, for that much longer. */
  function followClock(): void {
    if (Date.now() < lastUsedAt - 1000) {
      transport = connect();
      cache.clear();
    }
    lastUsedAt = Date.now();
  }

  async function send(request: CdaRequest, signal?: AbortSignal): Promise<Sized> {
    const { variants = [] } = request;
    try {
      return await transport(request, signal);
    } catch (error) {
      // Only the CDA knows how many aliases the plan allows.
      if (variants.length <= VARIANTS_ON_ANY_PLAN || !isRejection(error)) throw error;
      return transport({ ...request, variants: variants.slice(0, VARIANTS_ON_ANY_PLAN) }, signal);
    }
  }

  return {
    config,
    limits,
    locales: [...new Set(config.locales?.map(toLocaleCode))],
    sdk,
    async get<Body>(path: string, params = {}, options: RequestOptions = {}) {
      followClock();
      const { signal, variants, fresh, bulk, maxBytes } = options;
      const request = { path, params, variants, bulk, maxBytes };
      const key = JSON.stringify([path, params, variants]);
      const load = (shared?: AbortSignal): Promise<Sized> => send(request, shared);
      const { value } = await (fresh ? load(signal) : cache.get(key, load, signal));
      return value as Body;
    },
    async remember<Value>(
      key: string,
      load: (options: RequestOptions) => Promise<Value>,
      { signal, fresh, bulk }: RequestOptions = {},
    ) {
      followClock();
      const loadSized = async (shared?: AbortSignal): Promise<Sized> => ({
        value: await load({ signal: shared, fresh: true, bulk }),
        size: 0,
      });
      const { value } = await (fresh ? loadSized(signal) : cache.get(key, loadSized, signal));
      return value as Value;
    },
    warn(message) {
      if (!warnings.has(message)) console.warn(`[contentstack-webmcp] ${message}`);
      warnings.add(message);
    },
    clearCache: cache.clear,
  };
}
