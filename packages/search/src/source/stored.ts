import { type Clause, MAX_TERMS, type Term, type UrlScheme } from "@contentstack-webmcp/cda-queries/internal";
import {
  findLinks,
  type Page,
  type PageRepository,
  storedLookups,
  typesOf,
} from "@contentstack-webmcp/pages/internal";
import type { ReplicaView } from "../replica/replica.ts";
import type { PageReader } from "../stores/types.ts";
import { withRowChecks } from "./row-checks.ts";

/** A store failed to answer, as opposed to the CDA, the site's own code or the agent's input. */
export class StoreError extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

const fromStore = <Result>(reading: Promise<Result>): Promise<Result> =>
  reading.catch((error: unknown) => Promise.reject(new StoreError(error)));

/** Whether a filter names a term, and the terms below it are unknown. */
function namesUnknownTree({ anyOf }: Clause, taxonomies: Record<string, Term[]> = {}): boolean {
  return anyOf.some(({ path, operators }) => {
    const { length } = taxonomies[path.replace("taxonomies.", "")] ?? [];
    return "$eq_below" in operators && (length === 0 || length >= MAX_TERMS);
  });
}

/**
 * The replica's pages. The CDA answers the little that a store cannot: another locale, an outdated page, and
 * a list by a term whose tree is unknown.
 */
export function storedRepository(
  scheme: UrlScheme,
  { copy, freshness, searchedLocale }: ReplicaView,
  { collection: cda }: PageRepository,
): PageRepository<PageReader> {
  const { store, state, policy } = copy;

  const lacks = (locale: string): boolean => !freshness.isLoading && !state.locales.includes(locale);
  const current = async (locale: string, page?: Page): Promise<Page | undefined> =>
    page?.problem === "outdated" ? cda.get(locale, page.key) : page;

  const queries: Pick<PageReader, "list" | "search"> = {
    list: (locale, query) => fromStore(store.list(locale, query)),
    search: (locale, query) => fromStore(store.search(locale, query)),
  };
  const { list, search } = store.matchesRows ? queries : withRowChecks(queries);

  const collection: PageReader = {
    async get(locale, key) {
      if (lacks(locale)) return cda.get(locale, key);
      return current(locale, await fromStore(store.get(locale, key)));
    },
    async atAddress(locale, address, contentTypes) {
      if (lacks(locale)) return cda.atAddress(locale, address, contentTypes);
      const stored = await fromStore(store.atAddress(locale, address));
      const pages = await Promise.all(stored.map((page) => current(locale, page)));
      return pages.filter((page) => page !== undefined);
    },
    list(locale, query) {
      const needsCda =
        lacks(locale) || query.where.some((clause) => namesUnknownTree(clause, state.terms[locale]));
      return needsCda ? cda.list(locale, query) : list(locale, query);
    },
    search: (locale, query) => search(searchedLocale ?? locale, query),
    links: (locale, query) => fromStore(findLinks(store, locale, query)),
    countTypes: (locale) => fromStore(store.countTypes(locale)),
    countValues: (locale, contentType, path) => fromStore(store.countValues(locale, contentType, path)),
  };
  return {
    collection,
    scheme,
    types: typesOf(policy),
    isWhole: !freshness.isLoading,
    masterLocale: async () => state.masterLocale,
    ...storedLookups(collection, async (locale) => state.terms[locale] ?? {}),
  };
}
