import {
  type ExtraPage,
  entryKey,
  type Found,
  ifFound,
  matchAddress,
  readByUid,
  readByUrl,
  resolveLocale,
  toAddress,
  WebMcpError,
  withUrlLocale,
} from "@contentstack-webmcp/cda-queries/internal";
import { escapeMarkdown, markdownLink } from "@contentstack-webmcp/serializers/internal";
import type { CallContext, PageRepository } from "./collection.ts";
import { EXTRA_PAGES, type Extra, findExtras } from "./extra-pages.ts";
import { factsToShow, writeFacts } from "./facts.ts";
import { FILES, findFile } from "./files.ts";
import { listPages } from "./list.ts";
import type { Page } from "./page.ts";
import { FOOTER_KEY } from "./site/footer.ts";

// A read gives an entry's page together with what `extraPages` adds at its URL.

/** As many as one request to the CDA gives. */
const MAX_LISTED = 100;

export interface FoundPage extends Found<Page> {
  /** Where the page's list goes on, if it has more entries than it shows. */
  rest?: ExtraPage["list"] & { locale?: string; offset: number };
}

async function renderList(
  repository: PageRepository,
  request: ExtraPage["list"],
  locale: string,
): Promise<Pick<FoundPage, "rest"> & { markdown?: string }> {
  if (!request) return {};
  const listed = await listPages(repository, { ...request, locale, limit: MAX_LISTED }).catch(
    (cause: unknown) => {
      // The agent's input is not to blame.
      if (WebMcpError.from(cause).code !== "invalid_input") throw cause;
      throw new WebMcpError(
        "invalid_config",
        "The site's developer should check this page's list in extraPages.",
        { cause },
      );
    },
  );
  const { items, type, shown, total, hasMore } = listed;
  const lines = items.map((page) => {
    const facts = escapeMarkdown(writeFacts(factsToShow(page, type, shown, listed.where)));
    return `- ${[markdownLink(page.title, page.url), facts].filter(Boolean).join(" | ")}`;
  });
  const more =
    hasMore && `And ${total === undefined ? "" : `${total - items.length} `}more of the type ${type.uid}.`;
  return {
    markdown: [lines.join("\n") || "This list is empty.", more].filter(Boolean).join("\n\n"),
    rest: hasMore ? { ...request, locale: locale || undefined, offset: items.length } : undefined,
  };
}

async function loadExtras(repository: PageRepository, locale: string): Promise<Extra[]> {
  const { scheme } = repository;
  if (!scheme.config.extraPages) return [];
  return findExtras(scheme, locale, locale || (await repository.masterLocale()));
}

function extraAt(
  repository: PageRepository,
  extras: Extra[],
  url: string | undefined,
  pageUrl?: string,
): Extra | undefined {
  if (extras.length === 0 || url === undefined) return undefined;
  const [found] = matchAddress(
    extras.map(({ page }) => page),
    toAddress(repository.scheme, url, pageUrl),
  );
  return extras.find(({ page }) => page === found);
}

async function withExtraContent(
  repository: PageRepository,
  found: Found<Page>,
  extra: Extra | undefined,
): Promise<FoundPage> {
  if (!extra) return found;
  const { item } = found;
  const text = item === extra.page ? "" : extra.config.markdown;
  const { markdown: listed, rest } = await renderList(repository, extra.config.list, found.readIn);
  const parts = [item.markdown, text, listed];
  return { ...found, rest, item: { ...item, markdown: parts.filter(Boolean).join("\n\n") } };
}

const asStandalonePage = (page: Page, locale: string): Found<Page> => ({
  item: page,
  locale: locale || page.locale,
  readIn: locale,
  others: [],
});

export async function pageByUrl(
  repository: PageRepository,
  typed: CallContext & { url: string },
): Promise<FoundPage> {
  const request = withUrlLocale(repository.scheme, typed);
  const { url, pageUrl } = request;
  const locale = await resolveLocale(repository, request);
  const reading = readByUrl(repository, request);
  // Both may ask the site, so they run side by side.
  const [extras] = await Promise.all([loadExtras(repository, locale), ifFound(reading)]);
  const extra = extraAt(repository, extras, url, pageUrl);
  const found = await reading.catch(async (error: unknown) => {
    if (WebMcpError.from(error).code !== "not_found") throw error;
    const page = extra?.page ?? (await findFile(repository, locale, url));
    if (!page) throw error;
    return asStandalonePage(page, locale);
  });
  return withExtraContent(repository, found, extra ?? extraAt(repository, extras, found.item.url));
}

export async function pageByUid(
  repository: PageRepository,
  request: CallContext & { contentType: string; uid: string },
): Promise<FoundPage> {
  const locale = await resolveLocale(repository, request);
  const isOfNoType = entryKey(request) === FOOTER_KEY || request.contentType === FILES;
  const page = isOfNoType && (await repository.collection.get(locale, entryKey(request)));
  if (page) return asStandalonePage(page, locale);
  const extras = await loadExtras(repository, locale);
  const own = extras.find(({ page }) => request.contentType === EXTRA_PAGES && page.uid === request.uid);
  if (own?.page.url) return pageByUrl(repository, { ...request, url: own.page.url });
  const found = await readByUid(repository, request);
  return withExtraContent(repository, found, extraAt(repository, extras, found.item.url));
}

/** The entry at an extra page's URL, if there is one. */
export async function findEntryAt(
  repository: PageRepository,
  { url = "" }: Page,
  locale: string,
): Promise<Page | undefined> {
  return (await ifFound(readByUrl(repository, { url, locale })))?.item;
}
