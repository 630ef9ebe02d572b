import { entryKey, type Policy, toSiteUrl } from "@contentstack-webmcp/cda-queries/internal";
import { nameOf } from "@contentstack-webmcp/serializers/internal";
import { type PageCollection, toListQuery } from "../collection.ts";
import { EXTRA_PAGES, textOfPage } from "../extra-pages.ts";
import { blankPage, type Page } from "../page.ts";
import { withoutSaid } from "./page-text.ts";
import type { SiteClient } from "./site-watch.ts";

const FOOTER = { contentType: EXTRA_PAGES, uid: "footer" };
export const FOOTER_KEY = entryKey(FOOTER);
const TITLE = "Contact details and footer";
const MAX_FOOTER_ENTRIES = 3;

/** The page of what the site's code prints in its footer, less what an exposed footer entry gives. */
export async function findFooter(
  { client, policy }: { client: SiteClient; policy: Policy },
  collection: PageCollection,
  locale: string,
): Promise<Page | undefined> {
  const { watch, locales, config } = client;
  // Behind `authorize` the site is not asked.
  if (!watch || !(watch.guards || watch.options.inTab)) return undefined;
  const homeUrl =
    locales.indexOf(locale) > 0 && toSiteUrl({ config, locales }, { path: "/", locale, contentType: "" });
  const own = homeUrl ? (await watch.read(homeUrl, "footer"))?.text : undefined;
  const text = own ?? (await watch.read(watch.home.href, "footer"))?.text;
  if (!text) return undefined;

  const types = policy.typeInfos.filter((type) => nameOf(type).is.footer && !type.urlPrefix);
  const lists = await Promise.all(
    types.map(({ uid }) => collection.list(locale, toListQuery({ contentType: uid }, MAX_FOOTER_ENTRIES))),
  );
  const body = withoutSaid(
    text.markdown,
    lists.flatMap(({ items }) => items.map(({ markdown }) => markdown)).join("\n"),
  );
  if (!body) return undefined;
  const head = { ...FOOTER, locale: (own ? locale : locales[0]) ?? locale };
  return { ...blankPage(head), ...textOfPage(TITLE, body) };
}
