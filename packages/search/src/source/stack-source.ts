import {
  type Asset,
  type CdaClient,
  chooseLocale,
  createCdaRepository,
  findSiteAssets,
  importSdk,
  isOnWorkers,
  isOutage,
  loadPolicy,
  NeedsReplicaError,
  type Policy,
  withDeadline,
  withUrlLocale,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  type CallContext,
  LiveCollection,
  type PageRepository,
  type SiteClient,
  typesOf,
  type WatchOptions,
  watchingSite,
} from "@contentstack-webmcp/pages/internal";
import type { Replica, ReplicaCall, ReplicaOptions, ReplicaView } from "../replica/replica.ts";
import type { PageReader, Unpublished } from "../stores/types.ts";
import { ContentSource, type Freshness, type Query } from "./content-source.ts";
import { StoreError, storedRepository } from "./stored.ts";

/** How long a call that has run out of time may take to answer from what the replica has. */
const GRACE_MS = 1000;

export interface SourceOptions extends ReplicaOptions, WatchOptions {
  /** A hit always names a section if its page's markdown is longer than this. Left out: 0. */
  maxReadChars?: number;
}

/** A stack's pages: from the replica where it can answer, and else from the CDA. */
class StackSource extends ContentSource {
  #replica?: Replica;

  constructor(
    readonly client: SiteClient,
    readonly options: SourceOptions,
  ) {
    super(options.maxReadChars);
  }

  assets = (request: CallContext & { query: string }): Promise<{ assets: Asset[]; locale: string }> =>
    findSiteAssets(this.client, request).finally(() => this.client.watch?.checkHome());

  refresh = async (unpublished?: Unpublished): Promise<void> => {
    this.client.clearCache();
    await (await this.#loadReplica()).refresh(unpublished);
  };

  protected override async waitForChores(signal?: AbortSignal): Promise<boolean> {
    return (await this.#replica?.waitForChores(signal)) ?? false;
  }

  protected async run<Result extends object>(
    typed: CallContext & { url?: string },
    about: "pages" | "site",
    query: Query<Result>,
  ): Promise<Result & Freshness> {
    const isSiteWide = about === "site";
    // Variants apply to reads and lists alone.
    const call = isSiteWide ? { ...typed, variants: undefined } : typed;
    const { url } = call;
    const locale = chooseLocale(
      this.client,
      url === undefined ? call : withUrlLocale(this.client, { ...call, url }),
    );
    try {
      return await withDeadline(this.client.limits.timeoutMs, call.signal, async (deadline) => {
        const { watch } = this.client;
        await watch?.renew();
        // The home page is asked along with the first pages, so its verdict comes last.
        return this.#answerOrWait({ ...call, locale, isSiteWide, deadline }, query).finally(() =>
          watch?.checkHome(),
        );
      });
    } catch (error) {
      const lateCall = { ...call, locale, isSiteWide, deadline: AbortSignal.abort(error) };
      const view = isOutage(error) && !call.variants?.length && this.#replica?.lastResort(lateCall);
      if (!view) throw error;
      return withDeadline(GRACE_MS, call.signal, () => this.#answerFrom(view, lateCall, query));
    }
  }

  /** Only a replica can filter by external values, read a file or sort many repeated prices, so such a query waits for one. */
  async #answerOrWait<Result extends object>(
    call: ReplicaCall,
    query: Query<Result>,
  ): Promise<Result & Freshness> {
    try {
      return await this.#answer(call, query);
    } catch (error) {
      if (!(error instanceof NeedsReplicaError)) throw error;
      const siteWide = { ...call, isSiteWide: true, variants: undefined };
      await (await this.#loadReplica()).waitForValues(siteWide);
      return this.#answer(siteWide, query);
    }
  }

  async #answerFrom<Result extends object>(
    view: ReplicaView,
    call: ReplicaCall,
    query: Query<Result>,
  ): Promise<Result & Freshness> {
    const live = this.#live(call, view.copy.policy);
    const stored = storedRepository(this.client, view, live);
    const external = this.client.config.externalFields && (await import("./current-values.ts"));
    const collection =
      external?.withCurrentValues(stored.collection, view.copy, live.collection) ?? stored.collection;
    const result = await query({ ...stored, collection });
    return { ...result, ...view.freshness };
  }

  async #answer<Result extends object>(call: ReplicaCall, query: Query<Result>): Promise<Result & Freshness> {
    const { inTab, index, snapshot } = this.options;
    const needsReplica = call.isSiteWide || !inTab || index || snapshot;
    const replica = needsReplica ? await this.#loadReplica() : this.#replica;
    for (const isRetry of [false, true]) {
      const view = call.variants?.length ? undefined : await replica?.open(call);
      if (!view) break;
      try {
        return await this.#answerFrom(view, call, query);
      } catch (error) {
        if (!(error instanceof StoreError) || call.deadline.aborted) throw error;
        // A rebuild or a deployment elsewhere removes the stored copy that is open here.
        if (isRetry) replica?.reportFailure(error);
        else replica?.close();
      }
    }
    const policy = await loadPolicy(this.client, { signal: call.deadline });
    return query(this.#live(call, policy)).finally(() => replica?.countLiveCall());
  }

  #live({ deadline, variants }: ReplicaCall, policy: Policy): PageRepository<LiveCollection & PageReader> {
    const { client, options } = this;
    const context = {
      client,
      policy: this.#replica?.withoutRemoved(policy) ?? policy,
      signal: deadline,
      variants,
    };
    const pages = new LiveCollection(context, options.serializers);
    const search: PageReader["search"] = async (locale, query) =>
      (await import("./live-search.ts")).searchLive(pages, locale, query);
    return {
      ...createCdaRepository(context),
      types: typesOf(policy),
      collection: Object.assign(pages, { search }),
      isWhole: false,
    };
  }

  /** A tab that only reads does without the replica's code. */
  async #loadReplica(): Promise<Replica> {
    if (this.#replica) return this.#replica;
    const { Replica } = await import("../replica/replica.ts");
    this.#replica ??= new Replica(this.client, this.options);
    return this.#replica;
  }
}

/**
 * The pages that a client's policy exposes: from a replica where there is one, and else from the CDA.
 *
 * @example
 * const source = createContentSource(client);
 * const { item: page } = await source.byUrl({ url: "/about" });
 */
export function createContentSource(client: CdaClient, options: SourceOptions = {}): ContentSource {
  // A server loads the SDK while it starts. A failure shows again in the first call.
  if (!options.inTab && !isOnWorkers()) importSdk().catch(() => {});
  return new StackSource(watchingSite(client, options), options);
}
