import type { CdaClient } from "@contentstack-webmcp/cda-queries";
import { createCdaRepository, loadPolicy, withDeadline } from "@contentstack-webmcp/cda-queries/internal";
import { chooseLocale, resolveLocale } from "@contentstack-webmcp/cda-queries/queries";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers";
import type { Demand, Opened, Replica } from "../replica/replica.ts";
import type { SnapshotLocation } from "../snapshot/server/location.ts";
import type { SearchIndex } from "../stores/types.ts";
import { createLiveRepository } from "./live.ts";
import { createStoredCollection } from "./stored.ts";
import type { CallContext, ContentSource, PageRepository } from "./types.ts";
import { createViews, type Reach, type Run } from "./views.ts";

/** A server that gets more calls than this will get many, so it builds its replica without being searched. */
const MAX_CALLS_WITHOUT_REPLICA = 2;

export interface SourceOptions {
  /** A stored replica, which `updateIndex` builds. Left out: one in memory, built on demand. */
  index?: SearchIndex;
  /** Where the replica starts, unless there is an `index`. `updateSnapshot` writes one. */
  snapshot?: SnapshotLocation;
  serializers?: SerializerOverrides;
  /** A hit names a section only if its page's markdown is longer than this. Left out: always. */
  maxReadChars?: number;
  /** Copies only a small stack, and only for a call about the whole site. */
  inTab?: boolean;
  /** Keeps a serverless host awake for work that outlasts a response. */
  waitUntil?(work: Promise<unknown>): void;
}

/** An error of ours is an answer. Any other that comes from a store is that store's failure. */
const isStoreFailure = (error: unknown): boolean =>
  !["WebMcpError", "AbortError"].includes((error as Error)?.name);

/**
 * The pages that a client's policy exposes: from a replica where there is one, and else from the CDA.
 *
 * @example
 * const source = createContentSource(client);
 * const { item: page } = await source.byUrl({ url: "/about" });
 */
export function createContentSource(client: CdaClient, options: SourceOptions = {}): ContentSource {
  const { serializers, inTab } = options;
  const mayBeStored = Boolean(options.index ?? options.snapshot);
  let replica: Replica | undefined;
  let liveCalls = 0;

  if (!inTab) {
    // A failure shows again in the call that needs the code.
    import("./preload.ts")
      .then(({ preloadCode }) => preloadCode(client, Boolean(options.snapshot)))
      .catch(() => {});
  }

  async function demandOf(reach: Reach): Promise<Demand> {
    const isStored = mayBeStored && (await loadReplica()).options.origin.isStored;
    if (isStored || reach === "site") return "build-and-wait";
    return !inTab && liveCalls >= MAX_CALLS_WITHOUT_REPLICA ? "build" : "nothing";
  }

  async function loadReplica(): Promise<Replica> {
    if (replica) return replica;
    // Loaded on demand, so that a tab which only reads does without it.
    const { createReplica } = await import("../replica/create-replica.ts");
    const created = await createReplica(client, options);
    replica ??= created;
    return replica;
  }

  async function openReplica(call: CallContext, reach: Reach): Promise<Opened | undefined> {
    const locale = chooseLocale(client, call);
    if (call.variants?.length) return undefined;
    const demand = await demandOf(reach);
    return (demand === "nothing" ? replica : await loadReplica())?.open(locale, demand, call.signal);
  }

  /** A locale that the replica lacks is read from the CDA. */
  function withCopy(live: PageRepository, { copy: { store, state } }: Opened): PageRepository {
    return {
      ...live,
      masterLocale: async () => state.masterLocale,
      in: (locale) =>
        state.locales.includes(locale)
          ? createStoredCollection(store, locale, state.terms[locale] ?? {}, live.in(locale))
          : live.in(locale),
    };
  }

  const run: Run = async (call, reach, answer) => {
    const answerFrom = (opened?: Opened): ReturnType<typeof answer> =>
      withDeadline(client, call.signal, async (signal) => {
        const policy = opened?.copy.policy ?? (await loadPolicy(client, { signal }));
        const live = createLiveRepository({ client, policy, signal, variants: call.variants }, serializers);
        const result = await answer(opened ? withCopy(live, opened) : live);
        return opened?.staleMs ? { ...result, staleMs: opened.staleMs } : result;
      });
    for (const isRetry of [false, true]) {
      const opened = await openReplica(call, reach);
      if (!opened) break;
      try {
        return await answerFrom(opened);
      } catch (error) {
        if (!mayBeStored || call.signal?.aborted || !isStoreFailure(error)) throw error;
        // A rebuild or a deployment elsewhere removes the stored copy that is open here.
        if (isRetry) replica?.reportFailure(error);
        else replica?.close();
      }
    }
    // Counted once it has ended, since calls at the same moment share their requests.
    return answerFrom().finally(() => liveCalls++);
  };

  const views = createViews(client, run, options.maxReadChars);
  return {
    ...views,
    search(request) {
      // So that a tab downloads this code beside that of search, not after it. A failure shows again later.
      if (inTab) loadReplica().catch(() => {});
      return views.search(request);
    },
    assets: (request) =>
      withDeadline(client, request.signal, async (signal) => {
        const cda = createCdaRepository({ client, policy: await loadPolicy(client, { signal }), signal });
        const locale = await resolveLocale(cda, request);
        return { assets: await cda.in(locale).assets(request.query), locale };
      }),
    async refresh(unpublished) {
      client.clearCache();
      await (mayBeStored ? await loadReplica() : replica)?.refresh(unpublished);
    },
  };
}
