import type { Selection } from "@contentstack-webmcp/cda-queries/internal";
import {
  createSelectionMatcher,
  externalFieldsIn,
  fetchByKeys,
  isOutage,
  isYoungerThan,
  type ListQuery,
  toArray,
  valuesNotReady,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  type LiveCollection,
  type Loaded,
  loaderOf,
  loadStamped,
  type Page,
  parseStamp,
  STAMPS_PATH,
  type Stamp,
  UNAVAILABLE,
  yieldToHost,
} from "@contentstack-webmcp/pages/internal";
import type { Copy } from "../replica/copy.ts";
import { toOutdated } from "../replica/withdraw.ts";
import type { PageReader } from "../stores/types.ts";

/** A little under what a renderer accepts, so that rendering a page again needs no second `load`. */
const MAX_SHOWN_AGE_MS = 25_000;
const MAX_FILTERED_AGE_MS = 15 * 60_000;
/** Further rows that are checked, to take the place of those that no longer fit. */
const SPARE_ROWS = 5;

const stampsOf = (page: Page): Stamp[] => page.values[STAMPS_PATH]?.map(parseStamp) ?? [];

/** Checks the external values of stored pages against their source. One serves one call. */
class ValueCheck {
  /** The stamps that this turn of the event loop has gathered, so that parallel queries share a `load`. */
  #batch?: { stamps: Stamp[]; loading: Promise<Map<string, Loaded>> };

  constructor(readonly live: LiveCollection) {}

  /** The same pages. Those whose values have changed are rendered again, and any that has gone is left out. */
  async refresh(locale: string, pages: Page[]): Promise<Page[]> {
    const loader = loaderOf(this.live.context.client);
    const isCurrent = ({ key, version, fingerprint }: Stamp): boolean => {
      const loaded = loader.find(locale, key, version);
      return loaded?.fingerprint === fingerprint && isYoungerThan(loaded.at, MAX_SHOWN_AGE_MS);
    };
    const unchecked = pages.flatMap(stampsOf).filter((stamp) => !isCurrent(stamp));
    if (unchecked.length === 0) return pages;

    const loaded = await this.#load(locale, unchecked);
    const changed = unchecked
      .filter(({ key, fingerprint }) => loaded.get(key)?.fingerprint !== fingerprint)
      .map(({ key }) => key);
    for (const key of changed) if (loaded.get(key)?.values) loader.changed.add(key);
    const outdated = pages.filter((page) => stampsOf(page).some(({ key }) => changed.includes(key)));
    const rendered = await this.#render(locale, outdated);
    return pages.flatMap((page) =>
      outdated.includes(page) ? rendered.filter(({ key }) => key === page.key) : page,
    );
  }

  #load(locale: string, stamps: Stamp[]): Promise<Map<string, Loaded>> {
    const gathered: Stamp[] = [];
    const load = async (): Promise<Map<string, Loaded>> => {
      await yieldToHost();
      this.#batch = undefined;
      // If the CDA fails, treat all these values as changed.
      return loadStamped({ ...this.live.context, locale }, gathered, MAX_SHOWN_AGE_MS).catch(() => new Map());
    };
    this.#batch ??= { stamps: gathered, loading: load() };
    this.#batch.stamps.push(...stamps);
    return this.#batch.loading;
  }

  /** While the CDA is down, such a page keeps only its title: an old price must not pass for the current one. */
  async #render(locale: string, pages: Page[]): Promise<Page[]> {
    const fetching = fetchByKeys(
      { ...this.live.context, locale },
      pages.map(({ key }) => key),
    );
    return this.live.render(locale, [], fetching).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
      return pages.map((page) => toOutdated(page, new Set()));
    });
  }
}

function byValueAt({ path, descending }: ListQuery["sort"]): (a: Page, b: Page) => number {
  return ({ values: a }, { values: b }) => {
    const [first, second] = [a[path]?.[0], b[path]?.[0]];
    return typeof first === "number" && typeof second === "number"
      ? (first - second) * (descending ? -1 : 1)
      : 0;
  };
}

/** Stored pages as their external values are now. A row that no longer fits its filters is left out. */
export function withCurrentValues(
  stored: PageReader,
  { state, policy }: Copy,
  live: LiveCollection,
): PageReader {
  const check = new ValueCheck(live);

  function dependsOnValues(selections?: Parameters<typeof externalFieldsIn>[1]): boolean {
    const names = externalFieldsIn(policy.typeInfos, selections);
    if (names.length > 0 && !isYoungerThan(state.valuesAt ?? 0, MAX_FILTERED_AGE_MS))
      throw valuesNotReady(names);
    return names.length > 0;
  }

  /** A page whose values are unavailable stays, and says so. */
  function fitting(pages: Page[], selections: Selection[]): Page[] {
    const fits = createSelectionMatcher(selections);
    return pages.filter(
      (page) =>
        stampsOf(page).some(({ key, fingerprint }) => key === page.key && fingerprint === UNAVAILABLE) ||
        fits(page),
    );
  }

  return {
    ...stored,
    async get(locale, key) {
      return (await check.refresh(locale, toArray(await stored.get(locale, key))))[0];
    },
    atAddress: async (locale, ...query) => check.refresh(locale, await stored.atAddress(locale, ...query)),
    async list(locale, query) {
      if (!dependsOnValues([query])) {
        const listed = await stored.list(locale, query);
        return { ...listed, items: await check.refresh(locale, listed.items) };
      }
      // From the first row, since one that has dropped out moves all that follow it.
      const end = query.offset + query.limit;
      const { items, total = 0 } = await stored.list(locale, {
        ...query,
        offset: 0,
        limit: end + SPARE_ROWS,
      });
      const kept = fitting(await check.refresh(locale, items), [query]).sort(byValueAt(query.sort));
      return { items: kept.slice(query.offset, end), total: total - (items.length - kept.length) };
    },
    async search(locale, query) {
      const isFiltered = dependsOnValues(query.within);
      const matches = await stored.search(locale, {
        ...query,
        limit: query.limit + (isFiltered ? SPARE_ROWS : 0),
      });
      const current = await check.refresh(
        locale,
        matches.hits.map(({ page }) => page),
      );
      const kept = new Map(
        (isFiltered ? fitting(current, query.within ?? []) : current).map((page) => [page.key, page]),
      );
      const hits = matches.hits.flatMap((hit) =>
        toArray(kept.get(hit.page.key)).map((page) => ({ ...hit, page })),
      );
      const dropped = matches.hits.filter(({ page, loose }) => !loose && !kept.has(page.key)).length;
      return { ...matches, hits, total: matches.total && matches.total - dropped };
    },
  };
}
