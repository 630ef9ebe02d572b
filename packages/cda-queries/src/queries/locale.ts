import { WebMcpError } from "../error.ts";
import { toArray } from "../schema.ts";
import { listNames, quote } from "../text.ts";
import type { EntryHead } from "../types.ts";
import { MASTER_LOCALE, matchLocales } from "../urls/locales.ts";
import { parseUrl } from "../urls/parse-url.ts";
import { toAddress, type UrlScheme } from "../urls/site-urls.ts";
import type { Repository } from "./repository.ts";

export interface LocaleRequest {
  /** Must be a configured locale. `en_US` and `EN-us` mean `en-us`. */
  locale?: string;
  /** The URL of the visitor's page. A locale in it is the default. */
  pageUrl?: string;
  /** The language of the visitor's page: the default where its URL names none. */
  pageLanguage?: string;
}

/** The locale of the visitor's page. Its URL wins, since a router may leave `<html lang>` as it was. */
export function pageLocale(
  scheme: UrlScheme,
  { pageUrl, pageLanguage = "" }: LocaleRequest,
): string | undefined {
  const inUrl = pageUrl && parseUrl(pageUrl) ? toAddress(scheme, pageUrl).locale : undefined;
  return inUrl ?? matchLocales(scheme.locales, pageLanguage)[0];
}

function findLocale(locales: readonly string[], typed: string): string {
  const matches = matchLocales(locales, typed);
  if (matches.length === 1 && matches[0]) return matches[0];
  const [problem, choices] = matches.length > 1 ? ["Ambiguous", matches] : ["Unknown", locales];
  throw new WebMcpError(
    "invalid_input",
    `${problem} locale ${quote(typed)}. Use one of: ${listNames(choices)}.`,
  );
}

/** The locale that a call asks for, by the config alone. */
export function chooseLocale(scheme: UrlScheme, request: LocaleRequest): string {
  const [first] = scheme.locales;
  if (!first) return MASTER_LOCALE;
  return request.locale ? findLocale(scheme.locales, request.locale) : (pageLocale(scheme, request) ?? first);
}

/** The configured locales, or else the master locale. */
export async function localesOf(repository: Repository<EntryHead>): Promise<readonly string[]> {
  const { locales } = repository.scheme;
  return locales.length > 0 ? locales : toArray(await repository.masterLocale());
}

/** As `chooseLocale`, but a site without locales also refuses any other than its master. */
export async function resolveLocale(
  repository: Repository<EntryHead>,
  request: LocaleRequest,
): Promise<string> {
  const locale = chooseLocale(repository.scheme, request);
  if (locale === MASTER_LOCALE && request.locale) findLocale(await localesOf(repository), request.locale);
  return locale;
}

/** The code of a resolved locale, the master's too. */
export const localeCode = async (repository: Repository<EntryHead>, locale: string): Promise<string> =>
  locale || ((await repository.masterLocale()) ?? "en");
