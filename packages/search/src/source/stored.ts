import {
  type Clause,
  entryKey,
  MAX_TERMS,
  type Term,
  toTermList,
} from "@contentstack-webmcp/cda-queries/queries";
import { type Page, targetsPath, unpackTarget } from "../pages/page.ts";
import { selectLinks, toListQuery } from "../stores/links.ts";
import type { PageReader } from "../stores/types.ts";
import type { PageCollection } from "./types.ts";

/**
 * The pages of one locale in a store. `live`, where there is one, answers the little that a store cannot:
 * an outdated page, and a list by a term when the terms below it are unknown.
 */
export function createStoredCollection(
  store: PageReader,
  locale: string,
  terms: Record<string, Term[]>,
  live?: PageCollection,
): PageCollection {
  const hasUnknownTree = ({ anyOf }: Clause): boolean =>
    anyOf.some(({ path, operators }) => {
      const { length } = terms[path.replace("taxonomies.", "")] ?? [];
      return "$eq_below" in operators && (length === 0 || length >= MAX_TERMS);
    });
  const current = async (page?: Page): Promise<Page | undefined> =>
    page?.problem === "outdated" && live ? live.byUid(page.contentType, page.uid) : page;
  const valuesAt = async (contentType: string, path: string): Promise<string[]> =>
    [...(await store.countValues(locale, contentType, path)).keys()].map(String);

  return {
    isReplica: true,
    byUid: async (contentType, uid) => current(await store.get(locale, entryKey({ contentType, uid }))),
    async atAddress(address, contentTypes) {
      const pages = (await store.atAddress(locale, address)).filter((page) =>
        contentTypes.includes(page.contentType),
      );
      return (await Promise.all(pages.map(current))).filter((page) => page !== undefined);
    },
    async list(query) {
      if (live && query.where.some(hasUnknownTree)) return live.list(query);
      const { items, total } = await store.list(locale, query);
      return { items, total, hasMore: query.offset + query.limit < total };
    },
    terms: (contentType, { taxonomy = "", queryPath }) =>
      toTermList(terms[taxonomy] ?? [], () => valuesAt(contentType, queryPath)),
    async targets(contentType, field) {
      return (await valuesAt(contentType, targetsPath(field))).map(unpackTarget);
    },
    search: (query) => store.search(locale, query),
    links: async (query) =>
      store.links?.(locale, query) ??
      selectLinks((await store.list(locale, toListQuery(query))).items, query),
    countTypes: () => store.countTypes(locale),
    countValues: (contentType, path) => store.countValues(locale, contentType, path),
  };
}
