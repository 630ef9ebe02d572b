import {
  type CdaClient,
  type ExposedEntry,
  listContentTypes,
  listEntries,
  listLocales,
} from "@contentstack-webmcp/cda-queries";
import type { Edition, Link, Page, Site } from "../site/model.ts";
import { withVisitorLabels } from "./labels.ts";
import { type Source, skuOf, toCard, toSections } from "./to-page.ts";

/** A demo shows the latest entries of each type. The tools reach all of them. */
const ENTRIES_PER_TYPE = 100;
const MENU_LENGTH = 12;

async function loadSource(client: CdaClient, locale: string): Promise<Source> {
  const types = await listContentTypes(client);
  const lists = await Promise.all(
    types.map(({ uid }) => listEntries(client, { contentType: uid, locale, limit: ENTRIES_PER_TYPE })),
  );
  const entries = lists.flatMap((list) => list.entries).filter(({ url }) => url?.startsWith("/"));
  return { locale, types: types.map((type) => withVisitorLabels(type, locale)), entries };
}

/** The pages right below the home page, those with the most pages below them first. */
function toMenu({ entries }: Source, home: string): Link[] {
  const prefix = home.replace(/\/?$/, "/");
  const links = entries.map(({ title, url = "" }) => ({ title, href: url }));
  const weight = (link: Link): number => links.filter(({ href }) => href.startsWith(`${link.href}/`)).length;
  return links
    .filter(({ href }) => href.startsWith(prefix) && /^[^/]+\/?$/.test(href.slice(prefix.length)))
    .sort((a, b) => weight(b) - weight(a) || a.href.localeCompare(b.href))
    .slice(0, MENU_LENGTH);
}

/** Reads a whole site, ready to show, through the same exposure policy as the tools. */
export async function loadSite(client: CdaClient, url: string): Promise<Site> {
  const sources = await Promise.all((await listLocales(client)).map((locale) => loadSource(client, locale)));
  const [master] = sources;
  if (!master?.entries[0]) throw new Error("The stack has no published entry with a URL.");
  const urlIn = ({ entries }: Source, uid?: string): string | undefined =>
    entries.find((entry) => entry.uid === uid)?.url;

  function toPage(source: Source, entry: ExposedEntry): Page {
    // Editors link to the first locale's URLs, whatever language they write in.
    const localize = (href: string): string =>
      urlIn(source, master?.entries.find(({ url }) => url === href)?.uid) ?? href;
    const versions = sources.flatMap(({ locale, entries }) => {
      const version = entries.find(({ uid }) => uid === entry.uid);
      return version?.url ? [{ locale, href: version.url, isTranslated: version.locale === locale }] : [];
    });
    const byLocale = (list: typeof versions): Record<string, string> =>
      Object.fromEntries(list.map(({ locale, href }) => [locale, href]));
    const card = toCard(entry, source);
    const alternates = byLocale(versions.filter(({ isTranslated }) => isTranslated));
    return {
      ...card,
      uid: entry.uid,
      locale: entry.locale,
      translations: byLocale(versions),
      alternates,
      canonical: alternates[entry.locale] ?? card.href,
      updatedAt: typeof entry.updated_at === "string" ? entry.updated_at : undefined,
      noindex: (entry.seo as { no_index?: boolean } | undefined)?.no_index,
      sku: skuOf(entry),
      inStock: entry.in_stock !== false,
      sections: toSections(entry, source, localize),
    };
  }

  const name = master.entries.find(({ url }) => url === "/")?.title ?? "Home";
  const editions = sources.map((source): Edition => {
    const home = source === master ? "/" : `/${source.locale}`;
    return { locale: source.locale, home, menu: toMenu(source, home) };
  });
  const pages = sources.flatMap((source) => source.entries.map((entry) => toPage(source, entry)));
  for (const { locale, home } of editions) {
    if (pages.some(({ href }) => href === home)) continue;
    // A stack without a home page gets a list of its pages in that place.
    const cards = sources.flatMap((source) =>
      source.locale === locale ? source.entries.map((entry) => toCard(entry, source)) : [],
    );
    const sections: Page["sections"] = [{ kind: "cards", cards }];
    const urls = { href: home, canonical: home, translations: {}, alternates: {} };
    pages.push({ uid: home, title: name, summary: "", locale, sections, ...urls });
  }
  return { frame: { name, url, editions: editions as Site["frame"]["editions"] }, pages };
}
