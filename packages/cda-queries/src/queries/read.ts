import { NO_PAGE, WebMcpError } from "../error.ts";
import { entryKey } from "../keys.ts";
import { quote } from "../text.ts";
import type { EntryHead } from "../types.ts";
import { matchAddress } from "../urls/match-address.ts";
import { hostOf, toPathKey } from "../urls/parse-url.ts";
import { type Address, toAddress, type UrlScheme } from "../urls/site-urls.ts";
import { type LocaleRequest, localesOf, pageLocale, resolveLocale } from "./locale.ts";
import type { Repository } from "./repository.ts";
import { findType, type TypeInfo } from "./type-info.ts";

/** Up to this many page types, asking them all costs one round trip and finds every duplicate. */
const MAX_TYPES_ASKED_AT_ONCE = 12;

export interface Found<Item> {
  item: Item;
  /** The locale that was asked for. After a fallback, `item.locale` differs. */
  locale: string;
  /** The locale that `item` was read in, which its references follow. */
  readIn: string;
  /** Further entries at the same URL. */
  others: EntryHead[];
}

/** Gives the UID as Contentstack spells it, or throws if it cannot be one. */
export function checkUid(typed: unknown): string {
  const uid = String(typed).trim();
  if (/^[\w-]{1,64}$/.test(uid)) return /^blt[\da-f]+$/i.test(uid) ? uid.toLowerCase() : uid;
  const message = `${quote(uid)} is not an entry UID. Copy the uid from a search or list result.`;
  throw new WebMcpError("invalid_input", message);
}

export async function readByUid<Item extends EntryHead>(
  repository: Repository<Item>,
  request: LocaleRequest & { contentType: string; uid: string },
): Promise<Found<Item>> {
  const type = findType(repository.types, request.contentType);
  const locale = await resolveLocale(repository, request);
  const item = await repository.collection.get(
    locale,
    entryKey({ contentType: type.uid, uid: checkUid(request.uid) }),
  );
  if (item) return { item, locale: locale || item.locale, readIn: locale, others: [] };
  throw new WebMcpError("not_found", `No ${type.uid} entry has that uid. Search to find the right one.`);
}

/** The page types in the order in which they are asked. On the CDA, each type costs a request. */
function toRounds(types: TypeInfo[], { paths }: Address): string[][] {
  const pageTypes = types.filter(({ urlPrefix }) => urlPrefix);
  const isLikely = ({ urlPrefix = "/" }: TypeInfo): boolean =>
    pageTypes.length <= MAX_TYPES_ASKED_AT_ONCE ||
    (urlPrefix !== "/" && paths.some((path) => toPathKey(path).startsWith(urlPrefix.toLowerCase())));
  const rounds = [pageTypes.filter(isLikely), pageTypes.filter((type) => !isLikely(type))];
  return rounds.filter((round) => round.length > 0).map((round) => round.map(({ uid }) => uid));
}

async function findAtAddress<Item extends EntryHead>(
  repository: Repository<Item>,
  address: Address,
  locale: string,
): Promise<Item[]> {
  for (const types of toRounds(repository.types, address)) {
    const atPath = await repository.collection.atAddress(locale, address, types);
    const candidates = atPath.filter(({ contentType }) => types.includes(contentType));
    // A URL that a list offers must not read an unlisted entry that shares it.
    const rank = ({ contentType, unlisted }: Item): number =>
      types.indexOf(contentType) + (unlisted ? types.length : 0);
    candidates.sort((a, b) => rank(a) - rank(b) || (a.uid < b.uid ? -1 : 1));
    const found = matchAddress(candidates, address);
    if (found.length > 0) return found;
  }
  return [];
}

/** A site with no `locales` in its config may still put its one language in its URLs, as in /en/about. */
async function findUnderMasterLocale<Item extends EntryHead>(
  repository: Repository<Item>,
  address: Address,
  locale: string,
): Promise<Item[]> {
  const mayHavePrefix = /^\/[a-z]{2}(-[a-z]{2})?(\/|$)/i.test(address.plainPath);
  if (!mayHavePrefix || repository.scheme.locales.length > 0) return [];
  const scheme = { config: repository.scheme.config, locales: await localesOf(repository) };
  const { paths, plainPath, locale: named } = toAddress(scheme, address.url.href);
  return named ? findAtAddress(repository, { ...address, paths, plainPath }, locale) : [];
}

type UrlRequest = LocaleRequest & { url: string };

/** The same request, in the locale that its URL names unless it names one itself. */
export const withUrlLocale = <Request extends UrlRequest>(scheme: UrlScheme, request: Request): Request => ({
  ...request,
  locale: request.locale || toAddress(scheme, request.url, request.pageUrl).locale,
});

/** The locale is `locale`, else the URL's, else that of the visitor's page. */
export async function readByUrl<Item extends EntryHead>(
  repository: Repository<Item>,
  request: UrlRequest,
): Promise<Found<Item>> {
  const { scheme } = repository;
  const address = toAddress(scheme, request.url, request.pageUrl);
  const locale = await resolveLocale(repository, { ...request, locale: request.locale || address.locale });
  // A translation can have its own URL, so the URL may belong to another locale than the one wanted.
  const owners = [
    locale,
    address.locale ?? pageLocale(scheme, request) ?? locale,
    scheme.locales[0] ?? locale,
  ];
  for (const owner of new Set(owners)) {
    const [found, ...others] = await findAtAddress(repository, address, owner);
    if (!found) continue;
    const translated = owner === locale ? found : await repository.collection.get(locale, entryKey(found));
    const item = translated ?? found;
    return { item, locale: locale || item.locale, readIn: translated ? locale : owner, others };
  }
  const [item, ...others] = await findUnderMasterLocale(repository, address, locale);
  if (item) return { item, locale: item.locale, readIn: locale, others };
  const message = address.isForeign(hostOf(address.url))
    ? "That URL is on another site. For a page of this site, pass its path."
    : NO_PAGE;
  throw new WebMcpError("not_found", message);
}

/** What a read gives, or `undefined` if it fails with `not_found`. */
export const ifFound = <Result>(reading: Promise<Result>): Promise<Result | undefined> =>
  reading.catch((error: unknown) => {
    if (WebMcpError.from(error).code === "not_found") return undefined;
    throw error;
  });

/** Reads each URL in turn until one is found, or fails as the last one does. */
export async function firstFound<Result>(
  urls: string[],
  read: (url: string) => Promise<Result>,
): Promise<Result> {
  const [url = "", ...others] = urls;
  return others.length === 0 ? read(url) : ((await ifFound(read(url))) ?? firstFound(others, read));
}
