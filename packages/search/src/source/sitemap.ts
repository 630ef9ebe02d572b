import { localesOf, resolveLocale } from "@contentstack-webmcp/cda-queries/queries";
import { EXTRA_PAGES, toExtraPages } from "../pages/extra-pages.ts";
import type { Page } from "../pages/page.ts";
import { selectLinks } from "../stores/links.ts";
import { findEntryAt } from "./read.ts";
import type { PageRepository, Sitemap, SitemapRequest } from "./types.ts";

/** Without a replica, each type costs a request. */
const MAX_LIVE_TYPES = 25;

/** An extra page at an entry's URL is that entry's page, and is listed or left out with it. */
async function extrasWithoutEntry(
  repository: PageRepository,
  locale: string,
  code?: string,
): Promise<Page[]> {
  const pages = toExtraPages(repository.scheme, locale, code).map(async (page) =>
    (await findEntryAt(repository, page, locale)) ? [] : [page],
  );
  return (await Promise.all(pages)).flat();
}

export async function sitemap(repository: PageRepository, request: SitemapRequest): Promise<Sitemap> {
  const { contentType, withNoindex, offset, limit } = request;
  const locale = await resolveLocale(repository, request);
  const locales = await localesOf(repository);
  const code = locale || locales[0];
  const pages = repository.in(locale);
  const partial = !pages.isReplica;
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
          : await pages.links(query);
      return { contentType: uid, title, ...links };
    }),
  );
  return { locale: code, locales, groups: groups.filter(({ total }) => total > 0), partial };
}
