import {
  type FilterField,
  ifFound,
  localesOf,
  readByUrl,
  resolveLocale,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  type CallContext,
  findLinks,
  type LinkQuery,
  type Links,
  type PageLink,
  type PageRepository,
  selectLinks,
} from "./collection.ts";
import { EXTRA_PAGES, findExtras } from "./extra-pages.ts";
import { offeredFields } from "./facts.ts";
import type { Page } from "./page.ts";
import { findEntryAt } from "./read.ts";

/** Without a replica, each type costs a request. */
const MAX_LIVE_TYPES = 25;

/** `offset` and `limit` apply to each type. */
export interface SitemapRequest extends CallContext, Omit<LinkQuery, "contentType"> {
  contentType?: string;
}

export interface Sitemap {
  /** Left out where no locale is configured and no entry is visible. */
  locale?: string;
  locales: readonly string[];
  /** The types that have such pages, each with its oldest first. */
  groups: (Links & { contentType: string; title: string; fields?: FilterField[] })[];
  /** Set when no replica was at hand, so that only the first pages of the first types were read. */
  partial: boolean;
}

/** An extra page at an entry's URL is that entry's page, and is listed or left out with it. */
async function extrasWithoutEntry(
  repository: PageRepository,
  locale: string,
  code?: string,
): Promise<Page[]> {
  const pages = (await findExtras(repository.scheme, locale, code)).map(async ({ page, isMissing }) =>
    isMissing || (await findEntryAt(repository, page, locale)) ? [] : [page],
  );
  return (await Promise.all(pages)).flat();
}

/** Lists each URL once, as the entry that a read gives. Totals stay, since offsets count every entry. */
async function withoutRepeats(
  repository: PageRepository,
  locale: string,
  groups: Sitemap["groups"],
): Promise<Sitemap["groups"]> {
  const byUrl = new Map<string, PageLink[]>();
  for (const link of groups.flatMap(({ items }) => items)) {
    const key = link.url.replace(/\/$/, "");
    byUrl.set(key, [...(byUrl.get(key) ?? []), link]);
  }
  const kept = new Set<PageLink | undefined>();
  for (const [url, links] of byUrl) {
    // Without a replica, each read would cost requests.
    const isWorthReading = links.length > 1 && repository.isWhole;
    const read = isWorthReading
      ? await ifFound(readByUrl(repository, { url: url || "/", locale }))
      : undefined;
    kept.add(links.find(({ title }) => title === read?.item.title) ?? links[0]);
  }
  return groups.map((group) => ({ ...group, items: group.items.filter((link) => kept.has(link)) }));
}

export async function sitemap(repository: PageRepository, request: SitemapRequest): Promise<Sitemap> {
  const { contentType, withNoindex, offset, limit } = request;
  const locale = await resolveLocale(repository, request);
  const locales = await localesOf(repository);
  const code = locale || locales[0];
  const partial = !repository.isWhole;
  const pageTypes = repository.types.filter(({ urlPrefix }) => urlPrefix);
  const types = [
    ...pageTypes.slice(0, partial ? MAX_LIVE_TYPES : undefined),
    { uid: EXTRA_PAGES, title: "Other pages" },
  ];
  const wanted = types.filter(({ uid }) => contentType === undefined || uid === contentType);
  const groups = await Promise.all(
    wanted.map(async ({ uid, title }) => {
      const query = { contentType: uid, withNoindex, offset, limit };
      const links =
        uid === EXTRA_PAGES
          ? selectLinks(await extrasWithoutEntry(repository, locale, code), query)
          : await findLinks(repository.collection, locale, query);
      const type = pageTypes.find((each) => each.uid === uid);
      return { contentType: uid, title, fields: type && offeredFields(type), ...links };
    }),
  );
  return {
    locale: code,
    locales,
    groups: await withoutRepeats(
      repository,
      locale,
      groups.filter(({ total }) => total > 0),
    ),
    partial,
  };
}
